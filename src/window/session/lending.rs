//! Lends the board to a replay or to practice. The player's own game waits, and comes back paused.

use akna_game::{Board, Recording};
use akna_platform::Store;
use bevy::prelude::*;

use super::loading::GameLoader;
use super::other_windows::CatchUp;
use super::saving::keep;
use super::{Pause, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Showing::Live), park_own_game)
        .add_observer(return_to_own_game.run_if(not(in_state(Showing::Live))));
}

#[derive(Event)]
pub struct ReturnToOwnGame;

/// Exists while the board is lent.
#[derive(Resource)]
struct ParkedGame {
    recording: Recording,
    is_under_way: bool,
}

fn park_own_game(mut commands: Commands, board: Board, mut store: ResMut<Store>) {
    keep(&board, &mut store);
    let recording = board.recording_until_now();
    let is_under_way = board.is_under_way();
    if is_under_way {
        store.save_game(&recording);
    }
    commands.insert_resource(ParkedGame { recording, is_under_way });
}

fn return_to_own_game(
    _: On<ReturnToOwnGame>,
    mut commands: Commands,
    parked: Res<ParkedGame>,
    mut showing: ResMut<NextState<Showing>>,
    mut loader: GameLoader,
) {
    showing.set(Showing::Live);
    let pause = if parked.is_under_way { Pause::Paused } else { Pause::Running };
    loader.load(parked.recording.clone(), pause);
    loader.queue.trigger(CatchUp);
    commands.remove_resource::<ParkedGame>();
}
