//! Remembers what each move changed, and takes a move back.

use akna_field::Position;
use akna_language::text;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use rustc_hash::FxHashSet;

use super::mark::{Mark, Marks};
use super::recorder::Recorder;
use super::turn::CurrentMove;
use super::*;

#[derive(Resource, Default)]
pub(super) struct History {
    /// Each move that still stands and what it changed, oldest first.
    changes: Vec<(Move, Change)>,
    /// By all undos so far.
    pub cells_closed: usize,
    /// Under fair play, those cells: a new deal tries to keep their numbers.
    pub taken_back: FxHashSet<Position>,
}

pub(super) enum Change {
    Opened(Vec<Position>),
    /// With the mark that the cell had before.
    Marked(Position, Mark),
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
    history: ResMut<'w, History>,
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

pub(super) fn undo(
    mut marks: Marks,
    mut changes: Changes,
    mines: Query<(), With<Mine>>,
    recorder: Res<Recorder>,
) {
    if changes.current.played != Move::Undo {
        return;
    }
    let Some((_, change)) = changes.history.changes.pop() else {
        return changes.report(Report::Refused(text!("nothing-to-undo")));
    };
    changes.tally.assisted = true;
    match change {
        Change::Marked(position, before) => marks.set(position, before, &mut changes),
        Change::Opened(cells) => {
            let mut entities: Vec<_> = cells.iter().map(|&cell| marks.index.entity(cell)).collect();
            let safe_cells = entities.iter().filter(|&&entity| !mines.contains(entity)).count();
            // The opposite of the order in which they were revealed.
            entities.sort_unstable_by_key(|entity| entity.index_u32());
            marks.commands.queue(bulk::remove_from_each::<Revealed>(entities));
            changes.tally.remaining += safe_cells;
            changes.tally.turn -= 1;
            changes.history.cells_closed += cells.len();
            if recorder.setup().guessing.is_fair() {
                changes.history.taken_back.extend(&cells);
            }
            changes.report(Report::Closed(cells));
        }
    }
}
