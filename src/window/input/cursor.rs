//! The cells that keys act on: the one at the keyboard's cursor, and the one under the mouse.

use akna_field::Position;
use akna_game::{Board, GameStarted, Move, Queue};
use bevy::prelude::*;

use crate::action::Action;
use crate::board::Viewport;
use crate::preferences::Preferences;
use crate::session::{Activity, Play};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyCursor>()
        .add_observer(use_the_cursor)
        .add_observer(act_under_the_mouse)
        .add_observer(go_to_a_marked_start)
        .add_observer(|_: On<HideCursor>, mut cursor: ResMut<KeyCursor>| cursor.is_shown = false);
}

#[derive(Resource, Default)]
pub struct KeyCursor {
    at: Option<Position>,
    pub is_shown: bool,
    /// Where the mouse was when the latest key went down, in physical pixels.
    pub(super) mouse_at_the_key: Option<Vec2>,
}

impl KeyCursor {
    /// Until it has been moved, the cursor is on the marked start or in the centre.
    pub fn position(&self, board: &Board) -> Position {
        let moved_to = self.at.filter(|&at| board.grid().contains(at));
        moved_to.or(board.start()).unwrap_or(board.grid().centre())
    }
}

/// It waits in the queue, to keep its place among the keys.
#[derive(Event)]
pub(super) struct HideCursor;

/// The first number after `at`, row by row and round again, with a hidden and unflagged neighbour.
pub fn next_unfinished(board: &Board, at: Position) -> Option<Position> {
    let grid = board.grid();
    let is_open_to_play = |near| board.number(near).is_none() && !board.is_flagged(near);
    let mut after =
        (1..=grid.cells()).map(|step| grid.position((grid.index(at) + step) % grid.cells()));
    after.find(|&cell| board.number(cell) > Some(0) && grid.neighbours(cell).any(is_open_to_play))
}

fn go_to_a_marked_start(_: On<GameStarted>, board: Board, mut cursor: ResMut<KeyCursor>) {
    if board.start().is_some() && !board.recording().has_begun() {
        cursor.at = None;
    }
}

fn act_under_the_mouse(
    action: On<Action>,
    mut cursor: ResMut<KeyCursor>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    board: Board,
    mut queue: ResMut<Queue>,
) {
    let Some(cell) = cursor.mouse_at_the_key.and_then(|pixel| viewport.cell_at(pixel)) else {
        return;
    };
    queue.trigger(Play(match *action {
        Action::OpenAtMouse => Move::Open(cell),
        Action::MarkAtMouse if board.number(cell).is_some() => Move::Chord(cell),
        Action::MarkAtMouse => preferences.mouse().mark(cell),
        _ => return,
    }));
    cursor.is_shown = false;
}

fn use_the_cursor(
    action: On<Action>,
    mut cursor: ResMut<KeyCursor>,
    mut viewport: ResMut<Viewport>,
    mut queue: ResMut<Queue>,
    preferences: Res<Preferences>,
    activity: Activity,
    board: Board,
) {
    let (mut at, grid) = (cursor.position(&board), board.grid());
    // On a covered board the key only uncovers it.
    let only_shows = !cursor.is_shown && board.recording().has_begun() && !activity.is_paused();
    match *action {
        Action::MoveCursor { down, right } => {
            let is_one_way = down == 0 || right == 0;
            let (down, right) =
                if is_one_way { viewport.step_on_the_board(down, right) } else { (down, right) };
            at.row = at.row.saturating_add_signed(down).min(grid.rows() as u16 - 1);
            at.column = at.column.saturating_add_signed(right).min(grid.columns() as u16 - 1);
        }
        Action::NextUnfinished if activity.is_paused() => return,
        Action::NextUnfinished => at = next_unfinished(&board, at).unwrap_or(at),
        Action::ReadNeighbours | Action::ReadRow => {}
        Action::OpenAtCursor | Action::MarkAtCursor if only_shows => {}
        Action::OpenAtCursor => queue.trigger(Play(Move::Open(at))),
        Action::MarkAtCursor => queue.trigger(Play(preferences.mouse().mark(at))),
        _ => return,
    }
    (cursor.at, cursor.is_shown) = (Some(at), true);
    viewport.bring_into_view(at);
}
