//! Watching a recording: playing, stopping, stepping, seeking, and taking over.

mod screen;
mod timeline;

use std::sync::Arc;

use akna_field::Position;
use akna_game::{Board, Queue};
use akna_platform::{Clock, RedrawSchedule};
use bevy::prelude::*;
pub use timeline::Seek;

use crate::action::{Action, on};
use crate::advice::{AskAbout, ask_for_the_verdict};
use crate::board::Viewport;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::preferences::KeyName;
use crate::session::{Clicking, Play, Showing, play_as_known};
use crate::shell::ShellApp;
use crate::viewer::{ReplaySource, Viewer, Watch};

const KEYS: &[(KeyName, Action)] = &[
    (KeyName::Left, Action::StepBack),
    (KeyName::Right, Action::StepOn),
    (KeyName::Space, Action::Pause),
    (KeyName::Enter, Action::TakeOver),
];

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Replay).or_else(in_state(Showing::BestLine));
    let act_on_a_key = |key: On<BoardKey>, mut queue: ResMut<Queue>| {
        key.action(KEYS).into_iter().for_each(|it| queue.trigger(it))
    };
    let each_frame = (ask_for_the_verdict, go_to_the_spotlight).chain();
    app.add_mode(Showing::Replay, screen::fill_the_plan, screen::show_the_pointer)
        .add_mode(Showing::BestLine, screen::fill_the_plan, screen::show_the_pointer)
        .add_systems(Update, advance.in_set(FrameSystems::Replay))
        .add_systems(Update, each_frame.run_if(is_active()).in_set(FrameSystems::Asking))
        .add_observer(on(Action::WatchReplay, watch_this_game).run_if(in_state(Showing::Live)))
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(seek.run_if(is_active()))
        .add_observer(
            ask_about_the_clicked_cell.run_if(is_active()).run_if(in_state(Clicking::Plays)),
        );
}

/// Only after the end: the timeline of a game in progress would be a free hint.
fn watch_this_game(board: Board, mut queue: ResMut<Queue>) {
    if board.phase().is_over() {
        queue.trigger(Watch(Arc::new(board.recording().clone()), ReplaySource::Own));
    }
}

fn advance(mut viewer: ResMut<Viewer>, clock: Res<Clock>, redraw: Res<RedrawSchedule>) {
    if viewer.is_playing {
        viewer.play_until(clock.now());
        redraw.stay_awake();
    }
}

/// Only when it comes or goes, so that the player can look elsewhere meanwhile.
fn go_to_the_spotlight(
    (viewer, board, window): (Res<Viewer>, Board, Single<&Window>),
    mut viewport: ResMut<Viewport>,
    mut in_view: Local<Option<Position>>,
) {
    let is_on_the_board = board.recording().moments.len() == viewer.moments();
    let cell = viewer.spotlight().filter(|_| is_on_the_board).map(|it| it.cell);
    match cell {
        _ if std::mem::replace(&mut *in_view, cell) == cell => {}
        Some(cell) => viewport.enlarge(cell, window.scale_factor()),
        None => viewport.come_back(),
    }
}

fn act(
    action: On<Action>,
    mut viewer: ResMut<Viewer>,
    board: Board,
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    match *action {
        Action::Pause if viewer.is_playing => viewer.is_playing = false,
        Action::Pause => viewer.play_from(clock.now()),
        Action::StepOn => viewer.step_on(),
        Action::StepBack => viewer.step_back(),
        Action::Speed => viewer.next_speed(),
        Action::Slower => viewer.change_speed(-1),
        Action::Faster => viewer.change_speed(1),
        Action::TakeOver if !board.phase().is_over() => {
            let mut recording = board.recording_until_now().dealt_beforehand();
            if recording.setup.layout().is_none() {
                recording.setup = viewer.recording().dealt_setup();
            }
            return play_as_known(&mut queue, recording);
        }
        _ => return,
    }
    queue.push(viewer.order());
    redraw.stay_awake();
}

fn seek(seek: On<Seek>, mut viewer: ResMut<Viewer>, redraw: Res<RedrawSchedule>) {
    viewer.go_to_time(seek.0.into());
    redraw.stay_awake();
}

fn ask_about_the_clicked_cell(play: On<Play>, viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    if let Some(cell) = play.0.position().filter(|_| !viewer.is_playing) {
        queue.trigger(AskAbout(Some(cell)));
    }
}
