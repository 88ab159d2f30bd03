//! Playing, stopping, stepping and seeking.

use std::time::Duration;

use akna_game::{Board, Queue};
use akna_platform::{Clock, RedrawSchedule};
use bevy::prelude::*;

use super::{Playback, Viewer};
use crate::action::{Action, on};
use crate::frame::FrameSystems;
use crate::session::Showing;

pub(super) fn plugin(app: &mut App) {
    let is_replay = || in_state(Showing::Replay);
    let each_frame =
        (advance.run_if(in_state(Playback::Playing)), keep_seeking.run_if(is_replay()));
    app.init_resource::<PlayedUntil>()
        .add_systems(OnEnter(Playback::Playing), start_from_now)
        .add_systems(Update, each_frame.chain().in_set(FrameSystems::Replay))
        .add_observer(seek.run_if(is_replay()))
        .add_observer(stop_at.run_if(is_replay()))
        .add_observer(step.run_if(is_replay()))
        .add_observer(change_speed.run_if(is_replay()))
        .add_observer(on(Action::Pause, stop).run_if(in_state(Playback::Playing)))
        .add_observer(on(Action::Pause, play).run_if(in_state(Playback::Stopped)))
        .add_observer(follow_the_viewer.run_if(is_replay()));
}

/// Goes to this many milliseconds into the replay. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct Seek(pub u32);

/// Stops after this many moments of the recording. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct StopAt(pub usize);

/// It reads the viewer only when its turn comes, by which time that may show another replay.
#[derive(Event)]
struct FollowTheViewer;

/// On the [`Clock`].
#[derive(Resource, Default)]
struct PlayedUntil(Duration);

fn start_from_now(mut until: ResMut<PlayedUntil>, clock: Res<Clock>, redraw: Res<RedrawSchedule>) {
    until.0 = clock.now();
    redraw.stay_awake();
}

fn advance(
    mut viewer: ResMut<Viewer>,
    mut until: ResMut<PlayedUntil>,
    mut playback: ResMut<NextState<Playback>>,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
) {
    let now = clock.now();
    viewer.play_for(now - until.0);
    until.0 = now;
    if viewer.is_at_the_end() {
        playback.set(Playback::Stopped);
    }
    redraw.stay_awake();
}

fn keep_seeking(
    viewer: Res<Viewer>,
    board: Board,
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    if board.recording().moments.len() != viewer.moments() {
        redraw.stay_awake();
    }
    queue.trigger(FollowTheViewer);
}

fn follow_the_viewer(_: On<FollowTheViewer>, viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    queue.push(viewer.order());
}

fn seek(seek: On<Seek>, mut viewer: ResMut<Viewer>, redraw: Res<RedrawSchedule>) {
    viewer.go_to_time(seek.0.into());
    redraw.stay_awake();
}

fn stop_at(
    place: On<StopAt>,
    mut viewer: ResMut<Viewer>,
    mut playback: ResMut<NextState<Playback>>,
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    if viewer.moments() != place.0 {
        viewer.go_past(place.0);
    }
    playback.set(Playback::Stopped);
    queue.push(viewer.order());
    redraw.stay_awake();
}

fn step(
    action: On<Action>,
    mut viewer: ResMut<Viewer>,
    mut playback: ResMut<NextState<Playback>>,
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    match *action {
        Action::StepOn => viewer.step_on(),
        Action::StepBack => viewer.step_back(),
        _ => return,
    }
    playback.set(Playback::Stopped);
    queue.push(viewer.order());
    redraw.stay_awake();
}

fn change_speed(action: On<Action>, mut viewer: ResMut<Viewer>) {
    match *action {
        Action::Speed => viewer.next_speed(),
        Action::Slower => viewer.change_speed(-1),
        Action::Faster => viewer.change_speed(1),
        _ => {}
    }
}

fn stop(mut playback: ResMut<NextState<Playback>>) {
    playback.set(Playback::Stopped);
}

fn play(mut viewer: ResMut<Viewer>, mut playback: ResMut<NextState<Playback>>) {
    if viewer.is_at_the_end() {
        viewer.go_to_the_start();
    }
    playback.set(Playback::Playing);
}
