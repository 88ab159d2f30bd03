//! Keeps the live game stored: after every move, every second, and on pausing or leaving.

use std::time::Duration;

use akna_game::{Board, Order, Phase, Queue, Stopwatch};
use akna_platform::{Clock, RedrawSchedule, Store};
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::{Pause, Showing};
use crate::frame::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    let timer_runs = || in_state(Pause::Running).and_then(in_state(Phase::Playing));
    app.add_systems(
        Update,
        (
            note_each_second
                .run_if(|stopwatch: Res<Stopwatch>| stopwatch.is_running())
                .in_set(FrameSystems::Timer),
            save.run_if(in_state(Showing::Live)).in_set(FrameSystems::Session),
            wake_for_the_next_second.run_if(timer_runs()).in_set(FrameSystems::Session),
        ),
    )
    .add_systems(
        Last,
        save_the_time.run_if(on_message::<AppExit>).run_if(timer_runs()).after(ExitSystems),
    );
}

/// Brings the store up to date with the live game. Call it before that leaves the board.
pub(super) fn keep(board: &Board, store: &mut Store) {
    store.note_what_is_shown(board);
    if board.phase().is_over() {
        store.clear_game(board.recording());
    } else {
        store.save_game(board.recording());
    }
}

pub(super) fn save(board: Board, mut store: ResMut<Store>) {
    keep(&board, &mut store);
}

fn note_each_second(board: Board, mut queue: ResMut<Queue>, mut noted: Local<u32>) {
    let second = board.timer_millis() / 1000;
    if *noted != second {
        *noted = second;
        queue.push(Order::NoteTime);
    }
}

fn wake_for_the_next_second(board: Board, clock: Res<Clock>, redraw: Res<RedrawSchedule>) {
    let rest = 1000 - board.timer_millis() % 1000;
    redraw.wake_at(clock.now() + Duration::from_millis(rest.into()));
}

fn save_the_time(board: Board, mut store: ResMut<Store>) {
    store.save_game(&board.recording_until_now());
}
