//! What goes into the rules, and what comes out.

use akna_field::Position;
use akna_language::Text;
use bevy_ecs::prelude::*;

use super::Mode;

/// Something a player does, by mouse, touch, keys, a typed line or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The player was shown a hint or the odds, or has seen these mines in another game.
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

    /// Whether it is meant to open cells, even if it will open none.
    pub fn is_an_open_or_a_chord(self) -> bool {
        matches!(self, Self::Open(_) | Self::OpenOnly(_) | Self::Chord(_))
    }
}

/// What the rules did.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Report {
    /// There is a new board, on which any cell may look any way.
    Started,
    /// The mines have been laid, in place of these.
    Dealt { old_mines: Vec<Position> },
    /// A forced guess would have hit a mine, so the mines were dealt again.
    Spared,
    /// No no-guess board was found, or a recorded deal does not fit. The mines are as they were.
    NotDealt(Text),
    /// These cells were revealed, in breadth-first order.
    Opened(Vec<OpenedCell>),
    /// These cells are hidden again, after an undo.
    Closed(Vec<Position>),
    /// This cell's flag or question mark changed.
    Marked(Position),
    /// The move changed nothing, for this reason.
    Refused(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenedCell {
    pub position: Position,
    /// Steps from the nearest cell that the move itself opened, as far as they can be counted here.
    pub ring: u16,
}

/// The board holds another game, or a replay. Observers see it before the next order.
#[derive(Event)]
pub struct GameStarted;

/// A live move has won or lost the game, for the first time. A recorded move never fires it, nor
/// does a game that ends again after an undo: the first result stands.
#[derive(Event)]
pub struct GameEnded;
