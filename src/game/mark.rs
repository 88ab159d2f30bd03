//! Flags and question marks.

use akna_field::Position;
use akna_language::text;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::history::{CellMark, Change, Changes};
use super::*;

/// Reads and changes marks.
#[derive(SystemParam)]
pub(super) struct Marks<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub index: Res<'w, CellIndex>,
    hidden: Query<'w, 's, (Has<Flagged>, Has<Questioned>), Without<Revealed>>,
}

impl Marks<'_, '_> {
    /// `None` for a revealed cell.
    fn get(&self, position: Position) -> Option<CellMark> {
        Some(match self.hidden.get(self.index.entity(position)).ok()? {
            (true, _) => CellMark::Flag,
            (_, true) => CellMark::Question,
            _ => CellMark::None,
        })
    }

    pub fn set(&mut self, position: Position, mark: CellMark, changes: &mut Changes) {
        changes.tally.mines_left += i64::from(self.get(position) == Some(CellMark::Flag));
        changes.tally.mines_left -= i64::from(mark == CellMark::Flag);
        self.commands
            .entity(self.index.entity(position))
            .remove::<(Flagged, Questioned)>()
            .insert_if(Flagged, || mark == CellMark::Flag)
            .insert_if(Questioned, || mark == CellMark::Question);
        changes.report(Report::Marked(position));
    }
}

pub(super) fn mark(mut marks: Marks, mut changes: Changes) {
    let played = changes.current.played;
    let Some(at) = played.position() else { return };
    let before = marks.get(at);
    let after = match (played, before) {
        (Move::Unflag(_), _)
        | (Move::ToggleFlag(_), Some(CellMark::Flag))
        | (Move::CycleMark(_), Some(CellMark::Question)) => CellMark::None,
        (Move::CycleMark(_), Some(CellMark::Flag)) => CellMark::Question,
        (Move::Flag(_) | Move::ToggleFlag(_) | Move::CycleMark(_), _) => CellMark::Flag,
        _ => return,
    };
    let refusal = match before {
        Some(before) if before != after => {
            changes.remember(Change::Marked(at, before));
            return marks.set(at, after, &mut changes);
        }
        Some(CellMark::Flag) => text!("cell-has-a-flag"),
        Some(_) => text!("cell-has-no-flag"),
        None => text!("cell-is-open"),
    };
    changes.report(Report::Refused(refusal));
}
