//! What a player sees. It has no place for mines, nor for flags, which are only an opinion.

use akna_field::{Grid, Level, Position, Snapshot};
use akna_language::Text;

use super::margin::Margin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    grid: Grid,
    mines: Option<usize>,
    numbers: Vec<Option<u8>>,
    margin: Margin,
    /// Hidden here, whatever they seem to show, so that no proof rests on them. Row by row.
    doubtful: Vec<Position>,
}

impl View {
    /// `number` is asked about every cell, row by row, and answers `None` for a hidden one.
    pub fn new(level: Level, number: impl FnMut(Position) -> Option<u8>) -> Self {
        Self::of_a_whole_board(level, level.grid().positions().map(number).collect())
    }

    /// Every other cell is hidden.
    pub fn of_numbers(level: Level, numbers: impl Iterator<Item = (Position, u8)>) -> Self {
        Self::of_a_whole_board(level, vec![None; level.grid().cells()]).with(numbers)
    }

    fn of_a_whole_board(level: Level, numbers: Vec<Option<u8>>) -> Self {
        let (grid, mines) = (level.grid(), Some(level.mines()));
        Self { grid, mines, numbers, margin: Margin::none(grid), doubtful: Vec::new() }
    }

    /// A part has no total, since any share of the board's mines may lie outside it.
    pub fn of_snapshot(snapshot: &Snapshot) -> Result<Self, Text> {
        let margin = Margin::of(snapshot)?;
        let (grid, mines) = (margin.outer(), snapshot.mines.filter(|_| margin.is_empty()));
        mines.map(|mines| Level::new(grid, mines)).transpose()?;
        let number = |cell| snapshot.face(margin.to_snapshot(cell)?).number();
        let numbers = grid.positions().map(number).collect();
        let doubtful = Vec::from_iter(snapshot.doubtful.iter().map(|&cell| margin.to_view(cell)));
        let view = Self { grid, mines, numbers, margin, doubtful: doubtful.clone() };
        Ok(view.without(&doubtful))
    }

    /// The view with these numbers revealed too.
    pub fn with(mut self, numbers: impl Iterator<Item = (Position, u8)>) -> Self {
        numbers.for_each(|(position, number)| self.reveal(position, number));
        self
    }

    #[inline]
    pub fn reveal(&mut self, position: Position, number: u8) {
        self.numbers[self.grid.index(position)] = Some(number);
    }

    /// The view from before these cells were revealed.
    pub fn without(mut self, cells: &[Position]) -> Self {
        for &position in cells {
            self.numbers[self.grid.index(position)] = None;
        }
        self
    }

    pub(super) fn with_total(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// The total of mines, if it is known.
    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn margin(&self) -> Margin {
        self.margin
    }

    /// `None` for a hidden cell.
    #[inline]
    pub fn number(&self, position: Position) -> Option<u8> {
        self.numbers[self.grid.index(position)]
    }

    /// Whether a cell is hidden only because nobody knows what it shows: it lies beyond an edge, or
    /// is doubtful. Such a cell serves in arguments, and is never offered as a move.
    #[inline]
    pub fn is_unseen(&self, position: Position) -> bool {
        self.margin.to_snapshot(position).is_none()
            || self.doubtful.binary_search(&position).is_ok()
    }

    pub fn is_all_seen(&self) -> bool {
        self.margin.is_empty() && self.doubtful.is_empty()
    }
}
