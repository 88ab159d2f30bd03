//! Flags and question marks.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::turn::Current;
use super::undo::{Change, History};
use super::*;
use crate::field::Position;
use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    Flag,
    Question,
}

/// Reads and changes marks, and keeps the mines left in step with them.
#[derive(SystemParam)]
pub(super) struct Marks<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub index: Res<'w, CellIndex>,
    pub tally: ResMut<'w, Tally>,
    pub reports: MessageWriter<'w, Report>,
    hidden: Query<'w, 's, (Has<Flagged>, Has<Questioned>), Without<Revealed>>,
}

impl Marks<'_, '_> {
    /// `None` for a revealed cell.
    fn get(&self, position: Position) -> Option<Mark> {
        Some(match self.hidden.get(self.index.entity(position)).ok()? {
            (true, _) => Mark::Flag,
            (_, true) => Mark::Question,
            _ => Mark::None,
        })
    }

    pub fn set(&mut self, position: Position, mark: Mark) {
        self.tally.mines_left += i64::from(self.get(position) == Some(Mark::Flag));
        self.tally.mines_left -= i64::from(mark == Mark::Flag);
        self.commands
            .entity(self.index.entity(position))
            .remove::<(Flagged, Questioned)>()
            .insert_if(Flagged, || mark == Mark::Flag)
            .insert_if(Questioned, || mark == Mark::Question);
        self.reports.write(Report::Marked(position));
    }
}

pub(super) fn mark(current: Res<Current>, mut marks: Marks, mut history: ResMut<History>) {
    let Some(at) = current.played.position() else { return };
    let before = marks.get(at);
    let after = match (current.played, before) {
        (Move::Unflag(_), _)
        | (Move::ToggleFlag(_), Some(Mark::Flag))
        | (Move::CycleMark(_), Some(Mark::Question)) => Mark::None,
        (Move::CycleMark(_), Some(Mark::Flag)) => Mark::Question,
        (Move::Flag(_) | Move::ToggleFlag(_) | Move::CycleMark(_), _) => Mark::Flag,
        _ => return,
    };
    let refusal = match before {
        Some(before) if before != after => {
            history.0.push(Change::Marked(at, before));
            return marks.set(at, after);
        }
        Some(Mark::Flag) => text!("cell-has-a-flag"),
        Some(_) => text!("cell-has-no-flag"),
        None => text!("cell-is-open"),
    };
    marks.reports.write(Report::Refused(refusal));
}
