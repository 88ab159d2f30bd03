//! Remembers what each move changed, so that it can be taken back.

use akna_field::Position;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use rustc_hash::FxHashSet;

use super::turn::CurrentMove;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellMark {
    None,
    Flag,
    Question,
}

#[derive(Resource, Default)]
pub(super) struct History {
    /// Each move that still stands and what it changed, oldest first.
    pub changes: Vec<(Move, Change)>,
    /// How many cells all undos so far have closed.
    pub cells_closed: usize,
    /// Under fair play, those cells: a new deal tries to keep their numbers.
    pub taken_back: FxHashSet<Position>,
}

pub(super) enum Change {
    Opened(Vec<Position>),
    /// A cell whose mark changed, and the mark that it had before.
    Marked(Position, CellMark),
}

impl History {
    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.changes.last().map(|&(played, _)| played)
    }

    /// The cells that the last move revealed.
    pub fn last_opened(&self) -> &[Position] {
        match self.changes.last() {
            Some((_, Change::Opened(cells))) => cells,
            _ => &[],
        }
    }
}

/// All that has to hear of it when a rule changes cells.
#[derive(SystemParam)]
pub(super) struct Changes<'w> {
    pub current: Res<'w, CurrentMove>,
    pub tally: ResMut<'w, Tally>,
    pub history: ResMut<'w, History>,
    revision: ResMut<'w, Revision>,
    reports: MessageWriter<'w, Report>,
}

impl Changes<'_> {
    pub fn remember(&mut self, change: Change) {
        self.history.changes.push((self.current.played, change));
    }

    pub fn report(&mut self, report: Report) {
        match report {
            Report::Refused(_) => {}
            Report::Marked(_) => self.revision.note_new_marks(),
            _ => self.revision.note_new_numbers(),
        }
        self.reports.write(report);
    }
}
