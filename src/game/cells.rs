//! The cell entities, which are the game's only state, and the way to find them.

use akna_field::{Grid, Position};
use bevy_ecs::prelude::*;

/// Every cell has this, and a [`Count`].
#[derive(Component, Clone, Copy, Debug)]
pub struct Cell(pub Position);

/// The mines among the cell's neighbours.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Count(pub u8);

#[derive(Component, Clone, Copy, Debug)]
pub struct Mine;

/// On a mine, this marks the one that was hit.
#[derive(Component, Clone, Copy, Debug)]
pub struct Revealed;

#[derive(Component, Clone, Copy, Debug)]
pub struct Flagged;

/// A question mark: a note of the player's that no rule heeds.
#[derive(Component, Clone, Copy, Debug)]
pub struct Questioned;

/// Finds a position's entity without a search.
#[derive(Resource)]
pub struct CellIndex {
    pub(super) grid: Grid,
    pub(super) entities: Vec<Entity>,
}

impl CellIndex {
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// `position` must be on the board.
    pub fn entity(&self, position: Position) -> Entity {
        self.entities[self.grid.index(position)]
    }
}

/// The figures that the rules keep, so that nothing has to count a million cells.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Safe cells still hidden.
    pub remaining: usize,
    /// Mines minus flags.
    pub mines_left: i64,
    /// The number of the next guess.
    pub turn: u32,
    /// The game sets no record.
    pub assisted: bool,
}

/// Tells one position from every other, so that nothing made for one is shown on the next.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    numbers: u64,
    marks: u64,
}

impl Revision {
    /// Whether at most flags and question marks differ.
    pub fn has_the_numbers_of(self, other: Self) -> bool {
        self.numbers == other.numbers
    }

    /// Cells were revealed or closed, or the mines were laid.
    pub(super) fn note_new_numbers(&mut self) {
        self.numbers += 1;
    }

    pub(super) fn note_new_marks(&mut self) {
        self.marks += 1;
    }
}
