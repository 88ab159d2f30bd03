//! Looks through each game that the player ends, and notes its mistakes for practice and the cause
//! of a loss for the records.

use std::collections::VecDeque;
use std::sync::Arc;

use akna_game::{Board, FrameBudget, GameEnded, Phase, Task};
use akna_learning::{DiaryEntry, Mistake, mistakes_in};
use akna_platform::{Clock, RedrawSchedule, Store};
use akna_storage::GameId;
use akna_teaching::LossCause;
use bevy::prelude::*;

use crate::click_study::MOST_CELLS_UNASKED;
use crate::session::Showing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedGames>().add_observer(take_the_game.run_if(in_state(Showing::Live)));
}

#[derive(Resource, Default)]
pub(super) struct EndedGames {
    mistakes: VecDeque<Task<Vec<Mistake>>>,
    losses: VecDeque<(GameId, Task<LossCause>)>,
}

/// A player who has seen the mines does not guess, whatever the numbers say.
pub(super) fn can_be_judged(board: &Board) -> bool {
    !board.milestones.has_used_test_mode && board.grid().cells() <= MOST_CELLS_UNASKED
}

fn take_the_game(_: On<GameEnded>, board: Board, store: Res<Store>, mut games: ResMut<EndedGames>) {
    if can_be_judged(&board) {
        games.mistakes.push_back(Task::new(mistakes_in(Arc::new(board.recording().clone()))));
        if board.phase() == Phase::Lost {
            games.losses.push_back((store.game_id(), Task::new(LossCause::on(&board))));
        }
    }
}

pub(super) fn look_for_mistakes(
    mut games: ResMut<EndedGames>,
    mut store: ResMut<Store>,
    board: Board,
    clock: Res<Clock>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    // It takes no time from the frames of a game that is being timed.
    if board.stopwatch.is_running() {
        return;
    }
    let deadline = budget.deadline();
    if let Some((game, task)) = games.losses.front_mut() {
        task.work(deadline);
        if let Some(&cause) = task.result() {
            store.note_loss(*game, cause);
            games.losses.pop_front();
        }
    }
    if let Some(task) = games.mistakes.front_mut() {
        task.work(deadline);
        if let Some(mistakes) = task.result() {
            for mistake in mistakes.clone() {
                store.add_to_the_diary(DiaryEntry::Mistake { day: clock.today(), mistake });
            }
            games.mistakes.pop_front();
        }
    }
    if !games.mistakes.is_empty() || !games.losses.is_empty() {
        redraw.stay_awake();
    }
}
