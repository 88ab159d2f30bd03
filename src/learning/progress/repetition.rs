//! When a mistake comes back: at growing intervals, until it is solved with ease.

use super::Score;
use crate::Mistake;

/// The days until the next try: after a miss, and then after each solution in a row.
const INTERVALS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// Easy solutions in a row that end a mistake. The first may come from memory, just after the game.
const EASY_SOLUTIONS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Repetition {
    pub mistake: Mistake,
    pub tries: usize,
    pub(super) due_on: u32,
    /// The mistake's number among all mistakes, in the order in which they were made.
    pub(super) number: usize,
    solutions: usize,
    easy_solutions: usize,
}

impl Repetition {
    pub(super) fn new(mistake: Mistake, day: u32, number: usize) -> Self {
        Self { mistake, tries: 0, due_on: day, number, solutions: 0, easy_solutions: 0 }
    }

    /// A second window may offer it again on the same day, which is no return.
    pub(super) fn add(&mut self, day: u32, score: Score) {
        if day < self.due_on {
            return;
        }
        self.tries += 1;
        self.solutions = if score == Score::Missed { 0 } else { self.solutions + 1 };
        self.easy_solutions = if score == Score::WithEase { self.easy_solutions + 1 } else { 0 };
        self.due_on = day.saturating_add(INTERVALS[self.solutions.min(INTERVALS.len() - 1)]);
    }

    pub(super) fn is_mastered(&self) -> bool {
        self.easy_solutions >= EASY_SOLUTIONS
    }
}
