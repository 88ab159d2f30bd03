//! Boards as bare rows of characters. `akna-formats` reads them as people save and type them.

use akna_language::Text;

use super::{Grid, Layout, Position};

impl Layout {
    /// For a board that is written in the code: a line for each row, with `*` for a mine.
    pub fn of_rows(rows: &str) -> Result<Self, Text> {
        let columns = rows.lines().map(str::len).max().unwrap_or(0);
        let grid = Grid::new(columns, rows.lines().count())?;
        let mines = (0..).zip(rows.lines()).flat_map(|(row, line)| {
            line.match_indices('*').map(move |(column, _)| Position::new(row, column as u16))
        });
        Self::new(grid, mines)
    }
}

pub fn write_layout(layout: &Layout) -> String {
    write_rows(layout.grid(), |cell| if layout.is_mine(cell) { '*' } else { '.' })
}

/// A line for each row, the last one with its line end too.
pub fn write_rows(grid: Grid, symbol: impl Fn(Position) -> char) -> String {
    let mut rows = String::with_capacity(grid.cells() + grid.rows());
    for cell in grid.positions() {
        rows.push(symbol(cell));
        if usize::from(cell.column) + 1 == grid.columns() {
            rows.push('\n');
        }
    }
    rows
}
