//! The game tree: each number that a cell may show, and the moves after that, as far as it is grown.
//!
//! A *value* is a chance to win, as a multiple of that of some one position.

use super::appraiser::{Appraisal, Appraiser};
use super::inputs::CellToOpen;
use crate::effort::Effort;
use crate::facts::{CellState, Facts};
use crate::odds::{LayoutCounter, Weight};
use crate::rule::Rule;

/// How many guesses are tried in a position below the root.
const REPLIES: usize = 2;
/// The highest numbers are not tried if they have less than this share of the chance.
const NEGLIGIBLE: f64 = 4e-3;

/// The opening of a cell, with each number that it may show.
pub struct TreeMove<W> {
    pub opening: CellToOpen,
    pub outcomes: Vec<NumberOutcome<W>>,
}

pub struct NumberOutcome<W> {
    /// That the cell is safe and shows this number.
    pub chance: f64,
    pub after: Appraisal<W>,
    /// The network's word, until the outcome is followed, and then that of its best move.
    pub value: f64,
    /// Once they have been tried, the best first.
    moves: Option<Vec<TreeMove<W>>>,
}

impl<W> TreeMove<W> {
    pub fn safety(&self) -> f64 {
        1.0 - f64::from(self.opening.risk)
    }

    pub fn value(&self) -> f64 {
        self.safety() * self.mean(|outcome| outcome.value)
    }

    /// Over the outcomes, if the cell is safe.
    pub fn mean(&self, of: impl Fn(&NumberOutcome<W>) -> f64) -> f64 {
        let tried: f64 = self.outcomes.iter().map(|outcome| outcome.chance).sum();
        self.outcomes.iter().map(|outcome| outcome.chance * of(outcome)).sum::<f64>() / tried
    }
}

/// What it takes to grow the tree.
pub struct Tree<'a, W> {
    pub counter: &'a mut LayoutCounter<W>,
    pub appraiser: &'a mut Appraiser,
    pub effort: &'a mut Effort,
    /// The cost of a position whose value is 1.
    pub unit_cost: f64,
    /// The effort after which no more moves are tried.
    pub limit: u64,
}

impl<W: Weight> Tree<'_, W> {
    /// The moves at a position's favourites, the best first.
    pub async fn moves(&mut self, position: &Appraisal<W>) -> Vec<TreeMove<W>> {
        let mut moves = Vec::new();
        for &favourite in &position.favourites {
            if self.effort.spent() <= self.limit {
                moves.extend(self.open(position, favourite).await);
            }
        }
        sort(&mut moves);
        moves
    }

    /// Those after an outcome, which are tried only once.
    pub async fn replies<'o>(
        &mut self,
        outcome: &'o mut NumberOutcome<W>,
    ) -> &'o mut [TreeMove<W>] {
        match &mut outcome.moves {
            Some(moves) => moves,
            untried => untried.insert(self.moves(&outcome.after).await),
        }
    }

    /// Goes down the best replies, in every line whose chance is at least `least_chance`. The more
    /// safe cells a position has, the less there is to find out, and the likelier it must be.
    pub async fn follow(&mut self, played: &mut TreeMove<W>, least_chance: f64) {
        for outcome in &mut played.outcomes {
            let chance = outcome.chance;
            if chance < least_chance * outcome.after.safe_cells.max(1) as f64 {
                continue;
            }
            let replies = self.replies(outcome).await;
            if let Some(best) = replies.first_mut() {
                Box::pin(self.follow(best, least_chance / chance)).await;
                sort(replies);
                outcome.value = replies[0].value();
            }
        }
    }

    /// What follows from knowing more. `None` if no layout fits that, or if it is too tangled.
    pub async fn outcome(
        &mut self,
        before: &Appraisal<W>,
        after: Facts,
    ) -> Option<NumberOutcome<W>> {
        let after = self.appraiser.appraise(after, REPLIES, self.counter, self.effort).await?;
        let (chance, value) =
            (after.layouts.share_of(before.layouts), (self.unit_cost - after.cost).exp());
        Some(NumberOutcome { chance, after, value, moves: None })
    }

    /// `None` if the cell can show only one number, and so tells nothing.
    async fn open(&mut self, before: &Appraisal<W>, opening: CellToOpen) -> Option<TreeMove<W>> {
        let cell = before.facts.cells[opening.cell];
        let mut played = TreeMove { opening, outcomes: Vec::new() };
        let mut untried = played.safety();
        for more_mines in 0..=cell.unknown.count_ones() as u8 {
            let mut facts = before.facts.clone();
            if cell.state == CellState::Unknown {
                facts.settle(opening.cell, false, Rule::Assumed);
            }
            facts.suppose_number(opening.cell, more_mines);
            let Some(outcome) = self.outcome(before, facts).await else { continue };
            untried -= outcome.chance;
            played.outcomes.push(outcome);
            if untried < NEGLIGIBLE * played.safety() {
                break;
            }
        }
        // Risks are rounded to seven digits.
        let is_dead = played.outcomes.len() == 1 && untried < 1e-6;
        (!played.outcomes.is_empty() && !is_dead).then_some(played)
    }
}

fn sort<W>(moves: &mut [TreeMove<W>]) {
    moves.sort_by(|one, other| other.value().total_cmp(&one.value()));
}
