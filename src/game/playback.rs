//! Plays recorded moments through the same rules as live ones, each at its own time.

use akna_language::text;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::dealing::Dealer;
use super::history::History;
use super::one_shot::RunOneShot;
use super::recorder::{self, Recorder};
use super::turn::{self, MoveOrigin};
use super::*;

/// Bevy keeps a note of each removed component until the frame ends. This many are worth dropping.
const MANY_REMOVALS: usize = 100_000;

/// The moment is recorded again, and the stopwatch is left stopped.
pub(super) fn play_back(Moment { millis, act }: Moment, commands: &mut Commands) {
    match act {
        Act::Move(played) => commands.run_with(play_the_move, (millis, played)),
        Act::Deal(deal) => commands.run_with(lay_the_deal, (millis, deal)),
        Act::Pointer(_) | Act::Wait => commands.run_with(let_time_pass, (millis, act)),
    }
}

/// Keeps no news of the moments, so that memory is bounded by the board however many they are.
pub(super) fn play_back_quietly(moments: Vec<Moment>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let mut cells_closed = 0;
        for moment in moments {
            play_back(moment, &mut world.commands());
            world.flush();
            world.resource_mut::<Messages<Report>>().clear();
            if world.resource::<History>().cells_closed >= cells_closed + MANY_REMOVALS {
                cells_closed = world.resource::<History>().cells_closed;
                world.clear_trackers();
            }
        }
    }
}

#[derive(SystemParam)]
struct PlaybackClock<'w> {
    phase: Res<'w, State<Phase>>,
    stopwatch: ResMut<'w, Stopwatch>,
}

impl PlaybackClock<'_> {
    /// A game that is over keeps its time.
    fn go_to(&mut self, millis: u32) {
        if !self.phase.is_over() {
            self.stopwatch.stop_at(millis);
        }
    }
}

fn play_the_move(
    In((millis, played)): In<(u32, Move)>,
    mut clock: PlaybackClock,
    mut milestones: ResMut<Milestones>,
    mut dealer: Dealer,
) {
    if may_be_won_too_early(**clock.phase, &milestones, dealer.setup()) {
        milestones.has_ended = false;
        Phase::Ready.enter(&mut dealer.commands);
        return dealer.commands.run_with(play_the_move, (millis, played));
    }
    clock.go_to(millis);

    if let Err(reason) = turn::check(played, **clock.phase, dealer.setup().grid()) {
        dealer.commands.write_message(Report::Refused(reason));
        return dealer.commands.run_with(recorder::record, Act::Wait);
    }
    // A recording may have only a seed, and its later moments cannot wait for another frame.
    dealer.deal_if_needed_by(played);
    if !dealer.is_searching() || dealer.search_until(Deadline::NEVER).is_some() {
        turn::take(played, MoveOrigin::Recording, &mut dealer.commands);
    } else {
        dealer.commands.run_with(recorder::record, Act::Wait);
    }
}

/// Only a damaged file has a deal that would change what is shown.
fn lay_the_deal(
    In((millis, deal)): In<(u32, Deal)>,
    mut clock: PlaybackClock,
    shown: Query<(&Cell, &Count), With<Revealed>>,
    mut commands: Commands,
) {
    clock.go_to(millis);
    let fits = |(cell, count): (&Cell, &Count)| deal.layout.number(cell.0) == Some(count.0);
    if *clock.phase != Phase::Lost && shown.iter().all(fits) {
        mines::accept(deal, &mut commands);
    } else {
        commands.run_with(recorder::record, Act::Wait);
        commands.write_message(Report::NotDealt(text!("deal-changes-a-number")));
    }
}

fn let_time_pass(
    In((millis, act)): In<(u32, Act)>,
    mut clock: PlaybackClock,
    mut recorder: ResMut<Recorder>,
) {
    clock.go_to(millis);
    recorder.record(clock.stopwatch.millis(), act);
}

/// A file of version 1 has its mines from the start, so flags that were set before the deal can
/// seem to win. A further move shows that the game went on, and is judged afresh.
fn may_be_won_too_early(phase: Phase, milestones: &Milestones, setup: &Setup) -> bool {
    phase == Phase::Won
        && !milestones.has_opened()
        && setup.layout().is_some()
        && setup.spares_the_first_click()
        // Without mines, the deal makes no difference.
        && setup.level().mines() > 0
}
