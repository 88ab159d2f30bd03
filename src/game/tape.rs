//! A recording on the board that goes both ways. A step back costs what the step did.

use std::cmp::Ordering;
use std::sync::Arc;

use akna_solver::Progress;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::history::History;
use super::one_shot::{RunOneShot, run_now};
use super::recorder::Recorder;
use super::turn::{self, MoveOrigin};
use super::*;

#[derive(Resource, Default)]
pub(super) struct Tape {
    recording: Option<Arc<Recording>>,
    /// One for each recorded move on the board, oldest first.
    before_each_move: Vec<Checkpoint>,
}

impl Tape {
    pub fn of(recording: Arc<Recording>) -> Self {
        Self { recording: Some(recording), before_each_move: Vec::new() }
    }
}

/// How the game stood before a move, apart from its cells.
struct Checkpoint {
    moves_standing: usize,
    last_move: Option<Move>,
    tally: Tally,
    milestones: Milestones,
    mode: Mode,
    phase: Phase,
}

#[derive(SystemParam)]
struct Standing<'w> {
    history: Res<'w, History>,
    tally: Res<'w, Tally>,
    milestones: Res<'w, Milestones>,
    mode: Res<'w, Mode>,
    phase: Res<'w, State<Phase>>,
}

impl Standing<'_> {
    fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            moves_standing: self.history.len(),
            last_move: self.history.last_move(),
            tally: *self.tally,
            milestones: *self.milestones,
            mode: *self.mode,
            phase: **self.phase,
        }
    }
}

/// The viewer orders a seek each frame until the board is there, so the task is not kept.
pub(super) fn seek(moments: usize, millis: u32) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let Some(recording) = &world.resource::<Tape>().recording else { return };
        let wanted = moments.min(recording.moments.len());
        let deadline = world.resource::<FrameBudget>().deadline();
        Task::in_steps(move |world| run_now(world, step_towards, wanted))
            .work_with(world, deadline);
        run_now(world, set_the_time, (wanted, millis));
    }
}

fn step_towards(
    In(wanted): In<usize>,
    standing: Standing,
    mut tape: ResMut<Tape>,
    mut recorder: ResMut<Recorder>,
    mut commands: Commands,
) -> Progress<()> {
    let Tape { recording: Some(recording), before_each_move } = &mut *tape else {
        return Progress::Done(());
    };
    let played = recorder.recording().moments.len();
    match played.cmp(&wanted) {
        Ordering::Equal => return Progress::Done(()),
        Ordering::Less => {
            let moment = &recording.moments[played];
            if moment.played().is_some() {
                before_each_move.push(standing.checkpoint());
            }
            playback::play_back(moment.clone(), &mut commands);
        }
        Ordering::Greater => {
            recorder.forget_last();
            match recording.moments[played - 1].act {
                Act::Move(_) => {
                    if let Some(before) = before_each_move.pop() {
                        take_the_move_back(before, &standing.history, &mut commands);
                    }
                }
                Act::Deal(_) => commands.run(mines::lay),
                Act::Pointer(_) | Act::Wait => {}
            }
        }
    }
    Progress::Working(played.min(wanted) as f32 / played.max(wanted) as f32)
}

fn take_the_move_back(before: Checkpoint, history: &History, commands: &mut Commands) {
    // The move that puts the cells back, if any changed: an undo, or what an undo took back.
    let opposite = match history.len().cmp(&before.moves_standing) {
        Ordering::Greater => Some(Move::Undo),
        Ordering::Less => before.last_move,
        Ordering::Equal => None,
    };
    if let Some(opposite) = opposite {
        turn::take(opposite, MoveOrigin::StepBack, commands);
    }
    commands.run_with(restore, before);
}

fn restore(In(before): In<Checkpoint>, phase: Res<State<Phase>>, mut commands: Commands) {
    commands.insert_resource(before.tally);
    commands.insert_resource(before.milestones);
    commands.insert_resource(before.mode);
    if *phase != before.phase {
        before.phase.enter(&mut commands);
    }
}

/// Between two moments the timer runs on to `millis`.
fn set_the_time(
    In((wanted, millis)): In<(usize, u32)>,
    recorder: Res<Recorder>,
    phase: Res<State<Phase>>,
    mut stopwatch: ResMut<Stopwatch>,
) {
    let played = recorder.recording();
    let is_running = played.moments.len() == wanted && !phase.is_over();
    stopwatch.stop_at(if is_running { millis } else { played.millis() });
}
