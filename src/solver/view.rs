//! What a player sees. It has no place for mines, nor for flags, which are only an opinion.

use akna_field::{Grid, Level, Position};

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

    /// Every other cell is hidden.
    pub fn of_numbers(level: Level, numbers: impl Iterator<Item = (Position, u8)>) -> Self {
        Self { level, numbers: vec![None; level.grid().cells()] }.with(numbers)
    }

    /// The view with these numbers revealed too.
    pub fn with(mut self, numbers: impl Iterator<Item = (Position, u8)>) -> Self {
        let grid = self.grid();
        numbers.for_each(|(position, number)| self.numbers[grid.index(position)] = Some(number));
        self
    }

    /// The view from before these cells were revealed.
    pub fn without(mut self, cells: &[Position]) -> Self {
        for &position in cells {
            self.numbers[self.level.grid().index(position)] = None;
        }
        self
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
