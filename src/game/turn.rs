//! Takes one move: it is recorded, and settled by the `Turn` schedule.

use akna_language::{Text, text};
use bevy_ecs::prelude::*;

use super::*;

/// The move that the `Turn` schedule is settling.
#[derive(Resource)]
pub(super) struct CurrentMove {
    pub played: Move,
    pub millis: u32,
}

pub(super) fn play_live(world: &mut World, played: Move) {
    if admit(world, played) && dealing::is_ready_for(world, played) {
        fair_play::play(world, played);
    }
}

/// Only a live move runs the stopwatch, and only its ending is news.
pub(super) fn take_live_turn(world: &mut World, played: Move) {
    let had_ended = world.resource::<Milestones>().has_ended;
    take_turn(world, played);
    if !phase(world).is_over() {
        world.resource_mut::<Stopwatch>().run();
    } else if !had_ended {
        world.trigger(GameEnded);
        world.flush();
    }
}

/// Whether the move gets a turn at all. If not, that is reported.
pub(super) fn admit(world: &mut World, played: Move) -> bool {
    let Err(reason) = check(world, played) else { return true };
    world.write_message(Report::Refused(reason));
    false
}

fn check(world: &World, played: Move) -> Result<(), Text> {
    let Some(position) = played.position() else { return Ok(()) };
    if phase(world).is_over() {
        return Err(text!("game-is-over"));
    }
    world.resource::<CellIndex>().grid.check(position).map(drop)
}

pub(super) fn take_turn(world: &mut World, played: Move) {
    recorder::record(world, Act::Move(played));
    if let Move::SetMode(mode) = played {
        world.insert_resource(mode);
    }
    // Looking at a finished board does not spoil its result.
    if matches!(played, Move::SetMode(Mode::Test) | Move::Assist) && !phase(world).is_over() {
        world.resource_mut::<Tally>().assisted = true;
    }
    // Any move is judged: Test mode may have dealt the mines under the player's flags.
    settle(world, played);
}

/// Runs the rules' systems on a move.
pub(super) fn settle(world: &mut World, played: Move) {
    let millis = world.resource::<Stopwatch>().millis();
    world.insert_resource(CurrentMove { played, millis });
    world.run_schedule(Turn);
    if !matches!(world.resource::<NextState<Phase>>(), NextState::Unchanged) {
        queue::apply_states(world);
    }
}

pub(super) fn phase(world: &World) -> Phase {
    **world.resource::<State<Phase>>()
}

pub(super) fn enter(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
    queue::apply_states(world);
}
