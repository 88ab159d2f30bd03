//! One try at a drill: its rounds, its clock and its score.

use std::time::Duration;

use akna_coach::{Drill, DrillReply, Round};
use akna_contests::GolfResult;
use akna_field::Position;
use akna_game::{Board, Deadline, Move, Order, Queue, Task};
use akna_language::{Text, text};
use akna_storage::Training;
use akna_teaching::Answer;
use bevy::prelude::*;

use crate::advice::Reading;
use crate::coaching::Train;
use crate::daily::against_par;
use crate::modes::against_the_clock::{TIME_FOR_A_SOLUTION, next_tick};

/// How long the result of a hole stays to be read.
const TIME_TO_READ: Duration = Duration::from_millis(1800);

#[derive(Resource)]
pub struct DrillTry {
    pub(super) train: Train,
    pub(super) stage: DrillStage,
    /// `None` only while a round is taken out of it.
    next: Option<Task<(Round, Drill)>>,
    pub(super) shown: Option<ShownRound>,
    /// When the next round comes on the board. `None` while the one there takes moves.
    next_is_due: Option<Duration>,
    /// What was said of the last move.
    pub(super) remark: Option<Text>,
    /// Without a slip or a hint.
    pub(super) solved: usize,
    pub(super) slips: usize,
    has_finished_a_round: bool,
    is_noted: bool,
}

#[derive(Clone, Copy)]
pub(super) enum DrillStage {
    Ready,
    Running { ends: Duration },
    Over,
}

pub(super) struct ShownRound {
    pub round: Round,
    /// Even those that did nothing.
    pub clicks: usize,
    /// Of a slip or a hint, with its page.
    explanation: Option<(Answer, usize)>,
    /// A slip or a hint has cost its point.
    is_missed: bool,
    last_click: Option<Position>,
}

impl DrillTry {
    pub(super) fn new(train: Train, seed: u64) -> Self {
        let first = Drill::new(train.weakness, train.excerpts.clone(), seed).next_round();
        Self {
            train,
            stage: DrillStage::Ready,
            next: Some(Task::new(first)),
            shown: None,
            next_is_due: Some(Duration::ZERO),
            remark: None,
            solved: 0,
            slips: 0,
            has_finished_a_round: false,
            is_noted: false,
        }
    }

    pub(super) fn start(&mut self, now: Duration) {
        self.stage = DrillStage::Running { ends: now + Drill::TIME };
    }

    pub(super) fn skip(&mut self, now: Duration) {
        (self.next_is_due, self.remark) = (Some(now), None);
    }

    pub(super) fn time_left(&self, now: Duration) -> Duration {
        match self.stage {
            DrillStage::Ready => Drill::TIME,
            DrillStage::Running { ends } => ends.saturating_sub(now),
            DrillStage::Over => Duration::ZERO,
        }
    }

    /// The round that takes moves.
    pub fn round(&self) -> Option<&Round> {
        let is_open =
            matches!(self.stage, DrillStage::Running { .. }) && self.next_is_due.is_none();
        self.shown.as_ref().filter(|_| is_open).map(|shown| &shown.round)
    }

    /// Once, when the first round is finished: a drill that was only looked at is no training.
    pub(super) fn take_the_training(&mut self) -> Option<Training> {
        let Train { weakness, level, .. } = self.train;
        let is_new = self.has_finished_a_round && !std::mem::replace(&mut self.is_noted, true);
        is_new.then(|| Training { date: akna_storage::now(), level, weakness })
    }

    /// Returns whether there is more to do.
    pub(super) fn make_the_next_round(&mut self, deadline: Deadline) -> bool {
        let unfinished = self.next.as_mut().filter(|task| !task.is_done());
        unfinished.map(|task| task.work(deadline)).is_some()
    }

