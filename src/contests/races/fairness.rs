//! Whether a race can be decided by luck.

use akna_field::{FirstClick, Layout, Position};
use akna_learning::Diagram;
use akna_solver::{Depth, Job, study};

/// The work grows with the square of the cells.
const MOST_CELLS: usize = 10_000;

/// Whether logic alone falls short of clearing the board from `start`. `None` for a board that is
/// too large to tell.
pub fn needs_a_guess(layout: Layout, start: Position) -> Job<Option<bool>> {
    Job::new(async move |mut effort| {
        if layout.grid().cells() > MOST_CELLS {
            return None;
        }
        if layout.is_mine(start) {
            return Some(true);
        }
        let (mut diagram, mut safe) = (Diagram::untouched(layout), vec![start]);
        while !safe.is_empty() {
            diagram.settle(safe);
            diagram.settle_by_single_numbers();
            if diagram.remaining() == 0 {
                return Some(false);
            }
            let analysis =
                study(diagram.view(), FirstClick::Any, Depth::Odds).run(&mut effort).await;
            safe = analysis.ok()?.safe;
        }
        Some(true)
    })
}
