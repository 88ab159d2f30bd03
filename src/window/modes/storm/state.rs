//! One try at a Storm: its puzzles, its clock, its score, and the misses to explain.

use std::time::Duration;

use akna_contests::{LocalDay, Storm, StormScore, TaskEntry, TaskEvent};
use akna_field::Position;
use akna_game::{Deadline, Order, Queue, Task};
use akna_language::text;
use akna_learning::Puzzle;
use akna_platform::{Clock, Store};
use akna_solver::Depth;
use akna_teaching::{Answer, Picture, Question, Sign};
use bevy::prelude::*;

use crate::advice::Reading;
use crate::modes::against_the_clock::{TIME_FOR_A_SOLUTION, next_tick};

/// How long a wrong answer stays on the board.
const TIME_FOR_A_SLIP: Duration = Duration::from_millis(800);

#[derive(Resource)]
pub struct StormTry {
    pub(super) day: Option<u32>,
    pub(super) played_on: LocalDay,
    id: u32,
    puzzles: Vec<Task<Puzzle>>,
    pub(super) stage: StormStage,
    pub(super) score: StormScore,
    /// Each with its puzzle's place, and the cell that was not certain.
    pub(super) misses: Vec<(usize, Position)>,
    /// It is the day's first try, or it has beaten the best on fresh seeds.
    pub(super) is_kept: bool,
}

pub(super) enum StormStage {
    Ready,
    Running { began: Duration, place: usize, step: PuzzleStep },
    Over(Option<ExplainedMiss>),
}

#[derive(Clone, Copy)]
pub(super) enum PuzzleStep {
    /// The puzzle comes on the board at this time, or once it is made.
    Due(Duration, LastAnswer),
    Shown(LastAnswer),
}

#[derive(Clone, Copy)]
pub(super) enum LastAnswer {
    None,
    /// With the time that the run has added.
    Right(Duration),
    Slip(Position),
}

pub(super) struct ExplainedMiss {
    pub miss: usize,
    answer: Answer,
    page: usize,
}

impl StormTry {
    pub(super) fn new(storm: Storm, day: Option<u32>, played_on: LocalDay, id: u32) -> Self {
        let (puzzles, stage) = (storm.puzzles().map(Task::new).collect(), StormStage::Ready);
        Self {
            day,
            played_on,
            id,
            puzzles,
            stage,
            score: default(),
            misses: Vec::new(),
            is_kept: false,
        }
    }

    /// Returns whether there is more to do.
    pub(super) fn make_puzzles(&mut self, deadline: Deadline) -> bool {
        let next = self.puzzles.iter_mut().find(|task| !task.is_done());
        next.map(|task| task.work(deadline)).is_some()
    }

    /// The try is stored at once, so that a reload gives no other.
    pub(super) fn start(&mut self, clock: &Clock, store: &mut Store) {
        let step = PuzzleStep::Due(clock.now(), LastAnswer::None);
        self.stage = StormStage::Running { began: clock.now(), place: 0, step };
        self.played_on = clock.local_day();
        self.keep_the_score(store);
    }

    fn keep_the_score(&mut self, store: &mut Store) {
        let solved = self.score.solved;
        if self.day.is_some() || solved > store.logged_tasks().endless.best_storm.unwrap_or(0) {
            let event = TaskEvent::Storm { id: self.id, solved };
            self.is_kept |=
                store.note_task(TaskEntry { day: self.day, played_on: self.played_on, event });
        }
    }

    pub(super) fn time_left(&self, now: Duration) -> Duration {
        match self.stage {
            StormStage::Ready => self.score.time,
            StormStage::Running { began, .. } => (began + self.score.time).saturating_sub(now),
            StormStage::Over(_) => Duration::ZERO,
        }
    }

    /// Ends the try or brings the next puzzle, if it is time. Returns whether it did.
    pub(super) fn follow_the_clock(&mut self, now: Duration, queue: &mut Queue) -> bool {
        let is_out_of_time = self.time_left(now).is_zero();
        let StormStage::Running { place, step, .. } = &mut self.stage else { return false };
        match (self.puzzles.get(*place).filter(|_| !is_out_of_time), *step) {
            (None, _) => self.stage = StormStage::Over(None),
            (Some(task), PuzzleStep::Due(time, last))
                if time <= now
                    && let Some(puzzle) = task.result() =>
            {
                queue.push(Order::Start(puzzle.diagram.recording()));
                *step = PuzzleStep::Shown(last);
            }
            _ => return false,
        }
        true
    }

