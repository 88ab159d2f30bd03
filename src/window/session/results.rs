//! The end of a game: its measures, and its record.

use std::time::Duration;

use akna_clicks::measures::Measures;
use akna_game::{Board, GameEnded, Phase};
use akna_platform::{Clock, Store};
use akna_storage::{Record, summarise};
use bevy::prelude::*;

use super::Showing;
use crate::frame::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameOutcome>()
        .add_observer(record.run_if(in_state(Showing::Live)))
        .add_systems(OnExit(Phase::Won), forget)
        .add_systems(OnExit(Phase::Lost), forget)
        .add_systems(
            Update,
            (measure, follow_the_sync.after(super::saving::save))
                .chain()
                .in_set(FrameSystems::Session),
        );
}

#[derive(Resource, Default)]
pub struct GameOutcome {
    /// The measures of the game or replay on the board, once it is over.
    pub measures: Option<Measures>,
    /// The time on the [`Clock`] at which that game ended.
    pub(super) ended_at: Option<Duration>,
    /// The last win that counted. It is kept, because that game comes back after its replay.
    ranked: Option<(Measures, WinStanding)>,
    /// A power cut could still lose that win's record.
    is_syncing: bool,
}

/// How a win compares with the earlier ones of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinStanding {
    /// No best is announced before it is kept.
    NotYetKept,
    FirstWin,
    Against {
        best_millis: u32,
    },
}

impl GameOutcome {
    /// `None` for anything but a win without help.
    pub fn standing(&self) -> Option<WinStanding> {
        let (measures, standing) = self.ranked?;
        (self.measures == Some(measures)).then_some(if self.is_syncing {
            WinStanding::NotYetKept
        } else {
            standing
        })
    }
}

fn record(
    _: On<GameEnded>,
    board: Board,
    mut store: ResMut<Store>,
    mut outcome: ResMut<GameOutcome>,
) {
    let record = Record::of_board(&board);
    outcome.measures = Some(record.measures);
    outcome.ranked = (record.is_won() && !record.assisted)
        .then(|| (record.measures, standing_of(&record, &mut store)));
    store.record_game(record, board.recording());
    outcome.is_syncing = true;
}

/// The store wakes the window when it has finished.
pub(super) fn follow_the_sync(store: Res<Store>, mut outcome: ResMut<GameOutcome>) {
    if outcome.is_syncing && !store.is_syncing() {
        outcome.is_syncing = false;
    }
}

fn standing_of(record: &Record, store: &mut Store) -> WinStanding {
    let summary = summarise(&store.records()).remove(&record.kind()).unwrap_or_default();
    match summary.best {
        Some(best) => WinStanding::Against { best_millis: best.measures.millis },
        None => WinStanding::FirstWin,
    }
}

fn forget(mut outcome: ResMut<GameOutcome>) {
    outcome.measures = None;
    outcome.ended_at = None;
}

/// An ending that makes no record has no measures yet: a replay's, or one after an undo.
fn measure(board: Board, clock: Res<Clock>, mut outcome: ResMut<GameOutcome>) {
    if board.phase().is_over() {
        outcome.measures.get_or_insert_with(|| Measures::of_board(&board));
        outcome.ended_at.get_or_insert(clock.now());
    }
}
