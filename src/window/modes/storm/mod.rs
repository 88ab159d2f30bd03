//! Storm: puzzles against the clock. It borrows the board, and touches neither the rating nor the
//! diary.

mod screen;
mod state;

use std::collections::BTreeMap;
use std::time::Duration;

use akna_contests::Storm;
use akna_game::{Board, FrameBudget, Order, Queue};
use akna_language::text;
use akna_platform::{Clock, RedrawSchedule, Store};
use bevy::prelude::*;
pub use state::StormTry;

use crate::action::Action;
use crate::daily::PlayStorm;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::modes::against_the_clock::{keys_to_go_on, show_a_blank_board};
use crate::notices::Notices;
use crate::session::{Play, Seeds, Showing};
use crate::shell::{Navigator, ShellApp};
use state::StormStage;

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Storm);
    let is_explaining =
        |storm: Option<Res<StormTry>>| storm.is_some_and(|it| it.reading().is_some());
    app.add_mode(Showing::Storm, screen::fill_the_plan, screen::show_the_marks)
        .init_resource::<StormsLeft>()
        .add_overlay(is_explaining, Action::PutAway)
        .add_observer(begin)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(judge.run_if(is_active()))
        .add_systems(OnExit(Showing::Storm), leave)
        .add_systems(Update, go_on.run_if(is_active()).in_set(FrameSystems::Background));
}

/// By its day, each try that was begun and has left the board. Its clock runs on, so that a stray
/// Esc costs only its seconds.
#[derive(Resource, Default)]
pub struct StormsLeft(BTreeMap<u32, StormTry>);

impl StormsLeft {
    pub fn has_time_on(&self, day: u32, now: Duration) -> bool {
        self.0.get(&day).is_some_and(|storm| !storm.time_left(now).is_zero())
    }
}

fn leave(world: &mut World) {
    let Some(mut storm) = world.remove_resource::<StormTry>() else { return };
    let Some(day) = storm.day.filter(|_| !matches!(storm.stage, StormStage::Ready)) else { return };
    storm.leave_the_board(world.resource::<Clock>().now());
    if matches!(storm.stage, StormStage::Running { .. }) {
        world.resource_mut::<Notices>().remark(text!("storm-runs-on"));
    }
    world.resource_mut::<StormsLeft>().0.insert(day, storm);
}

/// No puzzle is shown, and the try has not begun, until the player starts it.
fn begin(
    asked: On<PlayStorm>,
    mut commands: Commands,
    mut left: ResMut<StormsLeft>,
    (mut seeds, clock): (ResMut<Seeds>, Res<Clock>),
    mut navigator: Navigator,
    mut queue: ResMut<Queue>,
) {
    let day = asked.0;
    let begun = day.and_then(|day| left.0.remove(&day));
    commands.insert_resource(begun.unwrap_or_else(|| {
        let storm = Storm::new(day.map_or_else(|| seeds.0.next_seed(), Storm::seed_of));
        StormTry::new(storm, day, clock.local_day(), seeds.0.next_seed() as u32)
    }));
    navigator.enter(Showing::Storm);
    show_a_blank_board(&mut queue);
}

fn go_on(
    mut storm: ResMut<StormTry>,
    mut queue: ResMut<Queue>,
    (clock, budget, redraw): (Res<Clock>, Res<FrameBudget>, Res<RedrawSchedule>),
) {
    if storm.make_puzzles(budget.deadline()) | storm.follow_the_clock(clock.now(), &mut queue) {
        redraw.stay_awake();
    } else if let Some(due) = storm.next_change(clock.now()) {
        redraw.wake_at(due);
    }
}

/// Flags are the player's own notes. An open is judged by the numbers, so luck counts for nothing.
fn judge(
    play: On<Play>,
    mut storm: ResMut<StormTry>,
    board: Board,
    mut queue: ResMut<Queue>,
    (mut store, clock): (ResMut<Store>, Res<Clock>),
) {
    if !storm.takes_an_answer(clock.now()) || play.0.position().is_none() {
        return;
    }
    let is_a_mark = !play.0.is_an_open_or_a_chord();
    let is_right = match board.would_open(play.0) {
        Ok(opened) if !is_a_mark => storm.answer(&opened, clock.now(), &mut store),
        _ => false,
    };
    if is_a_mark || is_right {
        queue.push(Order::Play(play.0));
    }
}

fn act_on_a_key(key: On<BoardKey>, storm: Res<StormTry>, mut queue: ResMut<Queue>) {
    let way_on = match storm.stage {
        StormStage::Ready => Some(Action::Begin),
        _ => storm.reading().map(|_| Action::PageOn),
    };
    if let Some(action) = key.action_on_a_lent_board(&keys_to_go_on(way_on)) {
        queue.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut storm: ResMut<StormTry>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    (mut store, clock): (ResMut<Store>, Res<Clock>),
) {
    match (*action, &storm.stage) {
        (Action::Begin, StormStage::Ready) => storm.start(&clock, &mut store),
        (Action::Retry, StormStage::Over(_)) => queue.trigger(PlayStorm(storm.day)),
        (Action::Another, StormStage::Over(_)) => queue.trigger(PlayStorm(None)),
        (Action::Hint | Action::PageOn, StormStage::Over(_)) => storm.explain_on(&mut queue),
        (Action::PageBack, StormStage::Over(_)) => storm.explain_back(),
        (Action::Skip, StormStage::Over(Some(_))) => storm.explain_the_next_miss(&mut queue),
        (Action::PutAway, StormStage::Over(_)) => storm.stage = StormStage::Over(None),
        (action, _) if action.asks_for_help() => notices.remark(text!("no-help-in-a-contest")),
        _ => {}
    }
}
