//! Decides which cells an open or a chord sets off.

use akna_field::Position;
use akna_language::{Text, text};
use bevy_ecs::prelude::*;

use super::turn::CurrentMove;
use super::*;

/// The cells at which this turn's cascade starts.
#[derive(Resource, Default)]
pub(super) struct CascadeStarts(pub Vec<Position>);

pub(super) fn open(
    current: Res<CurrentMove>,
    board: Board,
    mut opening: ResMut<CascadeStarts>,
    mut reports: MessageWriter<Report>,
) {
    match board.would_open(current.played) {
        Ok(starts) => opening.0 = starts,
        Err(reason) => {
            reports.write(Report::Refused(reason));
        }
    }
}

impl Board<'_, '_> {
    /// The cells that `played` opens by itself, before any cascade.
    pub fn would_open(&self, played: Move) -> Result<Vec<Position>, Text> {
        let (Move::Open(at) | Move::OpenOnly(at) | Move::Chord(at)) = played else {
            return Ok(Vec::new());
        };
        match (played, self.number(at)) {
            (Move::Chord(_), None) => Err(text!("cell-is-hidden")),
            (_, None) if self.is_flagged(at) => Err(text!("cell-is-flagged")),
            (_, None) => Ok(vec![at]),
            (Move::OpenOnly(_), Some(_)) => Err(text!("cell-is-open")),
            (_, Some(count)) => self.chord(at, count),
        }
    }

    /// The cell on which `played` sets a flag.
    pub fn would_flag(&self, played: Move) -> Option<Position> {
        let (Move::Flag(at) | Move::ToggleFlag(at) | Move::CycleMark(at)) = played else {
            return None;
        };
        let clears = matches!(played, Move::CycleMark(_)) && self.sight(at) == Sight::Question;
        let is_bare = self.grid().contains(at) && self.number(at).is_none() && !self.is_flagged(at);
        (is_bare && !clears).then_some(at)
    }

    fn chord(&self, at: Position, count: u8) -> Result<Vec<Position>, Text> {
        let hidden = self.grid().neighbours(at).filter(|&cell| self.number(cell).is_none());
        let (flagged, others): (Vec<_>, Vec<_>) = hidden.partition(|&cell| self.is_flagged(cell));
        if others.is_empty() {
            Err(text!("nothing-to-open"))
        } else if flagged.len() != usize::from(count) {
            Err(text!("chord-needs-flags", count = count, flags = flagged.len()))
        } else {
            Ok(others)
        }
    }
}
