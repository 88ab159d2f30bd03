//! A race against the game in a friend's link, or a first game to send. It borrows the board and
//! has a file of its own, so it touches neither the records nor the player's own game.

mod bars;
mod cards;
mod entering;
mod keeping;
mod screen;

use std::time::Duration;

use akna_clicks::measures::solved_on;
use akna_game::{Board, FrameBudget, Move, Order, Queue, Revision};
use akna_language::text;
use akna_platform::{Clock, ForgetChallengeLink, RedrawSchedule};
use akna_storage::RaceFile;
use bevy::prelude::*;

use crate::action::Action;
use crate::challenges::{ComparedGames, Comparison, OfferChallenge, Racer};
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::notices::Notices;
use crate::preferences::KeyName;
use crate::session::{Play, Showing};
use crate::shell::ShellApp;

/// How often the rival's bar moves on.
const TIME_BETWEEN_PICTURES: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Race);
    let leave = |mut commands: Commands| {
        commands.remove_resource::<Race>();
        commands.trigger(ForgetChallengeLink);
    };
    app.add_mode(Showing::Race, screen::fill_the_plan, || {})
        .add_plugins(entering::plugin)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(play.run_if(is_active()))
        .add_observer(keeping::start.run_if(is_active()))
        .add_systems(OnExit(Showing::Race), (keeping::put_the_race_by, leave).chain())
        .add_systems(
            Update,
            keeping::follow_other_windows.run_if(is_active()).in_set(FrameSystems::Replay),
        )
        .add_systems(
            Update,
            (keeping::keep, go_on).chain().run_if(is_active()).in_set(FrameSystems::Background),
        );
}

/// It exists while a race has the board.
#[derive(Resource)]
struct Race {
    /// `None` where the player goes first.
    rival: Option<Racer>,
    stage: RaceStage,
    /// `None` until the mines are laid.
    file: Option<RaceFile>,
    /// The solved 3BV of the game on the board, and the position that it was counted in.
    solved: (usize, Revision),
}

enum RaceStage {
    Invited,
    /// The board is that of this day's Sprint, which the player has begun. That game will be the race.
    SprintFirst(u32),
    Running,
    /// With the player's own game.
    Over(Box<Racer>),
}

/// Opens the marked cell, or where there is none, this one.
#[derive(Event)]
struct StartTheRace(Option<akna_field::Position>);

impl Race {
    fn comparison(&self) -> Option<Comparison> {
        let (RaceStage::Over(own), Some(rival)) = (&self.stage, &self.rival) else { return None };
        let (grid, paces) =
            (own.challenge.recording().setup.grid(), [own.pace()?.clone(), rival.pace()?.clone()]);
        Some(Comparison { grid, rival_name: rival.name(), paces })
    }
}

fn go_on(
    mut race: ResMut<Race>,
    mut compared: ResMut<ComparedGames>,
    board: Board,
    (clock, budget, redraw): (Res<Clock>, Res<FrameBudget>, Res<RedrawSchedule>),
) {
    let Race { rival, stage, solved, .. } = &mut *race;
    let own = if let RaceStage::Over(own) = stage { Some(&mut **own) } else { None };
    for racer in rival.iter_mut().chain(own) {
        if racer.work(budget.deadline()) {
            redraw.stay_awake();
        }
    }
    if !solved.1.has_the_numbers_of(*board.revision) {
        *solved = (solved_on(&board).map_or(0, |it| it.count()), *board.revision);
    }
    if board.stopwatch.is_running() {
        redraw.wake_at(clock.now() + TIME_BETWEEN_PICTURES);
    }
    compared.0 = race.comparison();
}

fn play(play: On<Play>, race: Res<Race>, mut queue: ResMut<Queue>) {
    match (&race.stage, play.0) {
        (RaceStage::Invited, Move::Open(cell) | Move::OpenOnly(cell)) => {
            queue.trigger(StartTheRace(Some(cell)))
        }
        (RaceStage::Running, played) if played.position().is_some() => {
            queue.push(Order::Play(played))
        }
        _ => {}
    }
}

fn act_on_a_key(key: On<BoardKey>, race: Res<Race>, board: Board, mut queue: ResMut<Queue>) {
    let can_begin = matches!(race.stage, RaceStage::Invited) && board.start().is_some();
    let to_begin = [(KeyName::Space, Action::Begin), (KeyName::Enter, Action::Begin)];
    if let Some(action) = key.action_on_a_lent_board(if can_begin { &to_begin } else { &[] }) {
        queue.trigger(action);
    }
}

fn act(
    action: On<Action>,
    race: Res<Race>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
) {
    match (*action, &race.stage) {
        (Action::Begin, RaceStage::Invited) => queue.trigger(StartTheRace(None)),
        (Action::SendChallenge, RaceStage::Over(own)) => {
            queue.trigger(OfferChallenge { challenge: own.challenge.clone(), is_own: true });
        }
        (action, _) if action == Action::Undo || action.asks_for_help() => {
            notices.remark(text!("no-help-in-a-contest"));
        }
        _ => {}
    }
}
