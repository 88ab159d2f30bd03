//! Pausing: at the player's word, and for as long as a page covers the board.

use akna_game::{GameStarted, Phase, Queue};
use bevy::prelude::*;

use super::states::{run_the_timer, stop_the_timer};
use super::{Pause, Showing};
use crate::action::{Action, Screen, on};

pub(super) fn plugin(app: &mut App) {
    let can_pause = || in_state(Pause::Running).and_then(in_state(Phase::Playing));
    let is_racing = || in_state(Showing::Race);
    app.init_resource::<PausedByAPage>()
        .add_observer(on(Action::Pause, resume).run_if(in_state(Pause::Paused)))
        .add_observer(on(Action::Resume, resume).run_if(in_state(Pause::Paused)))
        .add_observer(on(Action::Pause, pause).run_if(can_pause()))
        .add_observer(pause_under_a_page.run_if(can_pause()))
        .add_observer(stop_a_race_under_a_page.run_if(is_racing()))
        .add_observer(|_: On<GameStarted>, mut paused: ResMut<PausedByAPage>| paused.0 = false)
        .add_systems(
            OnEnter(Screen::Board),
            (resume_after_a_page, run_the_timer.run_if(is_racing())).chain(),
        );
}

/// The game goes on by itself when the page closes.
#[derive(Resource, Default)]
struct PausedByAPage(bool);

fn pause(mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Paused);
}

fn resume(mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Running);
}

fn pause_under_a_page(
    action: On<Action>,
    mut paused: ResMut<PausedByAPage>,
    next: ResMut<NextState<Pause>>,
) {
    if covers_the_board(*action) {
        paused.0 = true;
        pause(next);
    }
}

/// A race has no pause of its own, so only its timer stops.
fn stop_a_race_under_a_page(action: On<Action>, queue: ResMut<Queue>) {
    if covers_the_board(*action) {
        stop_the_timer(queue);
    }
}

fn covers_the_board(action: Action) -> bool {
    matches!(action, Action::Show(page) if page != Screen::Board)
}

/// It goes first, so that a click that is waiting behind it is a move.
fn resume_after_a_page(mut paused: ResMut<PausedByAPage>, mut queue: ResMut<Queue>) {
    if std::mem::take(&mut paused.0) {
        queue.put_first(|queue| queue.trigger(Action::Resume));
    }
}
