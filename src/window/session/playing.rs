//! The gate that the player's moves pass, and the actions on the game itself.

use std::time::Duration;

use akna_game::{Board, Mode, Move, Order, Queue};
use akna_platform::{Clock, DOUBLE_CLICK_TIME, Store};
use akna_storage::GameId;
use bevy::prelude::*;

use super::sprint::from_the_marked_cell;
use super::{Clicking, Pause, Showing, Switch, switch_to};
use crate::action::{Action, on};

pub(super) fn plugin(app: &mut App) {
    let is_live = || in_state(Showing::Live);
    app.add_observer(play.run_if(in_state(Pause::Running)))
        .add_observer(uncover_the_board.run_if(in_state(Pause::Paused)))
        .add_observer(on(Action::SwitchMode, switch_mode).run_if(is_live()))
        .add_observer(on(Action::Undo, undo).run_if(is_live()))
        .add_observer(on(Action::CancelDeal, |mut queue: ResMut<Queue>| {
            queue.push(Order::CancelDeal)
        }));
}

/// A move that the player, or the solver on the player's behalf, wants to make. Send it with
/// `Queue::trigger`. In a replay it changes no cell.
#[derive(Event)]
pub struct Play(pub Move);

/// The game that Undo would bring back.
pub fn can_take_back(board: &Board, store: &Store) -> Option<GameId> {
    store.last_given_up().filter(|_| !board.recording().has_begun())
}

fn play(play: On<Play>, clicking: Res<State<Clicking>>, board: Board, mut queue: ResMut<Queue>) {
    if *clicking == Clicking::Plays || play.0.position().is_none() {
        queue.push(Order::Play(from_the_marked_cell(play.0, &board)));
    }
}

/// A click on a covered board does nothing more.
fn uncover_the_board(
    play: On<Play>,
    mut pause: ResMut<NextState<Pause>>,
    mut queue: ResMut<Queue>,
) {
    pause.set(Pause::Running);
    if play.0.position().is_none() {
        queue.push(Order::Play(play.0));
    }
}

fn switch_mode(mode: Res<Mode>, mut queue: ResMut<Queue>) {
    queue.trigger(Play(Move::SetMode(mode.other())));
}

fn undo(
    board: Board,
    store: Res<Store>,
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
    mut taken_back_at: Local<Option<Duration>>,
) {
    // The second half of a double click must not go on to make the game an assisted one.
    let is_second_press = taken_back_at.is_some_and(|time| clock.now() - time <= DOUBLE_CLICK_TIME);
    if let Some(id) = can_take_back(&board, &store) {
        *taken_back_at = Some(clock.now());
        switch_to(&mut queue, Switch::TakeBack(id));
    } else if !is_second_press {
        queue.trigger(Play(Move::Undo));
    }
}
