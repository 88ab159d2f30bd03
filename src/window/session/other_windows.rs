//! Follows what other windows and tabs have done to this game, before anything is done to it here.

use akna_game::{Board, GameStarted, Move, Order, Queue};
use akna_language::text;
use akna_platform::{RedrawSchedule, Store};
use akna_storage::{Elsewhere, SaveFrom};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::loading::GameLoader;
use super::{Pause, Showing};
use crate::frame::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    // A paused window that is only pointed at does not read the game again for each move elsewhere.
    let is_in_use = on_message::<WindowFocused>
        .or_else(in_state(Pause::Running))
        .or_else(|queue: Res<Queue>| !queue.is_empty());
    let look = look_for_news.run_if(in_state(Showing::Live)).run_if(is_in_use);
    app.add_systems(Update, look.in_set(FrameSystems::OtherWindows))
        .add_observer(catch_up)
        // So that a board that was seen before says so at once.
        .add_observer(|_: On<GameStarted>, redraw: Res<RedrawSchedule>| redraw.stay_awake());
}

#[derive(Event)]
pub(super) struct CatchUp;

fn look_for_news(board: Board, mut store: ResMut<Store>, mut queue: ResMut<Queue>) {
    if store.has_changed_elsewhere() || has_become_known(&board, &mut store) {
        queue.put_first(|queue| queue.trigger(CatchUp));
    }
}

fn has_become_known(board: &Board, store: &mut Store) -> bool {
    let could_set_a_record = !board.tally.assisted && !board.phase().is_over();
    could_set_a_record
        && board.first_layout().is_some_and(|layout| store.was_seen_elsewhere(layout))
}

/// A board that has changed is then covered, so that a click aimed at the old picture only
/// uncovers the new one.
fn catch_up(_: On<CatchUp>, board: Board, mut loader: GameLoader) {
    match loader.store.look_elsewhere() {
        None => {
            if has_become_known(&board, &mut loader.store) {
                loader.queue.push(Order::Play(Move::Assist));
            }
        }
        Some(Elsewhere::PlayedOn(game)) => {
            if board.stopwatch.is_running() {
                loader.notices.remark(text!("game-went-on-elsewhere"));
            }
            loader.go_on_with(*game);
        }
        Some(Elsewhere::Ended) => {
            let setup = board.setup().again(loader.next_seed());
            if board.recording().has_begun() {
                loader.begin_as(setup.into(), SaveFrom::FirstMove, Pause::Paused);
                loader.notices.remark(text!("game-ended-elsewhere"));
            } else {
                loader.begin(setup.into(), SaveFrom::FirstMove);
            }
        }
    }
}
