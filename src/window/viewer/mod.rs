//! The viewer, which puts a recording on the board through the same rules. Replays and reviews use it.

mod markers;
mod position;
mod source;

use std::sync::Arc;

use akna_field::Position;
use akna_formats::file::Replay;
use akna_game::{Board, FrameBudget, GameStarted, Order, Queue, Recording};
use akna_language::Text;
use akna_platform::{Clock, Launch, RedrawSchedule, Store};
use bevy::prelude::*;
pub use markers::paint_marker;
pub use position::Viewer;
pub use source::ReplaySource;

use crate::action::{Action, on};
use crate::frame::FrameSystems;
use crate::names_font::NamesFont;
use crate::session::{Activity, LaunchSystems, Showing, play_as_known};
use crate::shell::{ModeUncovered, Navigator};

pub(super) fn plugin(app: &mut App) {
    let is_viewing = || |activity: Activity| activity.is_a_recording();
    let forget = |_: On<GameStarted>, mut viewer: ResMut<Viewer>| *viewer = default();
    app.init_resource::<Viewer>()
        .add_systems(Startup, watch_what_the_launch_asks_for.in_set(LaunchSystems::Screen))
        .add_systems(Update, keep_seeking.run_if(is_viewing()).in_set(FrameSystems::Seek))
        .add_systems(Update, work_on_the_review.in_set(FrameSystems::Review))
        .add_observer(watch)
        .add_observer(on(Action::Retry, play_this_board).run_if(is_viewing()))
        .add_observer(forget.run_if(in_state(Showing::Live)))
        .add_observer(come_back.run_if(is_viewing()))
        .add_observer(point_out)
        .add_observer(stop_at.run_if(is_viewing()))
        .add_observer(follow_the_viewer.run_if(is_viewing()));
}

/// Opens a replay. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct Watch(pub Arc<Recording>, pub ReplaySource);

/// Stops after this many moments of the recording. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct StopAt(pub usize);

/// Stops as [`StopAt`] does, and points out a cell there. Send it with `Queue::trigger`.
#[derive(Event, Clone)]
pub struct Spotlight {
    pub moments: usize,
    pub cell: Position,
    pub words: Text,
}

/// It reads the viewer only when its turn comes, by which time that may show another replay.
#[derive(Event)]
struct FollowTheViewer;

impl Watch {
    pub fn file(path: &str, Replay { recording, stated }: Replay) -> Self {
        Self(Arc::new(recording), ReplaySource::of_a_file(path, stated))
    }
}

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
    mut navigator: Navigator,
    (clock, mut names_font): (Res<Clock>, ResMut<NamesFont>),
) {
    let Watch(recording, source) = watch.event();
    if let Some(deal) = recording.deals().next() {
        store.note_replay(&deal.layout);
    }
    if let ReplaySource::File { name, stated } = source {
        stated.player.iter().chain([name]).for_each(|name| names_font.will_show(name));
    }
    let before = std::mem::replace(&mut *viewer, Viewer::of(recording.clone(), source.clone()));
    viewer.play_from(clock.now());
    if source.is_the_best_line() {
        viewer.covered = Some(Box::new(before));
        navigator.enter(Showing::BestLine);
    } else {
        navigator.leave_the_modes();
        navigator.enter(Showing::Replay);
    }
    queue.push(Order::Watch(recording.clone()));
}

fn play_this_board(viewer: Res<Viewer>, mut queue: ResMut<Queue>) {
    play_as_known(&mut queue, viewer.recording().dealt_setup().into());
}

fn come_back(uncovered: On<ModeUncovered>, mut viewer: ResMut<Viewer>, mut queue: ResMut<Queue>) {
    if let Some(covered) = viewer.covered.take_if(|_| uncovered.left == Showing::BestLine) {
        *viewer = *covered;
    }
    queue.push(Order::Watch(viewer.recording().clone()));
    queue.trigger(StopAt(viewer.moments()));
}

fn point_out(spotlight: On<Spotlight>, mut viewer: ResMut<Viewer>, mut queue: ResMut<Queue>) {
    viewer.spotlight = Some(spotlight.clone());
    queue.trigger(StopAt(spotlight.moments));
}

fn stop_at(
    place: On<StopAt>,
    mut viewer: ResMut<Viewer>,
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    if viewer.moments() != place.0 {
        viewer.go_past(place.0);
    }
    viewer.is_playing = false;
    queue.push(viewer.order());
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

fn work_on_the_review(
    mut viewer: ResMut<Viewer>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    if let Some(task) = viewer.review_task.as_mut().filter(|task| !task.is_done()) {
        task.work(budget.deadline());
        // After its last step too, since a mode looks at the result earlier in a frame.
        redraw.stay_awake();
    }
}
