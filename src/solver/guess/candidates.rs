//! The guesses that are worth a look ahead.

use std::cmp::Reverse;

use super::coin_toss::CoinToss;
use super::trial::Trial;
use crate::solver::effort::Effort;
use crate::solver::facts::Facts;
use crate::solver::frame::{MIDDLE, bits, patch};
use crate::solver::odds::Weight;

/// A guess is considered if it has this share of the safest one's chance to survive.
const SAFE_ENOUGH: f64 = 0.88;
/// Of the cells of the sea, only this many are considered: those most hemmed in.
const IN_THE_SEA: usize = 12;
/// How much of the loss to a 50/50 counts in favour of a guess that would head it off.
const HEADING_OFF: f64 = 0.85;

impl<W: Weight> Trial<'_, W> {
    /// The most promising first, each with a factor for its score. `cells` are the unknown cells.
    pub async fn candidates(
        &self,
        cells: &[usize],
        tosses: &[CoinToss],
        effort: &mut Effort,
    ) -> Vec<(usize, f64)> {
        let facts = &*self.facts;
        let is_sea = |cell: &usize| facts.is_sea(*cell);
        let (mut sea, mut candidates) = (Vec::new(), Vec::new());
        // Cells far from any number are alike, so one with each count of neighbours will do.
        let mut is_covered = [false; 9];
        for &cell in cells {
            effort.spend(2).await;
            if is_sea(&cell) {
                let all = facts.cells[cell].unknown.count_ones() as usize;
                let in_sea = facts.unknown_around(cell).filter(is_sea).count();
                if in_sea < all || all <= 3 || !std::mem::replace(&mut is_covered[all], true) {
                    // Of equal corners, the one across from the first click does best.
                    sea.push((2 * in_sea + all, Reverse(cell)));
                }
            } else if !is_dead(facts, cell) {
                candidates.push(cell);
            }
        }
        sea.sort_unstable();
        candidates.extend(sea.iter().take(IN_THE_SEA).map(|&(_, Reverse(cell))| cell));

        let safest = candidates.iter().map(|&cell| self.safety(cell)).fold(0.0, f64::max);
        let promise = |&(cell, bonus): &(usize, f64)| self.safety(cell) * bonus;
        let mut candidates: Vec<_> = (candidates.into_iter())
            .map(|cell| (cell, self.bonus(cell, tosses)))
            .filter(|candidate| promise(candidate) >= SAFE_ENOUGH * safest)
            .collect();
        candidates.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        candidates
    }

    /// A layout with a 50/50 is half lost anyway, so a guess that dies in it loses only half.
    fn bonus(&self, cell: usize, tosses: &[CoinToss]) -> f64 {
        let is_involved = |toss: &&CoinToss| {
            toss.missing.contains(&cell) || toss.cells().any(|other| other == cell)
        };
        let loss: f64 = tosses.iter().filter(is_involved).map(|toss| toss.loss).sum();
        1.0 + (HEADING_OFF * loss).min(self.risks[cell]) / self.safety(cell)
    }
}

/// Whether the number of a cell, if it is safe, is plain already: its unknown neighbours are just
/// those of some numbers that share none.
pub fn is_dead(facts: &Facts, cell: usize) -> bool {
    let mut uncovered = patch(facts.cells[cell].unknown, MIDDLE);
    if facts.unknown_around(cell).any(|other| facts.is_sea(other)) {
        return false;
    }
    for bit in bits(facts.overlapping(cell)) {
        let covers = patch(facts.cells[facts.frame.at(cell, bit)].unknown, bit) & !(1 << MIDDLE);
        if covers & !uncovered == 0 {
            uncovered &= !covers;
        }
    }
    uncovered == 0
}
