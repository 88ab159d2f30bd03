//! The end of a game: its measures, and its record.

use bevy::prelude::*;

use super::Showing;
use crate::formats::measures::Measures;
use crate::game::{Board, GameEnded, Phase};
use crate::storage::{Record, summarise};
use crate::window::frame::FrameSystems;
use crate::window::platform::Store;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outcome>()
        .add_observer(record.run_if(in_state(Showing::Live)))
        .add_systems(OnExit(Phase::Won), forget)
        .add_systems(OnExit(Phase::Lost), forget)
        .add_systems(Update, measure.in_set(FrameSystems::Session));
}

#[derive(Resource, Default)]
pub struct Outcome {
    /// Of the game or replay on the board, while that is over.
    pub measures: Option<Measures>,
    /// It beat an earlier best time.
    pub is_best: bool,
}

fn record(_: On<GameEnded>, board: Board, mut store: ResMut<Store>, mut outcome: ResMut<Outcome>) {
    let record = Record::of_board(&board);
    let is_best = record.is_won() && !record.assisted && beats_the_best(&record, &mut store);
    *outcome = Outcome { measures: Some(record.measures), is_best };
    store.record_game(record, board.recording());
}

fn beats_the_best(record: &Record, store: &mut Store) -> bool {
    let summary = summarise(&store.records()).remove(&record.kind()).unwrap_or_default();
    summary.best.first().is_some_and(|best| record.measures.millis < best.measures.millis)
}

fn forget(mut outcome: ResMut<Outcome>) {
    *outcome = Outcome::default();
}

/// For an ending that makes no record: a replay's, or one after an undo.
fn measure(board: Board, mut outcome: ResMut<Outcome>) {
    if board.phase().is_over() && outcome.measures.is_none() {
        outcome.measures = Some(Measures::of_board(&board));
    }
}
