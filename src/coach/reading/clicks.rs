//! A game's clicks as the coach sees them, in steps that each end with something new.

use akna_field::Position;

use crate::Weakness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickKind {
    Open,
    Chord,
    Flag,
    /// A flag that no chord used, or the taking off of one, or a question mark.
    UnusedMark,
    /// It changed nothing.
    Idle,
}

impl ClickKind {
    pub const ALL: [Self; 5] = [Self::Open, Self::Chord, Self::Flag, Self::UnusedMark, Self::Idle];

    /// What all of its time is put down to, if it did nothing for the game.
    pub fn waste(self) -> Option<Weakness> {
        match self {
            Self::UnusedMark => Some(Weakness::UnusedFlags),
            Self::Idle => Some(Weakness::IdleClicks),
            Self::Open | Self::Chord | Self::Flag => None,
        }
    }
}

pub struct Click {
    /// Its index among the recording's moments.
    pub place: usize,
    pub cell: Position,
    pub kind: ClickKind,
    /// The time and the way, in cells, since the click before.
    pub millis: f64,
    pub distance: f64,
    /// For a far click: what there was to do near the click before.
    pub left_behind: Option<LeftBehind>,
}

#[derive(Clone, Copy)]
pub enum LeftBehind {
    /// A cell that one number showed to be safe, so far away.
    SafeCell {
        cell: Position,
        distance: f64,
    },
    Problem(Problem),
}

/// Something that takes thought.
#[derive(Clone, Copy)]
pub struct Problem {
    pub weakness: Weakness,
    /// The cell that it decides.
    pub cell: Position,
    /// The same for all moves that one sight of a pattern allows, so that it counts as met once.
    pub anchor: Position,
}

#[derive(Clone, Copy)]
pub enum Need {
    /// One number settled the move.
    Trivial,
    Thought(Problem),
    /// A mistake, or a hard move beside an easy one. Its time says nothing of either.
    Unclear,
}

/// The clicks up to one that opened a cell, or flagged a mine that no single number showed. A
/// player thinks and then flags, so the time to find that move may lie before any of them.
pub struct Step {
    pub clicks: Vec<Click>,
    pub need: Need,
}

impl Step {
    /// What its first useful far click left behind, if its own move was trivial.
    pub fn departure(&self) -> Option<(&Click, LeftBehind)> {
        let mut useful = self.clicks.iter().filter(|click| click.kind.waste().is_none());
        let departure = useful.find_map(|click| Some((click, click.left_behind?)));
        departure.filter(|_| matches!(self.need, Need::Trivial))
    }
}
