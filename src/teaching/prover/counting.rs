//! Counting: separate regions that use up the mines that are left.
//!
//! Counting safe cells is the same with mines and safe cells exchanged, and proves mines.

use akna_field::Position;
use akna_language::text;
use rustc_hash::FxHashMap;

use super::area::{Area, CellBits, Supposed, count};
use super::knowledge::{Deduction, Knowledge, MineCounter};
use crate::pattern::Family;
use crate::step::{MOST_NUMBERS, Region, Step, StepKind};

/// Up to this many regions get a step each. More are shown three at a time.
const SHOWN_ONE_BY_ONE: usize = 4;
/// After so many states, the search for regions takes what it has.
const MOST_STATES: usize = 2000;

/// All the cells that are not settled, and the mines in them.
pub struct Ending {
    pub cells: Vec<Position>,
    counter: MineCounter,
}

/// Cells of one number that hold at least so many of what is counted.
#[derive(Clone, Copy)]
pub struct Share {
    pub clue: usize,
    cells: CellBits,
    least: i32,
}

/// Shares with no cell in common.
#[derive(Clone)]
pub struct DisjointShares {
    pub counts_mines: bool,
    pub shares: Vec<Share>,
}

impl Ending {
    pub fn new(knowledge: &Knowledge) -> Self {
        let cells = knowledge.grid().positions().filter(|&cell| knowledge.is_unknown(cell));
        Self { cells: cells.collect(), counter: knowledge.counter() }
    }

    pub fn mines(&self) -> usize {
        self.counter.mines_left()
    }

    /// The mines that are left, or the safe cells.
    pub fn left(&self, counts_mines: bool) -> i32 {
        let mines = self.mines() as i32;
        if counts_mines { mines } else { self.cells.len() as i32 - mines }
    }

    pub fn region(&self) -> Region {
        Region::exactly(self.mines(), self.cells.clone())
    }

    /// The step that leads from the counter on the screen to the mines that are left.
    pub fn step(&self) -> Step {
        let MineCounter { reads, unproved_flags: flags, unflagged_mines: marked } = self.counter;
        let sentence = match (flags, marked) {
            (0, 0) => text!("step-counter"),
            (0, _) => text!("step-counter-less-mines", marked = marked),
            (_, 0) => text!("step-counter-and-flags", flags = flags),
            (_, _) => text!("step-counter-both", flags = flags, marked = marked),
        };
        let sentence = sentence.with("reads", reads).with("left", self.mines());
        Step::new(StepKind::Counter, sentence, &[], self.region())
    }

    /// Settles the area's first cell, and all others outside the regions.
    pub fn deduce(&self, knowledge: &Knowledge, area: &Area, is_mine: bool) -> Option<Deduction> {
        let nothing = Supposed::default();
        let count = DisjointShares::highest(area, nothing, Area::FIRST, !is_mine);
        if count.sum() != self.left(!is_mine) {
            return None;
        }
        let counted = area.positions(count.shares.iter().fold(0, |all, share| all | share.cells));
        let rest = self.cells.iter().copied().filter(|cell| counted.binary_search(cell).is_err());
        let rest: Vec<_> = rest.collect();
        let sentence = match (is_mine, counted.is_empty()) {
            (false, true) => text!("step-none-left"),
            (false, false) => text!("step-used-up", left = self.mines()),
            (true, true) => text!("step-all-left"),
            (true, false) => {
                text!("step-rest-needed", left = self.mines(), mines = self.mines() - rest.len())
            }
        };
        let touches_a_number = area.reaches.iter().any(|reach| reach & Area::FIRST != 0);
        let variant = if touches_a_number { "combinations" } else { "mine counting" };
        let mut steps = vec![self.step()];
        steps.extend(count.steps(area, nothing));
        steps.push(Step::settling(sentence, &[], is_mine, rest));
        let pattern = Family::Counting.called(variant);
        Some(Deduction { pattern, steps, leans_on: knowledge.all_proved() })
    }
}

