//! Every way from one game to another, and what becomes of the game that is left.

use std::time::Duration;

use akna_formats::code;
use akna_game::{Board, GameStarted, Queue, Recording, Setup};
use akna_language::text;
use akna_platform::Clock;
use akna_storage::{Choice, GameId, SaveFrom};
use bevy::prelude::*;

use super::loading::GameLoader;
use super::saving::keep;
use super::{GameOutcome, NextRules, Pause, ReturnToOwnGame, Showing};
use crate::action::{Action, Screen, on};
use crate::preferences::Preferences;

/// A press that comes sooner after the end was still meant for the board.
const TIME_TO_SEE_THE_END: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextRules>()
        .add_observer(take_the_rules_of_the_game.run_if(in_state(Showing::Live)))
        .add_systems(OnEnter(Screen::Board), |mut rules: ResMut<NextRules>| {
            rules.cancel_the_choice()
        })
        .add_observer(switch)
        .add_observer(on(Action::NewGame, ask_for_a_new_game))
        .add_observer(on(Action::NextGame, ask_for_the_next_game).run_if(in_state(Showing::Live)))
        .add_observer(ask_for_a_level)
        .add_observer(ask_for_a_sprint)
        .add_observer(on(Action::Retry, ask_for_a_retry).run_if(in_state(Showing::Live)));
}

/// Send it with [`switch_to`].
#[derive(Event, Clone)]
pub enum Switch {
    // These three give the game up. It can be taken back until the next game's first move.
    NewGame,
    Retry,
    Level(Choice),

    // All others set it aside.
    /// The daily board of this day.
    Sprint(u32),
    /// A board from a code, a file or a replay.
    Board(Box<Recording>),
    Continue(GameId),
    /// Goes on at once with a game that was given up.
    TakeBack(GameId),
}

pub fn switch_to(queue: &mut Queue, switch: Switch) {
    queue.trigger(ReturnToOwnGame);
    queue.trigger(switch);
}

/// Plays on in a game from a replay. The player has seen its mines, so it is assisted.
pub fn play_as_known(queue: &mut Queue, mut recording: Recording) {
    recording.setup.known = true;
    switch_to(queue, Switch::Board(Box::new(recording)));
}

fn ask_for_a_new_game(mut queue: ResMut<Queue>) {
    switch_to(&mut queue, Switch::NewGame);
}

fn ask_for_the_next_game(outcome: Res<GameOutcome>, clock: Res<Clock>, mut queue: ResMut<Queue>) {
    if outcome.ended_at.is_some_and(|end| clock.now() >= end + TIME_TO_SEE_THE_END) {
        switch_to(&mut queue, Switch::NewGame);
    }
}

fn ask_for_a_level(
    action: On<Action>,
    rules: Res<NextRules>,
    mut preferences: ResMut<Preferences>,
    mut queue: ResMut<Queue>,
) {
    if let Action::Start(level) = *action {
        preferences.new_game = rules.on(level);
        switch_to(&mut queue, Switch::Level(preferences.new_game));
    }
}

/// The daily board's rules are not the player's choice.
fn take_the_rules_of_the_game(
    _: On<GameStarted>,
    board: Board,
    preferences: Res<Preferences>,
    mut rules: ResMut<NextRules>,
) {
    let is_daily = board.setup().daily.is_some();
    *rules = NextRules::of(if is_daily { preferences.new_game } else { Choice::of(board.setup()) });
}

fn ask_for_a_sprint(action: On<Action>, mut queue: ResMut<Queue>) {
    if let Action::Sprint(day) = *action {
        switch_to(&mut queue, Switch::Sprint(day));
    }
}

fn ask_for_a_retry(mut queue: ResMut<Queue>) {
    switch_to(&mut queue, Switch::Retry);
}

fn switch(switch: On<Switch>, board: Board, mut loader: GameLoader) {
    keep(&board, &mut loader.store);
    loader.notices.drop_the_remarks();
    match switch.event() {
        Switch::NewGame => {
            let mut setup = board.setup().again(loader.next_seed());
            setup.mode = *board.mode;
            give_up_for(setup, &board, &mut loader);
        }
        Switch::Retry => give_up_for(same_board(&board, &mut loader), &board, &mut loader),
        Switch::Level(choice) => give_up_for(choice.setup(loader.next_seed()), &board, &mut loader),
        &Switch::Sprint(day) => switch_to_daily(day, &board, &mut loader),
        Switch::Board(recording) if let Some(day) = loader.untried_sprint_in(recording) => {
            switch_to_daily(day, &board, &mut loader);
            loader.say_that_it_is_the_sprint(day);
        }
        Switch::Board(recording) => {
            set_aside(&board, &mut loader);
            loader.begin(*recording.clone(), SaveFrom::Now);
        }
        &Switch::Continue(id) => go_on_with(id, Pause::Paused, &board, &mut loader),
        &Switch::TakeBack(id) => go_on_with(id, Pause::Running, &board, &mut loader),
    }
}

/// Only the daily board can be tried again as new, and only if nothing of it was seen. Any other
/// could by then be open in another window too, as a game of its own.
fn same_board(board: &Board, loader: &mut GameLoader) -> Setup {
    let mut setup = board.recording().dealt_setup();
    let milestones = *board.milestones;
    if setup.daily.is_some() {
        setup.known |=
            milestones.has_opened() || milestones.has_used_test_mode || milestones.has_ended;
    } else if board.layout().is_some() {
        setup.known = true;
    } else if !setup.known {
        setup.seed = loader.next_seed();
    }
    setup.mode = *board.mode;
    setup
}

fn switch_to_daily(day: u32, board: &Board, loader: &mut GameLoader) {
    if loader.resume_the_race_on(day) {
        return;
    }
    let daily = code::daily(day);
    if board.is_under_way() && board.setup().daily == daily.daily {
        return loader.set_pause(Pause::Running);
    }
    let saved = loader.daily_under_way(&daily);
    set_aside(board, loader);
    match saved {
        Some(game) => loader.go_on_with(game),
        None => loader.begin(daily.into(), SaveFrom::Now),
    }
}

fn go_on_with(id: GameId, pause: Pause, board: &Board, loader: &mut GameLoader) {
    let Some(game) = loader.store.find_game(id) else {
        return loader.notices.remark(text!("game-ended-elsewhere"));
    };
    set_aside(board, loader);
    let recording = loader.store.go_on_with(game);
    loader.load(recording, pause);
}

fn give_up_for(setup: Setup, board: &Board, loader: &mut GameLoader) {
    if !board.phase().is_over() {
        loader.store.give_up(board);
    }
    loader.begin(setup.into(), SaveFrom::Now);
}

fn set_aside(board: &Board, loader: &mut GameLoader) {
    if !board.phase().is_over() && loader.store.set_aside(board.recording_until_now()).is_some() {
        loader.notices.remark(text!("game-is-set-aside"));
    }
}
