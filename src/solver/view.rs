//! What a player sees. It has no place for mines, nor for flags, which are only an opinion.

use crate::field::{Grid, Level, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    level: Level,
    numbers: Vec<Option<u8>>,
}

impl View {
    /// `number` is asked about every cell, row by row, and answers `None` for a hidden one.
    pub fn new(level: Level, number: impl FnMut(Position) -> Option<u8>) -> Self {
        Self { level, numbers: level.grid().positions().map(number).collect() }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn grid(&self) -> Grid {
        self.level.grid()
    }

    /// `None` for a hidden cell.
    #[inline]
    pub fn number(&self, position: Position) -> Option<u8> {
        self.numbers[self.grid().index(position)]
    }
}
