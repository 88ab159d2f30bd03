//! Scores a guess by trying each number that it may show, and judging the position that follows.

use super::candidates::is_dead;
use super::coin_toss::CoinToss;
use super::trial::{ALLOWANCE, Trial};
use crate::solver::effort::Effort;
use crate::solver::facts::{Facts, Reason, State};

use crate::solver::odds::{Odds, Weight};

// These weights were fitted to the outcomes of rival guesses, each played out on the same layout.

/// How much of the next guess's risk counts, when the guess proves 0, 1, 2 or 3 useful cells safe.
const STUCK: [f64; 4] = [1.25, 0.45, 0.2, 0.05];
/// The share of the second-safest cell in that risk: a choice of good guesses is worth something.
const SECOND: f64 = 0.25;
/// The cost of a number that was sure to come, and so tells little.
const DULLNESS: f64 = 0.045;
/// The cost of each unknown neighbour: a number says more about few cells than about many.
const VAGUENESS: f64 = 0.006;

/// The cells worth opening in a position.
#[derive(Clone, Copy)]
struct Prospect {
    safe_cells: usize,
    /// The two lowest risks among the others.
    risks: [f64; 2],
}

impl Prospect {
    /// The expected loss before the game flows again.
    fn danger(self) -> f64 {
        let risk = (1.0 - SECOND) * self.risks[0] + SECOND * self.risks[1];
        // Where only long odds are left, they were bound to come whatever was opened first.
        (risk * STUCK.get(self.safe_cells).unwrap_or(&0.0)).min(0.5)
    }
}

impl<W: Weight> Trial<'_, W> {
    /// The candidate with the best score. `cells` are the unknown cells.
    pub async fn look_ahead(
        &mut self,
        cells: &[usize],
        tosses: &[CoinToss],
        effort: &mut Effort,
    ) -> Option<usize> {
        let candidates = self.candidates(cells, tosses, effort).await;
        let (mut best, mut best_score, limit) = (None, 0.0, effort.spent() + ALLOWANCE);
        for (cell, bonus) in candidates {
            if effort.spent() > limit {
                break;
            }
            if let Some(score) = self.score(cell, best_score / bonus, effort).await {
                // The margin lets the earlier of two equal guesses stand, however they round.
                (best, best_score) = (Some(cell), score * bonus + 1e-9);
            }
        }
        best
    }

    /// The chance of surviving a guess, weighted by the value of what follows. `None` if that is
    /// not above `floor`, or if the cell can show only one number and so tells nothing.
    async fn score(&mut self, cell: usize, floor: f64, effort: &mut Effort) -> Option<f64> {
        let safety = self.safety(cell);
        let neighbours = self.facts.unknown_around(cell);
        let (room, expected) =
            neighbours.fold((0, 0.0), |(room, mines), other| (room + 1, mines + self.risks[other]));
        // The likeliest numbers come first, since they refute a poor guess soonest.
        let mut counts = [0, 1, 2, 3, 4, 5, 6, 7, 8_u8];
        let distance = |count: &u8| (f64::from(*count) + 0.2 - expected).abs();
        counts[..=room].sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        let (mut untried, mut score) = (safety, safety * (1.0 - VAGUENESS * room as f64));
        for &count in &counts[..=room] {
            // What is left untried by now is too unlikely to change the choice.
            if score <= floor || untried < 2e-3 && untried < safety {
                break;
            }
            if let Some((chance, prospect)) = self.outcome(cell, count, effort).await {
                if chance > safety * (1.0 - 1e-9) {
                    return None;
                }
                score -= chance * (prospect.danger() + DULLNESS * chance / safety);
                untried -= chance;
            }
        }
        (score > floor).then_some(score)
    }

    /// The chance that `cell` is safe with `count` unknown mines round it, and what follows then.
    async fn outcome(
        &mut self,
        cell: usize,
        count: u8,
        effort: &mut Effort,
    ) -> Option<(f64, Prospect)> {
        let bookmark = self.facts.bookmark();
        self.facts.settle(cell, false, Reason::Assumed);
        self.facts.show(cell, count + self.facts.cells[cell].need.unsigned_abs());
        let chance = self.chance(effort).await;
        let mut prospect =
            Prospect { safe_cells: useful_safe_cells(self.facts, bookmark.trail), risks: [0.0; 2] };
        if chance > 0.0 && prospect.safe_cells < STUCK.len() {
            self.counter.weigh(self.next_odds, effort).await;
            self.next_odds.settle_certain(self.facts, effort).await;
            prospect.safe_cells = useful_safe_cells(self.facts, bookmark.trail);
            prospect.risks = lowest_risks(self.facts, self.next_odds);
        }
        self.facts.rewind(bookmark);
        (chance > 0.0).then_some((chance, prospect))
    }
}

fn useful_safe_cells(facts: &Facts, since: usize) -> usize {
    let settled = facts.trail[since..].iter().map(|step| step.cell as usize);
    settled
        .filter(|&cell| facts.cells[cell].state == State::Safe && !is_dead(facts, cell))
        .take(STUCK.len())
        .count()
}

/// Cells that tell nothing count only if there are no others.
fn lowest_risks(facts: &Facts, odds: &Odds) -> [f64; 2] {
    let is_open_sea = odds.sea_cells > 0 && odds.sea > 0.0;
    let mut lowest = [if is_open_sea { odds.sea } else { 1.0 }; 2];
    let mut lowest_dead = 1.0_f64;
    for &(cell, risk) in &odds.frontier {
        if risk > 0.0 && risk < lowest[1] {
            if is_dead(facts, cell) {
                lowest_dead = lowest_dead.min(risk);
            } else {
                lowest = [lowest[0].min(risk), lowest[0].max(risk)];
            }
        }
    }
    match lowest {
        [1.0, _] if lowest_dead == 1.0 => [0.0; 2],
        [1.0, _] => [lowest_dead; 2],
        [only, 1.0] => [only; 2],
        _ => lowest,
    }
}
