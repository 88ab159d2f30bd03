//! Watching the solver play: it follows its own hints, one move at a time.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Board, GameStarted, Move, Phase, Queue};
use akna_platform::{Clock, RedrawSchedule};
use bevy::prelude::*;

use crate::action::{Action, on};
use crate::advice::{Advice, AdviceRequest};
use crate::board::Viewport;
use crate::frame::FrameSystems;
use crate::session::{Clicking, Pause, Play, Showing};

const SPEEDS: [f32; 5] = [1.0, 4.0, 16.0, 0.25, 0.5];
/// The time between two moves at speed 1.
const PACE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let solver_plays = || in_state(Pilot::Solver).and_then(in_state(Pause::Running));
    let search_is_given_up = OnTransition { exited: Phase::Dealing, entered: Phase::Ready };
    app.init_state::<Pilot>()
        .init_resource::<Autopilot>()
        .add_observer(on(Action::WatchSolver, switch_pilot).run_if(in_state(Showing::Live)))
        .add_observer(on(Action::Speed, next_speed).run_if(in_state(Pilot::Solver)))
        .add_observer(follow_the_solver)
        .add_observer(make_a_move.run_if(solver_plays()))
        .add_observer(|_: On<GameStarted>, pilot: ResMut<NextState<Pilot>>| hand_back(pilot))
        .add_systems(OnEnter(Pilot::Solver), |mut clicking: ResMut<NextState<Clicking>>| {
            clicking.set(Clicking::Plays);
        })
        .add_systems(OnExit(Pilot::Solver), forget_its_step)
        // A player who asks a question takes the game back.
        .add_observer(on(Action::Hint, hand_back))
        .add_observer(on(Action::AskAboutACell, hand_back))
        .add_systems(OnEnter(Phase::Won), hand_back)
        .add_systems(OnEnter(Phase::Lost), hand_back)
        .add_systems(search_is_given_up, hand_back.run_if(|board: Board| board.layout().is_none()))
        .add_systems(
            Update,
            keep_the_pace
                .run_if(solver_plays())
                .run_if(not(in_state(Phase::Dealing)))
                .in_set(FrameSystems::Autopilot),
        );
}

/// Who makes the moves.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pilot {
    #[default]
    Player,
    Solver,
}

#[derive(Resource, Default)]
pub struct Autopilot {
    speed: usize,
    last_move: Duration,
    /// From the last analysis. On a large board the next takes many frames, and these bridge them.
    proved_safe: Vec<Position>,
    /// When those were proved. After an undo the numbers that proved them may be hidden again.
    cells_closed: usize,
    has_moved: bool,
}

#[derive(Event)]
struct SolverMoveIsDue;

#[derive(Event)]
struct SolverGoesTo(Position);

impl Autopilot {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    fn next_proved_safe(&mut self, board: &Board) -> Option<Position> {
        if self.cells_closed != board.cells_closed() {
            self.proved_safe.clear();
        }
        while self.proved_safe.pop_if(|&mut cell| board.number(cell).is_some()).is_some() {}
        self.proved_safe.last().copied()
    }
}

fn switch_pilot(
    board: Board,
    pilot: Res<State<Pilot>>,
    mut next_pilot: ResMut<NextState<Pilot>>,
    mut autopilot: ResMut<Autopilot>,
    mut queue: ResMut<Queue>,
) {
    if *pilot == Pilot::Solver {
        next_pilot.set(Pilot::Player);
    } else if matches!(board.phase(), Phase::Ready | Phase::Playing) {
        next_pilot.set(Pilot::Solver);
        *autopilot = Autopilot::default();
        queue.trigger(Play(Move::Assist));
    }
}

fn hand_back(mut pilot: ResMut<NextState<Pilot>>) {
    pilot.set(Pilot::Player);
}

fn forget_its_step(mut advice: ResMut<Advice>) {
    if advice.is_about(&AdviceRequest::SolversStep) {
        advice.put_away();
    }
}

fn next_speed(mut autopilot: ResMut<Autopilot>) {
    autopilot.speed = (autopilot.speed + 1) % SPEEDS.len();
}

fn keep_the_pace(
    autopilot: Res<Autopilot>,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
    mut queue: ResMut<Queue>,
) {
    let due = autopilot.last_move + PACE.div_f32(autopilot.speed());
    redraw.wake_at(due);
    if clock.now() >= due {
        queue.trigger(SolverMoveIsDue);
    }
}

pub(super) fn ask_for_the_next_step(mut advice: ResMut<Advice>, board: Board) {
    if !board.phase().is_over() && !advice.is_about(&AdviceRequest::SolversStep) {
        advice.ask(AdviceRequest::SolversStep);
    }
}

fn make_a_move(
    _: On<SolverMoveIsDue>,
    board: Board,
    clock: Res<Clock>,
    mut advice: ResMut<Advice>,
    mut autopilot: ResMut<Autopilot>,
    mut next_pilot: ResMut<NextState<Pilot>>,
    mut queue: ResMut<Queue>,
) {
    advice.follow(&board);
    if let Some(analysis) = advice.analysis() {
        autopilot.proved_safe.clone_from(&analysis.safe);
        autopilot.cells_closed = board.cells_closed();
    }
    let played = match advice.answer().filter(|_| advice.is_about(&AdviceRequest::SolversStep)) {
        Some(answer) => match answer.first_move(|cell| board.is_flagged(cell)) {
            Some((_, played)) => played,
            None => return next_pilot.set(Pilot::Player),
        },
        None => match autopilot.next_proved_safe(&board) {
            Some(cell) if board.is_flagged(cell) => Move::Unflag(cell),
            Some(cell) => Move::Open(cell),
            None => return,
        },
    };

    autopilot.last_move = clock.now();
    played.position().into_iter().for_each(|cell| queue.trigger(SolverGoesTo(cell)));
    queue.trigger(Play(played));
}

/// Only the first move zooms in, so that the player can go back to the whole board.
fn follow_the_solver(
    goal: On<SolverGoesTo>,
    mut autopilot: ResMut<Autopilot>,
    mut viewport: ResMut<Viewport>,
) {
    if std::mem::replace(&mut autopilot.has_moved, true) {
        viewport.pan_to(goal.0);
    } else {
        viewport.bring_into_view(goal.0);
    }
}
