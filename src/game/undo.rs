//! Takes a move back.

use bevy_ecs::prelude::*;

use super::mark::{Mark, Marks};
use super::turn::Current;
use super::*;
use crate::field::Position;
use crate::language::text;

/// What each move that still stands has changed, oldest first.
#[derive(Resource, Default)]
pub(super) struct History(pub Vec<Change>);

pub(super) enum Change {
    Opened(Vec<Position>),
    /// With the mark that the cell had before.
    Marked(Position, Mark),
}

pub(super) fn undo(
    current: Res<Current>,
    mut history: ResMut<History>,
    mut marks: Marks,
    mines: Query<(), With<Mine>>,
) {
    if current.played != Move::Undo {
        return;
    }
    let Some(change) = history.0.pop() else {
        marks.reports.write(Report::Refused(text!("nothing-to-undo")));
        return;
    };
    marks.tally.assisted = true;
    match change {
        Change::Marked(position, before) => marks.set(position, before),
        Change::Opened(cells) => {
            for &position in &cells {
                let entity = marks.index.entity(position);
                marks.commands.entity(entity).remove::<Revealed>();
                marks.tally.remaining += usize::from(!mines.contains(entity));
            }
            marks.tally.turn -= 1;
            marks.reports.write(Report::Closed(cells));
        }
    }
}