    /// Ends the drill or brings the next round, if it is time. Returns whether it did.
    pub(super) fn follow_the_clock(&mut self, now: Duration, queue: &mut Queue) -> bool {
        let DrillStage::Running { ends } = self.stage else { return false };
        if ends <= now {
            self.stage = DrillStage::Over;
            return true;
        }
        let is_due = self.next_is_due.is_some_and(|due| due <= now);
        let next = self.next.take_if(|task| is_due && task.is_done());
        let Some((round, drill)) = next.and_then(Task::into_result) else { return false };
        queue.push(Order::Start(round.recording()));
        self.shown = Some(ShownRound {
            round,
            clicks: 0,
            explanation: None,
            is_missed: false,
            last_click: None,
        });
        self.next = Some(Task::new(drill.next_round()));
        (self.next_is_due, self.remark) = (None, None);
        true
    }

    /// When the next round is due, or the clock shows another second.
    pub(super) fn next_change(&self, now: Duration) -> Option<Duration> {
        let tick = next_tick(now, self.time_left(now));
        let next = self.next_is_due.map_or(tick, |due| due.min(tick));
        matches!(self.stage, DrillStage::Running { .. }).then_some(next)
    }

    /// Ends the round if the last move has solved it.
    pub(super) fn look_at(&mut self, board: &Board, now: Duration) {
        let shown = self.shown.as_ref().filter(|_| self.round().is_some());
        if shown.is_some_and(|shown| shown.clicks > 0 && shown.round.is_solved_on(board)) {
            self.finish_the_round(now);
        }
    }

    fn finish_the_round(&mut self, now: Duration) {
        let Some(ShownRound { round, clicks, is_missed, .. }) = &self.shown else { return };
        let (remark, stays) = match round.par() {
            Some(par) => (against_par(GolfResult { clicks: *clicks, par }), TIME_TO_READ),
            None => (text!("storm-right"), TIME_FOR_A_SOLUTION),
        };
        self.solved += usize::from(!is_missed && round.allows(*clicks));
        (self.remark, self.next_is_due) = (Some(remark), Some(now + stays));
        self.has_finished_a_round = true;
    }

    fn open_round(&mut self) -> Option<&mut ShownRound> {
        let takes_moves = self.round().is_some();
        self.shown.as_mut().filter(|_| takes_moves)
    }

    pub(super) fn answer(&mut self, played: Move, board: &Board, now: Duration, queue: &mut Queue) {
        let has_time = !self.time_left(now).is_zero();
        let shown = self.open_round().filter(|_| has_time);
        let Some((shown, cell)) = shown.zip(played.position()) else { return };
        shown.clicks += 1;
        let Some(reply) = shown.round.reply(board, played, shown.last_click) else { return };
        let explained = shown.explanation.take().map(|(answer, _)| answer);
        match reply {
            DrillReply::Play(played) => {
                (shown.last_click, self.remark) = (Some(cell), None);
                queue.push(Order::Play(played));
            }
            DrillReply::Remark(remark) => self.remark = Some(remark),
            DrillReply::Slip(answer) => {
                // A double click is one slip.
                let is_new = explained.as_ref() != Some(&answer);
                (shown.explanation, shown.is_missed) = (Some((answer, 0)), true);
                self.slips += usize::from(is_new);
            }
            DrillReply::GoodGuess => self.finish_the_round(now),
        }
    }

    pub(super) fn reading(&self) -> Option<Reading<'_>> {
        let (answer, page) = self.round().and(self.shown.as_ref())?.explanation.as_ref()?;
        Some(Reading { answer, page: *page })
    }

    /// Goes to the next page of the explanation, or else gives a hint.
    pub(super) fn explain_on(&mut self, board: &Board) {
        let Some(shown) = self.open_round() else { return };
        shown.explanation = match shown.explanation.take() {
            Some((answer, page)) => (page + 1 < answer.pages.len()).then_some((answer, page + 1)),
            None => shown.round.hint(board, shown.last_click.unwrap_or_default()).map(|it| (it, 0)),
        };
        shown.is_missed |= shown.explanation.is_some();
    }

    pub(super) fn explain_back(&mut self) {
        if let Some(ShownRound { explanation: Some((_, page)), .. }) = self.open_round() {
            *page = page.saturating_sub(1);
        }
    }

    pub(super) fn put_away(&mut self) {
        self.open_round().into_iter().for_each(|shown| shown.explanation = None);
    }
}
