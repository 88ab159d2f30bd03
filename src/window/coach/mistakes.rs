//! Looks through each game that the player ends, and notes its mistakes for practice.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::task::Task;
use crate::game::{Board, GameEnded, SliceBudget};
use crate::learning::{DiaryEntry, Mistake, mistakes_in};
use crate::window::platform::{Clock, RedrawSchedule, Store};
use crate::window::session::Showing;

/// The review of a larger game is too much work to do unasked.
const MOST_CELLS: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedGames>().add_observer(take_the_game.run_if(in_state(Showing::Live)));
}

#[derive(Resource, Default)]
pub(super) struct EndedGames(VecDeque<Task<Vec<Mistake>>>);

/// A player who has seen the mines does not guess, whatever the numbers say.
fn take_the_game(_: On<GameEnded>, board: Board, mut games: ResMut<EndedGames>) {
    if !board.milestones.has_used_test_mode && board.grid().cells() <= MOST_CELLS {
        games.0.push_back(Task::new(mistakes_in(Arc::new(board.recording().clone()))));
    }
}

pub(super) fn look_for_mistakes(
    mut games: ResMut<EndedGames>,
    mut store: ResMut<Store>,
    board: Board,
    clock: Res<Clock>,
    budget: Res<SliceBudget>,
    redraw: Res<RedrawSchedule>,
) {
    // It takes no time from the frames of a game that is being timed.
    let Some(task) = games.0.front_mut().filter(|_| !board.stopwatch.is_running()) else { return };
    task.go_on(&budget.begin());
    if let Some(mistakes) = task.result() {
        for mistake in mistakes.clone() {
            store.add_to_the_diary(DiaryEntry::Mistake { day: clock.today(), mistake });
        }
        games.0.pop_front();
    }
    if !games.0.is_empty() {
        redraw.stay_awake();
    }
}
