//! Works out the analysis and then the answer, over as many frames as they take, and shows the answer's place.

use std::sync::Arc;

use akna_field::Position;
use akna_game::{Board, FrameBudget, Move, Phase, Queue, Task};
use akna_platform::RedrawSchedule;
use akna_solver::{Analysis, Depth};
use akna_teaching::{Answer, Question, reply_to_an_attempt};
use bevy::prelude::*;

use super::state::{Advice, AdviceRequest, Inquiry, PendingAnalysis, Reading};
use crate::board::Viewport;
use crate::session::Play;

pub(super) fn follow_the_board(mut advice: ResMut<Advice>, board: Board) {
    advice.follow(&board);
}

pub(super) fn think(
    mut advice: ResMut<Advice>,
    board: Board,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let deadline = budget.deadline();
    let Some(depth) = depth_needed(&advice, board.phase()) else {
        advice.study.take_if(|study| study.task.progress().is_some());
        return;
    };
    advice.study.take_if(|study| study.depth < depth);
    let study = advice.study.get_or_insert_with(|| PendingAnalysis {
        depth,
        task: Task::new(board.study(depth).map(|found| found.ok().map(Arc::new))),
    });
    study.task.work(deadline);

    if let Some(analysis) = advice.analysis().cloned()
        && let Some(inquiry) = &mut advice.inquiry
    {
        if inquiry.answer.is_none() {
            inquiry.answer = begin_the_answer(inquiry, analysis, &board);
        }
        inquiry.answer.iter_mut().for_each(|answer| answer.work(deadline));
        turn_to_the_solvers_move(inquiry, &board);
    }
    if advice.progress().is_some() {
        redraw.stay_awake();
    }
}

fn depth_needed(advice: &Advice, phase: Phase) -> Option<Depth> {
    match &advice.inquiry {
        _ if matches!(phase, Phase::Won | Phase::Dealing) => None,
        Some(Inquiry { request: AdviceRequest::SolversStep, .. }) => Some(Depth::BestGuess),
        Some(_) => Some(Depth::CoinTosses),
        None => advice.shows_odds.then_some(Depth::Odds),
    }
}

/// `None` for an attempt that would do nothing.
fn begin_the_answer(
    inquiry: &Inquiry,
    analysis: Arc<Analysis>,
    board: &Board,
) -> Option<Task<Answer>> {
    let question = match &inquiry.request {
        AdviceRequest::Hint | AdviceRequest::SolversStep => Question::hint_on(board),
        AdviceRequest::Cell(cell) => Question::Cell(*cell),
        AdviceRequest::Loss => Question::loss_on(board),
        AdviceRequest::Moment(question) => question.clone(),
        AdviceRequest::Attempt(played) => {
            return reply_to_an_attempt(analysis, board, *played).map(Task::new);
        }
    };
    Some(Task::new(question.ask(analysis, board.flags().collect())))
}

fn turn_to_the_solvers_move(inquiry: &mut Inquiry, board: &Board) {
    if inquiry.request == AdviceRequest::SolversStep
        && let Some(answer) = inquiry.answer.as_ref().and_then(Task::result)
        && let Some((page, _)) = answer.first_move(|cell| board.is_flagged(cell))
    {
        inquiry.page = page;
    }
}

/// Only when the page changes, so that the player can look elsewhere meanwhile.
pub(super) fn keep_the_page_in_view(
    advice: Res<Advice>,
    board: Board,
    mut viewport: ResMut<Viewport>,
    mut shown: Local<(Vec<Position>, bool)>,
) {
    let is_a_verdict = advice.is_about(&AdviceRequest::Loss) && advice.reading().is_none();
    let page = advice.page().filter(|_| is_a_verdict || advice.reading().is_some());
    let mut cells = Vec::from_iter(board.hit().filter(|_| advice.reading().is_none()));
    cells.extend(page.into_iter().flat_map(|page| page.picture.landmarks()));
    if shown.0 == cells {
        return;
    }
    if shown.1 {
        viewport.come_back();
    }
    viewport.magnify(advice.reading().is_some_and(Reading::dims_the_board));
    if let Some(&focus) = cells.last() {
        if advice.reading().is_some() {
            viewport.bring_into_view(focus);
        }
        viewport.pan_to_each(&cells);
    }
    // The mine and the cell that the verdict marks may be far apart, so the view may zoom out.
    if is_a_verdict {
        viewport.go_to(&cells, 0.0);
    }
    *shown = (cells, is_a_verdict);
}

/// Each position with help gets its own mark, so that a review can tell reading from thinking.
/// The order waits at the head of the queue, so it comes before whatever the player does next.
pub(super) fn count_as_help(advice: Res<Advice>, board: Board, mut queue: ResMut<Queue>) {
    let is_reading = advice.reading().is_some();
    let is_helped = advice.odds().is_some() || advice.answer().is_some();
    let is_unmarked =
        !board.tally.assisted || (is_reading && !board.recording().has_help_since_the_last_move());
    if is_helped && is_unmarked && !board.phase().is_over() {
        queue.trigger(Play(Move::Assist));
    }
}
