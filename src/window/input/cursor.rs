//! The keyboard's cursor on the board.

use akna_field::Position;
use akna_game::{Board, GameStarted, Move, Queue};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::events::{FingerPick, MouseAct, MousePick};
use super::keys::ControlHasTheKeys;
use super::picking::Hovered;
use crate::action::{Action, on};
use crate::board::Viewport;
use crate::coach::AskAbout;
use crate::preferences::Preferences;
use crate::session::{Activity, Play};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_observer(use_the_cursor)
        .add_observer(on(Action::AskAboutACell, ask_about_the_cell_at_hand))
        .add_observer(go_to_a_marked_start)
        .add_observer(|_: On<HideCursor>, mut cursor: ResMut<Cursor>| cursor.is_shown = false)
        .add_observer(|pick: On<MousePick>, mut commands: Commands| {
            if matches!(pick.act, MouseAct::Press(_)) {
                commands.run_system_cached(make_way_for_a_pointer);
            }
        })
        .add_observer(|pick: On<FingerPick>, mut commands: Commands| {
            if pick.phase == TouchPhase::Started {
                commands.run_system_cached(make_way_for_a_pointer);
            }
        });
}

fn make_way_for_a_pointer(mut queue: ResMut<Queue>, mut control: ResMut<ControlHasTheKeys>) {
    control.0 = false;
    queue.trigger(HideCursor);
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

fn go_to_a_marked_start(_: On<GameStarted>, board: Board, mut cursor: ResMut<Cursor>) {
    if board.start().is_some() && !board.recording().has_begun() {
        cursor.at = None;
    }
}

fn ask_about_the_cell_at_hand(
    cursor: Res<Cursor>,
    hovered: Hovered,
    board: Board,
    mut queue: ResMut<Queue>,
) {
    let cell = if cursor.is_shown { Some(cursor.position(&board)) } else { hovered.cell() };
    queue.trigger(AskAbout(cell));
}

fn use_the_cursor(
    action: On<Action>,
    mut cursor: ResMut<Cursor>,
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
    *cursor = Cursor { at: Some(at), is_shown: true };
    viewport.bring_into_view(at);
}
