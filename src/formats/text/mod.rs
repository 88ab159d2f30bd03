//! Layouts and positions as text, one line a row, read as people save and type them.

mod links;
mod printed;
mod rows;
mod size_line;
#[cfg(test)]
mod tests;
mod title;

use akna_field::{Grid, Layout, Position};
use akna_language::typed::decode;
use akna_language::{Text, text};
pub use links::read_link;
use rows::Table;

use super::bitmap::with_mines;

/// Which of the two text formats a file is in.
#[derive(Clone, Copy)]
enum Alphabet {
    Layout,
    Position,
}

impl Alphabet {
    fn has(self, symbol: char) -> bool {
        match self {
            Self::Layout => matches!(symbol, '*' | '.' | '0'..='9'),
            Self::Position => matches!(symbol, '.' | '0'..='8' | '!' | 'F' | 'f' | 'H' | 'h'),
        }
    }

    fn refuse(self, symbol: char) -> Text {
        let symbol = symbol.to_string();
        match self {
            Self::Layout => text!("not-in-a-layout", symbol = symbol),
            Self::Position => text!("not-in-a-position", symbol = symbol),
        }
    }
}

/// `*` is a mine, and `.` or a digit is a safe cell. Another program's link to a board reads too.
pub fn read_layout(bytes: &[u8]) -> Result<Layout, Text> {
    let content = decode(bytes)?;
    let Table { grid, symbols, mines } = match rows::read(&content, Alphabet::Layout) {
        Ok(table) => table,
        Err(fault) => {
            let setup = read_link(&content).unwrap_or(Err(fault))?;
            return setup.layout().cloned().ok_or_else(|| text!("no-board"));
        }
    };
    let layout =
        Layout::new(grid, grid.positions().filter(|&cell| symbols[grid.index(cell)] == '*'))?;
    with_mines(mines.unwrap_or(layout.level().mines()), layout)
}

/// A game in progress, as its player sees it.
#[derive(Debug)]
pub struct Snapshot {
    pub grid: Grid,
    /// The count of each revealed cell, row by row.
    pub counts: Vec<Option<u8>>,
    pub flags: Vec<Position>,
    /// The total, if a size line states it.
    pub mines: Option<usize>,
}

pub fn read_position(bytes: &[u8]) -> Result<Snapshot, Text> {
    let Table { grid, symbols, mines } = rows::read(&decode(bytes)?, Alphabet::Position)?;
    let is_flag = |&cell: &Position| matches!(symbols[grid.index(cell)], '!' | 'F' | 'f');
    let flags = grid.positions().filter(is_flag).collect();
    let count = |symbol: char| symbol.to_digit(10).map(|count| count as u8);
    Ok(Snapshot { grid, counts: symbols.into_iter().map(count).collect(), flags, mines })
}
