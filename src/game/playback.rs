//! Plays recorded moments through the same rules as live ones, each at its own time.

use akna_language::text;
use bevy_ecs::prelude::*;

use super::recorder::{Recorder, record};
use super::undo::History;
use super::*;

/// Bevy keeps a note of each removed component until the frame ends. This many are worth dropping.
const MANY_REMOVALS: usize = 100_000;

/// The moment is recorded again, and the stopwatch is left stopped.
pub(super) fn play_back(world: &mut World, moment: &Moment) {
    if matches!(moment.act, Act::Move(_)) && may_be_won_too_early(world) {
        world.resource_mut::<Milestones>().has_ended = false;
        turn::enter(world, Phase::Ready);
    }
    if !turn::phase(world).is_over() {
        world.resource_mut::<Stopwatch>().stop_at(moment.millis);
    }
    match moment.act {
        Act::Move(played) if turn::admit(world, played) && dealing::deal_for(world, played) => {
            turn::take_turn(world, played);
        }
        Act::Move(_) => record(world, Act::Wait),
        Act::Deal(ref deal) if dealing::fits_the_board(world, &deal.layout) => {
            dealing::accept(world, deal.clone());
        }
        Act::Deal(_) => {
            record(world, Act::Wait);
            world.write_message(Report::NotDealt(text!("deal-changes-a-number")));
        }
        Act::Pointer(_) | Act::Wait => record(world, moment.act.clone()),
    }
}

/// Keeps no news of the moments, so that memory is bounded by the board however many they are.
pub(super) fn play_back_quietly(world: &mut World, moments: &[Moment]) {
    let mut cells_closed = 0;
    for moment in moments {
        play_back(world, moment);
        world.resource_mut::<Messages<Report>>().clear();
        if world.resource::<History>().cells_closed >= cells_closed + MANY_REMOVALS {
            cells_closed = world.resource::<History>().cells_closed;
            world.clear_trackers();
        }
    }
}

/// A file of version 1 has its mines from the start, so flags that were set before the deal can
/// seem to win. A further move shows that the game went on, and is judged afresh.
fn may_be_won_too_early(world: &World) -> bool {
    let setup = world.resource::<Recorder>().setup();
    turn::phase(world) == Phase::Won
        && !world.resource::<Milestones>().has_opened()
        && setup.layout().is_some()
        && setup.spares_the_first_click()
        // Without mines, the deal makes no difference.
        && setup.level().mines() > 0
}
