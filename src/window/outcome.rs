//! The end of a game: its measures, and its record.

use bevy::prelude::*;

use super::saving::Store;
use super::session::Attention;
use crate::formats::measures::Measures;
use crate::game::{Board, Phase, Stopwatch};
use crate::storage::{Record, summarise};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outcome>()
        .add_systems(OnEnter(Phase::Won), conclude)
        .add_systems(OnEnter(Phase::Lost), conclude);
}

/// Of the game that ended last.
#[derive(Resource, Default)]
pub struct Outcome {
    pub measures: Measures,
    /// It beat an earlier best time.
    pub is_best: bool,
}

/// A game that is given up counts as not won, or restarting would keep any streak alive.
pub fn abandon(world: &mut World) {
    if *world.resource::<State<Phase>>() == Phase::Playing {
        world.run_system_cached(conclude).ok();
    }
}

fn conclude(
    board: Board,
    stopwatch: Res<Stopwatch>,
    attention: Attention,
    mut store: ResMut<Store>,
    mut outcome: ResMut<Outcome>,
) {
    let measures = Measures::of_board(&board, stopwatch.game_millis());
    *outcome = Outcome { measures, is_best: false };
    if !attention.is_live() {
        return;
    }
    let record = Record::new(board.setup(), measures, board.tally.assisted);
    if record.is_won() && !record.assisted {
        let summary = summarise(&store.records()).remove(&record.kind()).unwrap_or_default();
        outcome.is_best =
            summary.best.first().is_some_and(|best| measures.millis < best.measures.millis);
    }
    store.add_record(record, &board.recording);
}
