//! Takes the moves one at a time: each is recorded, and settled by the `Turn` schedule.

use bevy_ecs::prelude::*;
use bevy_state::state::StateTransition;

use super::*;
use crate::language::{Text, text};

/// The move that the `Turn` schedule is settling.
#[derive(Resource)]
pub(super) struct Current {
    pub played: Move,
    pub millis: u32,
}

/// Settles every move written so far. The rules are their only reader, so they drain the queue.
pub fn take_turns(world: &mut World) {
    let waiting = dealing::work(world);
    let moves: Vec<Move> = world.resource_mut::<Messages<Move>>().drain().collect();
    for played in waiting.into_iter().chain(moves) {
        take_live_turn(world, played);
        if world.get_resource::<Dealing>().is_some_and(Dealing::is_new)
            && let Some(waiting) = dealing::work(world)
        {
            take_live_turn(world, waiting);
        }
    }
}

fn take_live_turn(world: &mut World, played: Move) {
    take_turn(world, played);
    if !matches!(phase(world), Phase::Won | Phase::Lost | Phase::Dealing) {
        world.resource_mut::<Stopwatch>().run();
    }
}

pub(super) fn take_turn(world: &mut World, played: Move) {
    if let Err(reason) = admit(world, played) {
        world.write_message(Report::Refused(reason));
        return;
    }
    if !dealing::is_ready_for(world, played) {
        return;
    }
    let millis = world.resource::<Stopwatch>().millis();
    world.resource_mut::<Recording>().moments.push(Moment { millis, act: Act::Move(played) });

    match played {
        Move::SetMode(mode) => {
            world.insert_resource(mode);
            if mode == Mode::Test {
                assist(world);
            }
        }
        Move::Assist => assist(world),
        _ => {}
    }
    // Any move is judged: Test mode may have dealt the mines under the player's flags.
    world.insert_resource(Current { played, millis });
    world.run_schedule(Turn);
    apply_transition(world);
}

fn admit(world: &World, played: Move) -> Result<(), Text> {
    let Some(position) = played.position() else { return Ok(()) };
    if phase(world).is_over() {
        return Err(text!("game-is-over"));
    }
    world.resource::<CellIndex>().grid.check(position).map(drop)
}

/// Looking at a finished board does not spoil its result.
fn assist(world: &mut World) {
    if !phase(world).is_over() {
        world.resource_mut::<Tally>().assisted = true;
    }
}

fn phase(world: &World) -> Phase {
    **world.resource::<State<Phase>>()
}

pub(super) fn enter(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
    apply_transition(world);
}

/// Bevy would wait for the next frame, in which the next move of this one has long been read.
fn apply_transition(world: &mut World) {
    if !matches!(world.resource::<NextState<Phase>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
