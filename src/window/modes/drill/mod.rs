//! A drill: two minutes of small boards, for one weakness that the coach has found.

mod screen;
mod state;

use akna_game::{Board, FrameBudget, Queue};
use akna_platform::{Clock, RedrawSchedule, Store};
use bevy::prelude::*;
use state::DrillStage;
pub use state::DrillTry;

use crate::action::Action;
use crate::coaching::Train;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::modes::against_the_clock::{keys_to_go_on, show_a_blank_board};
use crate::session::{Play, Seeds, Showing};
use crate::shell::{Navigator, ShellApp};

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Drill);
    let is_explaining = |drill: Option<Res<DrillTry>>, showing: Res<State<Showing>>| {
        *showing == Showing::Drill && drill.is_some_and(|it| it.reading().is_some())
    };
    app.add_mode(Showing::Drill, screen::fill_the_plan, screen::show_the_marks)
        .add_overlay(is_explaining, Action::PutAway)
        .add_observer(begin)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(judge.run_if(is_active()))
        .add_systems(Update, go_on.run_if(is_active()).in_set(FrameSystems::Background));
}

fn begin(
    train: On<Train>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    mut navigator: Navigator,
    mut queue: ResMut<Queue>,
) {
    commands.insert_resource(DrillTry::new(train.clone(), seeds.0.next_seed()));
    navigator.enter(Showing::Drill);
    show_a_blank_board(&mut queue);
}

fn go_on(
    mut drill: ResMut<DrillTry>,
    (board, mut queue, mut store): (Board, ResMut<Queue>, ResMut<Store>),
    (clock, budget, redraw): (Res<Clock>, Res<FrameBudget>, Res<RedrawSchedule>),
) {
    drill.look_at(&board, clock.now());
    if let Some(training) = drill.take_the_training() {
        store.note_drill(training);
    }
    if drill.make_the_next_round(budget.deadline())
        | drill.follow_the_clock(clock.now(), &mut queue)
    {
        redraw.stay_awake();
    } else if let Some(due) = drill.next_change(clock.now()) {
        redraw.wake_at(due);
    }
}

fn judge(
    play: On<Play>,
    mut drill: ResMut<DrillTry>,
    (board, clock): (Board, Res<Clock>),
    mut queue: ResMut<Queue>,
) {
    drill.look_at(&board, clock.now());
    drill.answer(play.0, &board, clock.now(), &mut queue);
}

fn act_on_a_key(key: On<BoardKey>, drill: Res<DrillTry>, mut queue: ResMut<Queue>) {
    let begin = matches!(drill.stage, DrillStage::Ready).then_some(Action::Begin);
    if let Some(action) = key.action_on_a_lent_board(&keys_to_go_on(begin)) {
        queue.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut drill: ResMut<DrillTry>,
    mut queue: ResMut<Queue>,
    (board, clock): (Board, Res<Clock>),
) {
    match (*action, drill.stage) {
        (Action::Begin, DrillStage::Ready) => drill.start(clock.now()),
        (Action::Skip, DrillStage::Running { .. }) => drill.skip(clock.now()),
        (Action::Retry | Action::Another, DrillStage::Over) => queue.trigger(drill.train.clone()),
        (Action::Hint | Action::PageOn, _) => drill.explain_on(&board),
        (Action::PageBack, _) => drill.explain_back(),
        (Action::PutAway, _) => drill.put_away(),
        _ => {}
    }
}
