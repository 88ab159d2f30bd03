//! Takes one move: it is recorded, and settled by the `Turn` schedule.

use akna_field::Grid;
use akna_language::{Text, text};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use bevy_state::prelude::*;

use super::recorder::Recorder;
use super::{Act, Mode, Move, Phase, Stopwatch, Tally};

/// Runs once for each move, so that a move is settled before the next one is read.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn;

/// The move that the `Turn` schedule is settling.
#[derive(Resource)]
pub(super) struct CurrentMove {
    pub played: Move,
    pub origin: MoveOrigin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveOrigin {
    /// Only such a move runs the stopwatch, and only its ending is news.
    Player,
    Recording,
    /// The rules themselves leave Test mode when they find no board.
    Rules,
    /// The opposite of a recorded move, by which a replay steps back. It is not recorded.
    StepBack,
}

/// Whether the move gets a turn at all.
pub(super) fn check(played: Move, phase: Phase, grid: Grid) -> Result<(), Text> {
    let Some(position) = played.position() else { return Ok(()) };
    if phase.is_over() {
        return Err(text!("game-is-over"));
    }
    grid.check(position).map(drop)
}

/// A move that changes no cell gets its turn too: Test mode may have dealt the mines under the
/// player's flags, and so won the game.
pub(super) fn take(played: Move, origin: MoveOrigin, commands: &mut Commands) {
    commands.insert_resource(CurrentMove { played, origin });
    commands.run_schedule(Turn);
}

/// Records the move, and what it means for the mode and for a record.
pub(super) fn record(
    current: Res<CurrentMove>,
    phase: Res<State<Phase>>,
    stopwatch: Res<Stopwatch>,
    mut recorder: ResMut<Recorder>,
    mut mode: ResMut<Mode>,
    mut tally: ResMut<Tally>,
) {
    if current.origin == MoveOrigin::StepBack {
        return;
    }
    recorder.record(stopwatch.millis(), Act::Move(current.played));
    if let Move::SetMode(new_mode) = current.played {
        *mode = new_mode;
    }
    // Looking at a finished board does not spoil its result.
    if matches!(current.played, Move::SetMode(Mode::Test) | Move::Assist) && !phase.is_over() {
        tally.assisted = true;
    }
}
