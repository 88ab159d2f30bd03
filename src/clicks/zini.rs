//! ZiNi, the community's estimate of the fewest clicks: always make the chord that saves most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use akna_field::{Grid, Layout, Position, Units};
use akna_game::Move;
use akna_solver::Effort;

use super::sheet::Sheet;

/// Weighing one chord, in the solver's units of work.
const WORK_OF_A_PREMIUM: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zini {
    Greedy,
    /// Clicks every opening first, and then chords only numbers that are open already.
    Human,
}

impl Zini {
    pub async fn line(self, layout: &Layout, units: &Units, effort: &mut Effort) -> Vec<Move> {
        let (grid, mut sheet) = (layout.grid(), Sheet::new(layout, units));
        let mut chords = Chords::new(grid, self);
        for cell in column_by_column(grid) {
            match self {
                Self::Greedy => chords.weigh(cell, &sheet),
                Self::Human if units.is_zero(cell) && !sheet.is_done(cell) => sheet.click(cell),
                Self::Human => {}
            }
            effort.spend(WORK_OF_A_PREMIUM).await;
        }

        let mut cells = column_by_column(grid);
        loop {
            while let Some(changed) = sheet.news.pop() {
                grid.neighbours(changed).chain([changed]).for_each(|it| chords.weigh(it, &sheet));
                effort.spend(9 * WORK_OF_A_PREMIUM).await;
            }
            if let Some(number) = chords.best() {
                sheet.chord(number);
            } else if let Some(unit) = cells.find(|&cell| sheet.is_unsolved(cell)) {
                sheet.click(unit);
            } else {
                return sheet.line;
            }
        }
    }
}

/// The order in which ZiNi breaks ties.
fn column_by_column(grid: Grid) -> impl Iterator<Item = Position> {
    let column = move |column| (0..grid.rows() as u16).map(move |row| Position::new(row, column));
    (0..grid.columns() as u16).flat_map(column)
}

/// The chords that lose no click, best first. An entry whose premium has changed is passed over.
struct Chords {
    grid: Grid,
    kind: Zini,
    premiums: Vec<i8>,
    queue: BinaryHeap<(i8, Reverse<(u16, u16)>)>,
}

impl Chords {
    fn new(grid: Grid, kind: Zini) -> Self {
        Self { grid, kind, premiums: vec![-1; grid.cells()], queue: BinaryHeap::new() }
    }

    fn weigh(&mut self, cell: Position, sheet: &Sheet) {
        if sheet.is_number(cell) && (self.kind == Zini::Greedy || sheet.is_done(cell)) {
            let premium = sheet.premium(cell);
            let before = std::mem::replace(&mut self.premiums[self.grid.index(cell)], premium);
            if premium >= 0 && premium != before {
                self.queue.push((premium, Reverse((cell.column, cell.row))));
            }
        }
    }

    fn best(&mut self) -> Option<Position> {
        loop {
            let (premium, Reverse((column, row))) = self.queue.pop()?;
            let cell = Position::new(row, column);
            if self.premiums[self.grid.index(cell)] == premium {
                return Some(cell);
            }
        }
    }
}