    /// What was on the board comes back when the player does.
    pub(super) fn leave_the_board(&mut self, now: Duration) {
        match &mut self.stage {
            StormStage::Running { step, .. } => *step = PuzzleStep::Due(now, LastAnswer::None),
            StormStage::Over(explained) => *explained = None,
            StormStage::Ready => {}
        }
    }

    /// When the next puzzle is due, or the clock shows another second.
    pub(super) fn next_change(&self, now: Duration) -> Option<Duration> {
        let StormStage::Running { step, .. } = self.stage else { return None };
        let tick = next_tick(now, self.time_left(now));
        Some(if let PuzzleStep::Due(time, _) = step { time.min(tick) } else { tick })
    }

    /// The puzzle that waits for its answer.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self.stage {
            StormStage::Running { place, step: PuzzleStep::Shown(_), .. } => {
                self.puzzles[place].result()
            }
            _ => None,
        }
    }

    pub(super) fn takes_an_answer(&self, now: Duration) -> bool {
        self.puzzle().is_some() && !self.time_left(now).is_zero()
    }

    /// Returns whether all the `opened` cells were certainly safe.
    pub(super) fn answer(&mut self, opened: &[Position], now: Duration, store: &mut Store) -> bool {
        let Some(puzzle) = self.puzzle() else { return false };
        let analysis = puzzle.diagram.analyse(Depth::Odds);
        let wrong = opened.iter().copied().find(|cell| !analysis.safe.contains(cell));
        let StormStage::Running { place, step, .. } = &mut self.stage else { return false };
        *step = match wrong {
            None => {
                PuzzleStep::Due(now + TIME_FOR_A_SOLUTION, LastAnswer::Right(self.score.solve()))
            }
            Some(cell) => {
                self.score.slip();
                self.misses.push((*place, cell));
                PuzzleStep::Due(now + TIME_FOR_A_SLIP, LastAnswer::Slip(cell))
            }
        };
        *place += 1;
        self.keep_the_score(store);
        wrong.is_none()
    }

    pub(super) fn reading(&self) -> Option<Reading<'_>> {
        let StormStage::Over(Some(ExplainedMiss { answer, page, .. })) = &self.stage else {
            return None;
        };
        Some(Reading { answer, page: *page })
    }

    /// Goes through each miss, page by page, and then back to the result.
    pub(super) fn explain_on(&mut self, queue: &mut Queue) {
        match &mut self.stage {
            StormStage::Over(Some(it)) if it.page + 1 < it.answer.pages.len() => it.page += 1,
            _ => self.explain_the_next_miss(queue),
        }
    }

    pub(super) fn explain_back(&mut self) {
        if let StormStage::Over(Some(explained)) = &mut self.stage {
            explained.page = explained.page.saturating_sub(1);
        }
    }

    pub(super) fn explain_the_next_miss(&mut self, queue: &mut Queue) {
        let StormStage::Over(explained) = &mut self.stage else { return };
        let miss = explained.as_ref().map_or(0, |it| it.miss + 1);
        *explained = self.misses.get(miss).and_then(|&(place, cell)| {
            let puzzle = self.puzzles[place].result()?;
            queue.push(Order::Start(puzzle.diagram.recording()));
            Some(ExplainedMiss { miss, answer: explain(puzzle, cell), page: 0 })
        });
    }
}

/// What was wrong with the cell, and then why another was safe.
fn explain(Puzzle { diagram, .. }: &Puzzle, cell: Position) -> Answer {
    let analysis = diagram.analyse(Depth::CoinTosses);
    let sentence = match analysis.odds(cell) {
        Some(1.0) => text!("storm-missed-a-mine"),
        _ => text!("storm-missed-a-guess"),
    };
    let answer = diagram.ask(Question::SafeCell { near: cell }, &analysis);
    answer.after(sentence, Picture::of_signs([(cell, Sign::Played)]))
}
