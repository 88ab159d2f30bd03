//! Takes a move back.

use akna_language::text;
use bevy_ecs::prelude::*;

use super::history::{Change, Changes};
use super::mark::Marks;
use super::recorder::Recorder;
use super::*;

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