impl DisjointShares {
    /// The shares outside `avoided` that hold the most, and of those the fewest and the plainest.
    pub fn highest(area: &Area, supposed: Supposed, avoided: CellBits, counts_mines: bool) -> Self {
        let mut later = vec![0; area.reaches.len() + 1];
        for (clue, reach) in area.reaches.iter().enumerate().rev() {
            later[clue] = later[clue + 1] | reach;
        }
        let mut search =
            ShareSearch { area, supposed, counts_mines, later, best: FxHashMap::default() };
        let (mut shares, mut taken) = (Vec::new(), avoided);
        for clue in 0..area.reaches.len() {
            if search.best_from(clue, taken) > search.best_from(clue + 1, taken)
                && let Some((share, _)) = search.share(clue, taken)
            {
                taken |= share.cells;
                shares.push(share);
            }
        }
        Self { counts_mines, shares }
    }

    pub fn sum(&self) -> i32 {
        self.shares.iter().map(|share| share.least).sum()
    }

    pub fn length(&self) -> usize {
        self.shares.len().div_ceil(self.shares_in_a_step())
    }

    fn shares_in_a_step(&self) -> usize {
        if self.shares.len() <= SHOWN_ONE_BY_ONE { 1 } else { MOST_NUMBERS }
    }

    pub fn steps(&self, area: &Area, supposed: Supposed) -> Vec<Step> {
        let single = self.shares.iter().map(|share| self.step_of(share, area, supposed));
        let single: Vec<_> = single.collect();
        single.chunks(self.shares_in_a_step()).map(|steps| self.together(steps)).collect()
    }

    fn step_of(&self, share: &Share, area: &Area, supposed: Supposed) -> Step {
        let (clue, cells) = (area.clue(share.clue, supposed), area.positions(share.cells));
        if cells == clue.cells {
            return clue.holds();
        }
        let (least, sentence) = match self.counts_mines {
            true => (share.least as usize, text!("step-share-at-least", mines = share.least)),
            false => (0, text!("step-share-at-most", mines = clue.need)),
        };
        let region = Region { least, most: clue.need.min(cells.len()), cells };
        Step::new(StepKind::Bound, sentence.with("needs", clue.needs()), &[clue.number], region)
    }

    fn together(&self, steps: &[Step]) -> Step {
        let mut all = steps[0].clone();
        for step in &steps[1..] {
            all.numbers.extend(&step.numbers);
            all.regions.extend(step.regions.clone());
            all.sentence = match all.mines() {
                (least, most) if least == most => text!("step-shares", mines = least),
                (least, _) if self.counts_mines => text!("step-shares-at-least", mines = least),
                (_, most) => text!("step-shares-at-most", mines = most),
            };
        }
        all
    }
}

/// Takes or skips each number in turn. What is best after one depends only on the taken cells that
/// later numbers touch, and those are few, so it is remembered.
struct ShareSearch<'a> {
    area: &'a Area,
    supposed: Supposed,
    counts_mines: bool,
    /// For each clue, its cells and those of all after it.
    later: Vec<CellBits>,
    best: FxHashMap<(usize, CellBits), i32>,
}

impl ShareSearch<'_> {
    /// With its score: what it holds counts far more than what it takes to show.
    fn share(&self, clue: usize, taken: CellBits) -> Option<(Share, i32)> {
        let (open, need) = self.area.left_of(clue, self.supposed);
        let holds = if self.counts_mines { need } else { count(open) - need };
        let share = Share { clue, cells: open & !taken, least: holds - count(open & taken) };
        let to_show = if share.cells == open { 2 } else { 3 };
        (share.least > 0).then_some((share, 1000 * share.least - to_show))
    }

    fn best_from(&mut self, clue: usize, taken: CellBits) -> i32 {
        let taken = taken & self.later[clue];
        if let Some(&best) = self.best.get(&(clue, taken)) {
            return best;
        }
        if clue == self.area.reaches.len() || self.best.len() >= MOST_STATES {
            return 0;
        }
        let mut best = self.best_from(clue + 1, taken);
        if let Some((share, score)) = self.share(clue, taken) {
            best = best.max(score + self.best_from(clue + 1, taken | share.cells));
        }
        self.best.insert((clue, taken), best);
        best
    }
}
