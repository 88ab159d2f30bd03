//! A recording on the board that goes both ways. A step back costs what the step did.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::recorder::Recorder;
use super::undo::History;
use super::*;

#[derive(Resource, Default)]
pub(super) struct Tape {
    recording: Option<Arc<Recording>>,
    /// One for each recorded move on the board, oldest first.
    ways_back: Vec<WayBack>,
}

/// How to return to the state before a move.
struct WayBack {
    /// The move that puts the cells back, if any changed: an undo, or what an undo took back.
    opposite: Option<Move>,
    tally: Tally,
    milestones: Milestones,
    mode: Mode,
    phase: Phase,
}

pub(super) fn insert(world: &mut World, recording: Arc<Recording>) {
    start::clear_the_board(world, recording.setup.clone());
    world.resource_mut::<Tape>().recording = Some(recording);
    start::announce(world);
}

pub(super) fn seek(world: &mut World, wanted: usize, millis: u32) {
    let Some(recording) = world.resource::<Tape>().recording.clone() else { return };
    let wanted = wanted.min(recording.moments.len());
    let played = |world: &World| world.resource::<Recorder>().recording().moments.len();

    let is_used_up = world.resource::<SliceBudget>().begin();
    while played(world) != wanted {
        if played(world) < wanted {
            step_on(world, &recording.moments[played(world)]);
        } else {
            step_back(world, &recording.moments[played(world) - 1]);
        }
        if is_used_up() {
            break;
        }
    }

    let is_running = played(world) == wanted && !turn::phase(world).is_over();
    let last_moment = world.resource::<Recorder>().recording().millis();
    world.resource_mut::<Stopwatch>().stop_at(if is_running { millis } else { last_moment });
}

fn step_on(world: &mut World, moment: &Moment) {
    if !matches!(moment.act, Act::Move(_)) {
        return playback::play_back(world, moment);
    }
    let mut way_back = WayBack {
        opposite: None,
        tally: *world.resource(),
        milestones: *world.resource(),
        mode: *world.resource(),
        phase: turn::phase(world),
    };
    let history = world.resource::<History>();
    let (changes_before, last_move) = (history.len(), history.last_move());

    playback::play_back(world, moment);

    way_back.opposite = match world.resource::<History>().len().cmp(&changes_before) {
        std::cmp::Ordering::Greater => Some(Move::Undo),
        std::cmp::Ordering::Less => last_move,
        std::cmp::Ordering::Equal => None,
    };
    world.resource_mut::<Tape>().ways_back.push(way_back);
}

fn step_back(world: &mut World, moment: &Moment) {
    world.resource_mut::<Recorder>().forget_last();
    match moment.act {
        Act::Move(_) => take_back_move(world),
        Act::Deal(_) => dealing::lay_mines(world),
        Act::Pointer(_) | Act::Wait => {}
    }
}

fn take_back_move(world: &mut World) {
    let Some(way_back) = world.resource_mut::<Tape>().ways_back.pop() else { return };
    if let Some(opposite) = way_back.opposite {
        turn::settle(world, opposite);
    }
    world.insert_resource(way_back.tally);
    world.insert_resource(way_back.milestones);
    world.insert_resource(way_back.mode);
    if turn::phase(world) != way_back.phase {
        turn::enter(world, way_back.phase);
    }
}
