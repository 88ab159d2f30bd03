//! Watching the solver play: it follows its own hints, one move at a time.

use std::time::Duration;

use bevy::prelude::*;

use super::Advice;
use super::counsel::next_step;
use crate::game::{Board, Move, Phase};
use crate::solver::Hint;
use crate::window::session::{Attention, Play};
use crate::window::sleep::{Alarm, Clock};

const SPEEDS: [f32; 5] = [1.0, 4.0, 16.0, 0.25, 0.5];
/// Between two moves at speed 1.
const PACE: Duration = Duration::from_millis(300);

/// Exists while the solver plays.
#[derive(Resource, Default)]
pub struct Autopilot {
    speed: usize,
    last_move: Duration,
}

impl Autopilot {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }
}

pub fn switch_autopilot(
    mut commands: Commands,
    autopilot: Option<Res<Autopilot>>,
    attention: Attention,
    board: Board,
) {
    if autopilot.is_some() {
        commands.remove_resource::<Autopilot>();
    } else if attention.is_live() && matches!(board.phase(), Phase::Ready | Phase::Playing) {
        commands.trigger(Play(Move::Assist));
        commands.init_resource::<Autopilot>();
    }
}

pub fn next_speed(mut autopilot: If<ResMut<Autopilot>>) {
    autopilot.speed = (autopilot.speed + 1) % SPEEDS.len();
}

pub(super) fn play(
    mut commands: Commands,
    mut autopilot: If<ResMut<Autopilot>>,
    mut alarm: ResMut<Alarm>,
    advice: Res<Advice>,
    clock: Res<Clock>,
    attention: Attention,
    board: Board,
) {
    if board.phase().is_over() {
        return commands.remove_resource::<Autopilot>();
    }
    if !attention.is_on_the_game() {
        return;
    }
    let due = autopilot.last_move + PACE.div_f32(autopilot.speed());
    alarm.wake_at(due);
    let Some(analysis) = advice.analysis().filter(|_| clock.now() >= due) else { return };
    autopilot.last_move = clock.now();

    let Some(step) = next_step(analysis, &board) else {
        return commands.remove_resource::<Autopilot>();
    };
    let (cell, is_mine) = match step {
        Hint::Start { cell } | Hint::Guess { cell, .. } => (cell, false),
        Hint::Step(proof) | Hint::WrongFlag(proof) => (proof.cell, proof.is_mine),
    };
    commands.trigger(Play(match (is_mine, board.is_flagged(cell)) {
        (true, _) => Move::Flag(cell),
        (false, true) => Move::Unflag(cell),
        (false, false) => Move::Open(cell),
    }));
    alarm.stay_awake();
}
