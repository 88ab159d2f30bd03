//! What goes into the rules, and what comes out.

use bevy_ecs::prelude::*;

use super::Mode;
use crate::field::{Position, Reached};
use crate::language::Text;

/// Something a player does, by mouse, touch, keys, a typed line or a replay.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens a hidden cell, or chords a revealed one.
    Open(Position),
    /// Opens a hidden cell, and never chords.
    OpenOnly(Position),
    /// Chords a revealed cell, and never opens a hidden one.
    Chord(Position),
    Flag(Position),
    /// Takes a flag or a question mark off.
    Unflag(Position),
    /// Sets a flag, or takes it off.
    ToggleFlag(Position),
    /// Goes from no mark to a flag, to a question mark, and back to none.
    CycleMark(Position),
    SetMode(Mode),
    /// The player was shown a hint or the odds.
    Assist,
    /// Takes back the last move that changed a cell, a losing one too.
    Undo,
}

impl Move {
    pub fn position(self) -> Option<Position> {
        match self {
            Self::Open(at)
            | Self::OpenOnly(at)
            | Self::Chord(at)
            | Self::Flag(at)
            | Self::Unflag(at)
            | Self::ToggleFlag(at)
            | Self::CycleMark(at) => Some(at),
            Self::SetMode(_) | Self::Assist | Self::Undo => None,
        }
    }
}

/// What the rules did.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Report {
    /// There is a new board, on which any cell may look any way.
    Started,
    /// The mines have been laid.
    Dealt,
    /// No no-guess board was found, for this reason. The game is ready for another try.
    NotDealt(Text),
    /// These cells were revealed, in breadth-first order.
    Opened(Vec<Reached>),
    /// These cells are hidden again, after an undo.
    Closed(Vec<Position>),
    /// This cell's flag or question mark changed.
    Marked(Position),
    /// The move changed nothing, for this reason.
    Refused(Text),
}
