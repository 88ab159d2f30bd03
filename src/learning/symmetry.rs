//! The eight ways to turn and mirror a board.

use akna_field::{Dice, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    /// Rows become columns, after the flips.
    transposes: bool,
}

impl Symmetry {
    /// The four that give a mirror image, in turn.
    pub fn mirror(time: usize) -> Self {
        Self::numbered([0b010, 0b001, 0b100, 0b111][time % 4])
    }

    /// Any but the one that changes nothing.
    pub fn any(dice: &mut Dice) -> Self {
        Self::numbered(1 + dice.below(7))
    }

    fn numbered(bits: usize) -> Self {
        Self { flips_rows: bits & 1 != 0, flips_columns: bits & 2 != 0, transposes: bits & 4 != 0 }
    }

    pub fn grid(self, grid: Grid) -> Grid {
        let transposed = Grid::new(grid.rows(), grid.columns()).ok();
        transposed.filter(|_| self.transposes).unwrap_or(grid)
    }

    /// Where a cell of `grid` goes.
    pub fn cell(self, grid: Grid, cell: Position) -> Position {
        let along = |at: u16, side: usize, flips| if flips { side as u16 - 1 - at } else { at };
        let row = along(cell.row, grid.rows(), self.flips_rows);
        let column = along(cell.column, grid.columns(), self.flips_columns);
        if self.transposes { Position::new(column, row) } else { Position::new(row, column) }
    }
}
