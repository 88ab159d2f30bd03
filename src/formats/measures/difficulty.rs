//! 3BV, openings and islands: how much work a layout is.

use crate::field::{Grid, Layout, Position, flood};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The fewest left clicks that clear the board: the openings plus the lone cells, which are
    /// the numbers that touch no 0.
    pub bbbv: usize,
    /// Connected groups of zeros.
    pub openings: usize,
    /// Connected groups of lone cells.
    pub islands: usize,
}

impl Difficulty {
    pub fn of(layout: &Layout) -> Self {
        survey(layout, |_| false).0
    }
}

/// The difficulty, and the share of its 3BV that is solved. An opening is solved once all its
/// zeros are revealed, which a flag among them prevents.
pub(super) fn survey(
    layout: &Layout,
    is_revealed: impl Fn(Position) -> bool,
) -> (Difficulty, usize) {
    let grid = layout.grid();
    let counts = layout.counts();
    let is_zero = |cell| !layout.is_mine(cell) && counts[grid.index(cell)] == 0;
    let is_lone =
        |cell| !layout.is_mine(cell) && !is_zero(cell) && !grid.neighbours(cell).any(is_zero);

    let (mut difficulty, mut solved) = (Difficulty::default(), 0);
    for_each_group(grid, is_zero, |opening| {
        difficulty.openings += 1;
        difficulty.bbbv += 1;
        solved += usize::from(opening.iter().all(|&zero| is_revealed(zero)));
    });
    for_each_group(grid, is_lone, |island| {
        difficulty.islands += 1;
        difficulty.bbbv += island.len();
        solved += island.iter().filter(|&&lone| is_revealed(lone)).count();
    });
    (difficulty, solved)
}

/// Calls `found` with each connected group of the cells that `belongs` picks.
fn for_each_group(
    grid: Grid,
    belongs: impl Fn(Position) -> bool,
    mut found: impl FnMut(&[Position]),
) {
    let mut waiting: Vec<bool> = grid.positions().map(belongs).collect();
    let mut group = Vec::new();
    for start in grid.positions() {
        flood(grid, [start], &mut group, |cell| std::mem::take(&mut waiting[grid.index(cell)]));
        if !group.is_empty() {
            found(&group);
            group.clear();
        }
    }
}
