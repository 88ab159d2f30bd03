//! A game as its setup plus its moves: what is saved, replayed and exported.

use bevy_ecs::prelude::*;

use super::{Move, Setup};
use crate::field::{Grid, Position};

/// As a resource, the game so far. Its setup holds the layout from the moment that is dealt.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Recording {
    pub setup: Setup,
    /// In order of time. Moves that changed nothing are here too: they count as clicks.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since the recording began, pauses left out.
    pub millis: u32,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Move),
    /// The pointer went here.
    Pointer(Point),
    /// Only time passed.
    Wait,
}

/// A place on or beside the board, from its top left corner, in sixteenths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub const PER_CELL: i16 = 16;

    pub fn centre_of(position: Position) -> Self {
        let middle = |cell: u16| cell as i16 * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: middle(position.column), y: middle(position.row) }
    }

    pub fn cell(self, grid: Grid) -> Option<Position> {
        let cell = |along: i16| u16::try_from(along.div_euclid(Self::PER_CELL)).ok();
        Some(Position::new(cell(self.y)?, cell(self.x)?)).filter(|&cell| grid.contains(cell))
    }
}

impl Recording {
    /// The time of the last moment.
    pub fn millis(&self) -> u32 {
        self.moments.last().map_or(0, |moment| moment.millis)
    }

    pub fn has_begun(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moments.iter().filter_map(|moment| match moment.act {
            Act::Move(played) => Some(played),
            Act::Pointer(_) | Act::Wait => None,
        })
    }
}

impl From<Setup> for Recording {
    fn from(setup: Setup) -> Self {
        Self { setup, moments: Vec::new() }
    }
}
