//! One try at a drill: its rounds, its clock and its score.

use std::time::Duration;

use akna_coach::{Drill, DrillReply, Round};
use akna_contests::GolfResult;
use akna_field::Position;
use akna_game::{Board, Deadline, Move, Order, Queue, Task};
use akna_language::{Text, text};
use akna_storage::Training;
use akna_teaching::Sign;
use bevy::prelude::*;

use crate::coaching::Train;
use crate::daily::against_par;
use crate::modes::against_the_clock::{TIME_FOR_A_SOLUTION, next_tick};

/// How long a slip, or the result of a hole, stays to be read.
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
    pub(super) solved: usize,
    pub(super) slips: usize,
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
    pub signs: Vec<(Position, Sign)>,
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

    /// Once, when the first round is solved: a drill that was only looked at is no training.
    pub(super) fn take_the_training(&mut self) -> Option<Training> {
        let Train { weakness, level, .. } = self.train;
        let is_new = self.solved > 0 && !std::mem::replace(&mut self.is_noted, true);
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
        self.shown = Some(ShownRound { round, clicks: 0, signs: Vec::new(), last_click: None });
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
        let clicks = self.shown.as_ref().map_or(0, |shown| shown.clicks);
        let Some(round) = self.round().filter(|it| clicks > 0 && it.is_solved_on(board)) else {
            return;
        };
        match round.par() {
            Some(par) => self.solve(against_par(GolfResult { clicks, par }), now + TIME_TO_READ),
            None => self.solve(text!("storm-right"), now + TIME_FOR_A_SOLUTION),
        }
    }

    fn solve(&mut self, remark: Text, next_is_due: Duration) {
        self.solved += 1;
        (self.remark, self.next_is_due) = (Some(remark), Some(next_is_due));
    }

    pub(super) fn answer(&mut self, played: Move, board: &Board, now: Duration, queue: &mut Queue) {
        let takes_moves = self.round().is_some() && !self.time_left(now).is_zero();
        let shown = self.shown.as_mut().filter(|_| takes_moves);
        let Some((shown, cell)) = shown.zip(played.position()) else { return };
        shown.clicks += 1;
        match shown.round.reply(board, played, shown.last_click) {
            None => {}
            Some(DrillReply::Play(played)) => {
                (shown.last_click, self.remark) = (Some(cell), None);
                shown.signs.clear();
                queue.push(Order::Play(played));
            }
            Some(DrillReply::Remark(remark)) => self.remark = Some(remark),
            Some(DrillReply::Slip { sentence, better }) => {
                let signs = Vec::from_iter([(cell, Sign::Played)].into_iter().chain(better));
                // A double click is one slip.
                self.slips += usize::from(shown.signs != signs);
                (shown.signs, self.remark) = (signs, Some(sentence));
                self.next_is_due = shown.round.has_one_try().then_some(now + TIME_TO_READ);
            }
            Some(DrillReply::GoodGuess) => {
                shown.signs = vec![(cell, Sign::Guess)];
                self.solve(text!("storm-right"), now + TIME_FOR_A_SOLUTION);
            }
        }
    }
}
