//! The replay viewer. It borrows the board, and plays a recording through the same rules.

mod controls;
mod source;
mod viewer;

use std::sync::Arc;

use akna_game::{Board, Order, Queue, Recording};
use akna_platform::{Launch, Store};
use bevy::prelude::*;
pub use controls::{Seek, StopAt};
pub use source::Source;
pub use viewer::Viewer;

use super::action::{Action, on};
use super::session::{LaunchSystems, ReturnToOwnGame, Showing, Switch, switch_to};

pub(super) fn plugin(app: &mut App) {
    let is_replay = || in_state(Showing::Replay);
    app.add_sub_state::<Playback>()
        .init_resource::<Viewer>()
        .add_plugins(controls::plugin)
        .add_systems(Startup, watch_what_the_launch_asks_for.after(LaunchSystems))
        .add_systems(OnExit(Showing::Replay), |mut viewer: ResMut<Viewer>| *viewer = default())
        .add_observer(watch)
        .add_observer(on(Action::WatchReplay, watch_this_game).run_if(in_state(Showing::Live)))
        .add_observer(on(Action::Escape, close).run_if(is_replay()))
        .add_observer(on(Action::TakeOver, take_over).run_if(is_replay()))
        .add_observer(on(Action::Retry, play_this_board).run_if(is_replay()));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Showing = Showing::Replay)]
pub enum Playback {
    #[default]
    Playing,
    Stopped,
}

/// Opens the viewer. Send it with `Queue::trigger`.
#[derive(Event, Clone)]
pub struct Watch(pub Arc<Recording>, pub Source);

fn watch_what_the_launch_asks_for(mut launch: ResMut<Launch>, mut queue: ResMut<Queue>) {
    if let Some((name, replay)) = launch.replay.take() {
        queue.trigger(Watch::file(&name, replay));
    }
}

fn watch(
    watch: On<Watch>,
    mut viewer: ResMut<Viewer>,
    mut store: ResMut<Store>,
    mut queue: ResMut<Queue>,
    mut showing: ResMut<NextState<Showing>>,
    mut playback: ResMut<NextState<Playback>>,
) {
    let recording = watch.0.clone();
    if let Some(deal) = recording.deals().next() {
        store.note_replay(&deal.layout);
    }
    *viewer = Viewer::of(watch.clone());
    showing.as_mut().set_if_neq(Showing::Replay);
    playback.set(Playback::Playing);
    queue.push(Order::Watch(recording));
}

/// Only after the end: the timeline of a game in progress would be a free hint.
fn watch_this_game(board: Board, mut queue: ResMut<Queue>) {
    if board.phase().is_over() {
        queue.trigger(Watch(Arc::new(board.recording().clone()), Source::Own));
    }
}

fn close(viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    if let Source::BestLine { came_from: Some(game) } = viewer.source() {
        queue.trigger(Watch::clone(game));
        queue.trigger(Action::ReviewClicks);
    } else {
        queue.trigger(ReturnToOwnGame);
    }
    if matches!(viewer.source(), Source::Record) {
        queue.trigger(Action::ShowRecords);
    }
}

/// The game so far becomes the player's own.
fn take_over(board: Board, viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    if !board.phase().is_over() {
        let mut recording = board.recording_until_now().dealt_beforehand();
        if recording.setup.layout().is_none() {
            recording.setup = viewer.recording().dealt_setup();
        }
        play_as_known(recording, &mut queue);
    }
}

fn play_this_board(viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    play_as_known(viewer.recording().dealt_setup().into(), &mut queue);
}

fn play_as_known(mut recording: Recording, queue: &mut Queue) {
    recording.setup.known = true;
    switch_to(queue, Switch::Board(Box::new(recording)));
}
