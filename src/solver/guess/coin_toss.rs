//! 50/50s: two layouts that no number will ever tell apart, so that one of them must be lost.
//!
//! A *shape* is a pair, a 2x2 square or a chain, in two halves of which one is mines. It is a 50/50
//! if every cell that sees more of one half than of the other is a mine too.

use super::{ALLOWANCE, safest};
use crate::effort::Effort;
use crate::facts::{CellState, Facts};
use crate::frame::{ABOVE, BELOW, LEFT, RIGHT, Ring};
use crate::odds::{LayoutCounter, Weight};
use crate::rule::Rule;

/// A shape that needs more unknown cells to be mines is too unlikely to be worth counting.
const MOST_MISSING: usize = 2;
const LONGEST_CHAIN: usize = 32;

/// A shape that may turn out to be a 50/50.
pub struct CoinToss {
    pub halves: [Vec<usize>; 2],
    /// The unknown cells that must be mines for that.
    pub missing: Vec<usize>,
    /// The chance that it is one and is lost, which is half the chance that it is one.
    pub loss: f64,
}

impl CoinToss {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.halves.iter().flatten().copied()
    }
}

/// A position on which each shape is assumed, counted and taken back.
pub struct CoinTossSearch<'a, W> {
    pub facts: &'a mut Facts,
    pub counter: &'a mut LayoutCounter<W>,
    /// With nothing assumed: the layouts, and the chance of a mine in each unknown cell.
    pub layouts: W,
    pub risks: &'a [f64],
}

impl<W: Weight> CoinTossSearch<'_, W> {
    /// The 50/50s that are there or may come. `cells` are the unknown cells.
    pub async fn among(&mut self, cells: &[usize], effort: &mut Effort) -> Vec<CoinToss> {
        let (mut tosses, limit) = (Vec::new(), effort.spent() + ALLOWANCE);
        for &cell in cells {
            if effort.spent() > limit {
                break;
            }
            effort.spend(2).await;
            for halves in shapes(self.facts, cell).into_iter().flatten() {
                let Some(missing) = missing_mines(self.facts, &halves) else { continue };
                let bookmark = self.facts.bookmark();
                for &mine in halves[0].iter().chain(&missing) {
                    self.facts.settle(mine, true, Rule::Assumed);
                }
                halves[1].iter().for_each(|&safe| self.facts.settle(safe, false, Rule::Assumed));
                let loss = self.chance(effort).await;
                self.facts.rewind(bookmark);
                if loss > 0.0 {
                    tosses.push(CoinToss { halves, missing, loss });
                }
            }
        }
        tosses
    }

    /// A cell that is a mine only as a part of a 50/50. Waiting cannot make it any safer, and its
    /// number may help elsewhere.
    pub fn unavoidable(&self, tosses: &[CoinToss]) -> Option<usize> {
        let cells = tosses.iter().flat_map(|toss| {
            toss.cells().filter(|&cell| toss.loss > self.risks[cell] * (1.0 - 1e-9))
        });
        safest(self.facts, self.risks, cells)
    }

    /// The chance of what has been assumed. It is 0 too if that is too tangled to count.
    async fn chance(&mut self, effort: &mut Effort) -> f64 {
        while !self.facts.impossible && self.facts.check_a_number() {}
        if self.facts.impossible {
            return 0.0;
        }
        self.counter.split(self.facts, effort).await;
        self.counter.layouts(effort).await.map_or(0.0, |layouts| layouts.share_of(self.layouts))
    }
}

/// The shapes that begin at `cell`, leaving out most that cannot be a 50/50.
fn shapes(facts: &Facts, cell: usize) -> [Option<[Vec<usize>; 2]>; 4] {
    let (right, below) = (cell + 1, cell + facts.frame.stride());
    let is_unknown = |cell: usize| facts.cells[cell].state == CellState::Unknown;

    // The cells that see one half alone, as a part of the ring of each cell of the shape.
    let may_be_blind = |beyond: &[(usize, Ring)]| {
        let unknown = |&(cell, ring): &(usize, Ring)| {
            (facts.cells[cell].unknown & ring).count_ones() as usize
        };
        // Any square along the edge of the sea may be one, but is so too seldom to count.
        let is_remote = || beyond.len() == 4 && beyond.iter().all(|&(cell, _)| facts.is_sea(cell));
        beyond.iter().all(|&(cell, ring)| is_unknown(cell) && facts.cells[cell].shown & ring == 0)
            && beyond.iter().map(unknown).sum::<usize>() + usize::from(is_remote()) <= MOST_MISSING
    };
    [
        may_be_blind(&[(cell, LEFT), (right, RIGHT)]).then(|| [vec![cell], vec![right]]),
        may_be_blind(&[(cell, ABOVE), (below, BELOW)]).then(|| [vec![cell], vec![below]]),
        may_be_blind(&[
            (cell, ABOVE & LEFT),
            (right, ABOVE & RIGHT),
            (below, BELOW & LEFT),
            (below + 1, BELOW & RIGHT),
        ])
        .then(|| [vec![cell, below + 1], vec![right, below]]),
        chain(facts, cell),
    ]
}

/// The cells that numbers with one mine in two cells link to `first`, if it is the first of them
/// and they are no pair side by side and no square.
fn chain(facts: &Facts, first: usize) -> Option<[Vec<usize>; 2]> {
    let frame = facts.frame;
    let partners = |cell: usize| {
        let numbers = facts.numbers_around(cell);
        let links = numbers.filter(|&number| facts.cells[number].unknown.count_ones() == 2);
        links.flat_map(|number| facts.unknown_around(number))
    };
    partners(first).next()?;
    let mut chain = vec![(first, 0)];
    let mut next = 0;
    while let Some(&(cell, half)) = chain.get(next) {
        next += 1;
        for partner in partners(cell) {
            if partner < first || chain.len() > LONGEST_CHAIN {
                return None;
            } else if chain.iter().all(|&(linked, _)| linked != partner) {
                chain.push((partner, 1 - half));
            }
        }
    }
    let half = |half| chain.iter().filter(|link| link.1 == half).map(|link| link.0).collect();
    let halves: [Vec<usize>; 2] = [half(0), half(1)];
    let is_small =
        chain.iter().all(|link| frame.neighbours(first).contains(&link.0) || link.0 == first);
    (halves[0].len() == halves[1].len() && !is_small).then_some(halves)
}

/// The unknown cells that could tell the halves apart. `None` if a safe cell can, or too many may.
fn missing_mines(facts: &Facts, halves: &[Vec<usize>; 2]) -> Option<Vec<usize>> {
    let mut missing = Vec::new();
    for cell in halves.iter().flatten().flat_map(|&cell| facts.frame.neighbours(cell)) {
        let state = facts.cells[cell].state;
        if matches!(state, CellState::Border | CellState::Mine) || missing.contains(&cell) {
            continue;
        }
        let around = facts.frame.neighbours(cell);
        let seen = |half: &[usize]| half.iter().filter(|other| around.contains(other)).count();
        if seen(&halves[0]) != seen(&halves[1]) && !halves.iter().any(|half| half.contains(&cell)) {
            if state != CellState::Unknown || missing.len() == MOST_MISSING {
                return None;
            }
            missing.push(cell);
        }
    }
    Some(missing)
}
