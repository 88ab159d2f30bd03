//! Starts a game or a replay: spawns the cells, and plays back what a recording already holds.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::dealing::{self, MaySearch};
use super::history::History;
use super::one_shot::RunOneShot;
use super::recorder::Recorder;
use super::tape::Tape;
use super::turn::{CurrentMove, MoveOrigin};
use super::*;

pub(super) fn start(recording: Recording, commands: &mut Commands) {
    let is_dealt = recording.last_deal().is_some();
    commands.run_with(clear_the_board, recording.setup);
    if !is_dealt {
        commands.run_with(dealing::deal_if_due, MaySearch::No);
    }
    commands.queue(playback::play_back_quietly(recording.moments));
    // A search comes last, because the moments may tell that Test mode gave it up.
    commands.run_with(dealing::deal_if_due, MaySearch::Yes);
    commands.run(announce);
}

/// The board stands at the start of the recording, for the tape to seek in.
pub(super) fn watch(recording: Arc<Recording>, commands: &mut Commands) {
    commands.run_with(clear_the_board, recording.setup.clone());
    commands.insert_resource(Tape::of(recording));
    commands.run(announce);
}

/// An untouched board, with the mines that its setup brings.
fn clear_the_board(
    In(setup): In<Setup>,
    mut stopwatch: ResMut<Stopwatch>,
    mut revision: ResMut<Revision>,
    mut commands: Commands,
) {
    let (grid, is_dealt) = (setup.grid(), setup.deal().is_some());
    stopwatch.reset();
    revision.note_new_numbers();

    // Every resource is inserted before the cells: `bulk.rs` tells why.
    commands.insert_resource(CurrentMove { played: Move::Assist, origin: MoveOrigin::Rules });
    commands.insert_resource(Tally {
        remaining: setup.level().safe_cells(),
        mines_left: setup.level().mines() as i64,
        turn: 1,
        assisted: setup.known || setup.mode == Mode::Test,
    });
    commands.insert_resource(Milestones::at_the_start(setup.mode));
    commands.insert_resource(setup.mode);
    commands.insert_resource(Recorder::new(setup));
    commands.insert_resource(History::default());
    commands.insert_resource(dealing::NoGuessSearch::default());
    commands.insert_resource(fair_play::PendingRuling::default());
    commands.insert_resource(fair_play::ProvedSafe::default());
    commands.insert_resource(Tape::default());
    commands.queue(bulk::respawn_cells(grid));

    Phase::Ready.enter(&mut commands);
    if is_dealt {
        commands.run(mines::lay);
    }
}

fn announce(mut reports: ResMut<Messages<Report>>, mut commands: Commands) {
    // A view that draws the whole board needs no news from before.
    reports.clear();
    reports.write(Report::Started);
    commands.trigger(GameStarted);
    commands.run_schedule(StateTransition);
}
