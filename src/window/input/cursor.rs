//! The keyboard's cursor on the board.

use bevy::picking::pointer::PointerAction;
use bevy::prelude::*;

use super::picking::Pick;
use crate::field::Position;
use crate::game::{Board, Move, Queue};
use crate::window::action::Action;
use crate::window::board::Viewport;
use crate::window::preferences::Preferences;
use crate::window::session::Play;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_observer(use_the_cursor);
}

#[derive(Resource, Default)]
pub struct Cursor {
    at: Option<Position>,
    pub is_shown: bool,
}

impl Cursor {
    /// Until it has been moved, the cursor is on the marked start or in the centre.
    pub fn position(&self, board: &Board) -> Position {
        let moved_to = self.at.filter(|&at| board.grid().contains(at));
        moved_to.or(board.start()).unwrap_or(board.grid().centre())
    }
}

pub(super) fn hide_on_click(mut picks: MessageReader<Pick>, mut cursor: ResMut<Cursor>) {
    for pick in picks.read() {
        if matches!(pick.action, PointerAction::Press(_)) {
            cursor.is_shown = false;
        }
    }
}

fn use_the_cursor(
    action: On<Action>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut queue: ResMut<Queue>,
    preferences: Res<Preferences>,
    board: Board,
) {
    let (mut at, grid) = (cursor.position(&board), board.grid());
    match *action {
        Action::MoveCursor { down, right } => {
            at.row = at.row.saturating_add_signed(down).min(grid.rows() as u16 - 1);
            at.column = at.column.saturating_add_signed(right).min(grid.columns() as u16 - 1);
        }
        Action::OpenAtCursor => queue.trigger(Play(Move::Open(at))),
        Action::MarkAtCursor => queue.trigger(Play(preferences.mouse().mark(at))),
        _ => return,
    }
    *cursor = Cursor { at: Some(at), is_shown: true };
    viewport.bring_into_view(at);
}
