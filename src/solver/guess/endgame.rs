//! Searches the game tree exactly, once few enough layouts are left to list.
//!
//! A position is a set of layouts, and its value is how many of them the best play wins.

use std::ops::Range;

use akna_field::Dice;
use rustc_hash::FxHashMap;

use crate::effort::{Effort, SLICE};
use crate::facts::Facts;
use crate::odds::MineBits;

/// The most unknown cells that a search takes.
pub const MOST_CELLS: usize = MineBits::BITS as usize - 1;

const ALLOWANCE: u64 = 1_200_000;

/// What a cell shows in a layout is one bit: that of its number, or this one.
const MINE: u16 = 1 << 15;
const LANES: usize = 16;

/// The best cell, and the share of the layouts that it wins if the search came to its end.
pub type Found = (usize, Option<f64>);

/// The most layouts that can be won, and whether that many really can.
#[derive(Clone, Copy)]
struct Bound {
    wins: u32,
    is_exact: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EndgameMove {
    mines: u16,
    /// Fewer for a cell that can show more numbers, which makes it likelier to be good.
    sameness: u8,
    cell: u8,
}

#[derive(Default)]
pub struct Endgame {
    /// For each run of `LANES` cells and each layout, what those cells show.
    faces: Vec<Vec<[u16; LANES]>>,
    /// Stacks that hold the positions and the moves along the line being searched.
    sets: Vec<u16>,
    openings: Vec<EndgameMove>,
    /// By a sum of hashes of the layouts. A collision could only cost a slightly worse guess.
    bounds: FxHashMap<u64, Bound>,
    hashes: Vec<u64>,
    work: u64,
}

impl Endgame {
    /// The best of the sorted `cells` to open. `favourite` is tried first, and if the allowance runs
    /// out, the answer is the best of those that were tried.
    pub async fn search(
        &mut self,
        facts: &Facts,
        cells: &[usize],
        layouts: &[MineBits],
        favourite: Option<usize>,
        effort: &mut Effort,
    ) -> Option<Found> {
        self.lay_out(facts, cells, layouts);
        effort.spend(layouts.len() * cells.len()).await;
        let limit = effort.spent() + ALLOWANCE;
        self.list_openings(0..layouts.len());
        let mut openings = self.openings.clone();
        openings.sort_by_key(|opening| Some(cells[usize::from(opening.cell)]) != favourite);
        let share = |wins: u32| Some(f64::from(wins) / layouts.len() as f64);
        if openings.is_empty() {
            // No number will ever tell two layouts apart, so play for the first.
            let cell = cells.get(layouts.first()?.trailing_ones() as usize)?;
            return Some((*cell, share(1)));
        }
        let (mut best, mut floor) = (None, 0);
        for EndgameMove { cell, .. } in openings {
            let Some(wins) = self.wins_after(cell, floor, limit, effort).await else {
                return Some((best?, None));
            };
            if wins > floor {
                (best, floor) = (Some(cells[usize::from(cell)]), wins);
            }
        }
        Some((best?, share(floor)))
    }

    /// The wins after opening the cell at this place of the list, with `floor` as in [`Self::wins`].
    /// `None` if the effort passes `limit` first.
    pub async fn wins_after(
        &mut self,
        place: u8,
        floor: u32,
        limit: u64,
        effort: &mut Effort,
    ) -> Option<u32> {
        let all = 0..self.faces[0].len();
        loop {
            // A search that breaks off for a pause finds its way back through `bounds`.
            self.work = 0;
            self.sets.truncate(all.end);
            let wins = self.open(place, all.clone(), floor);
            effort.spend(self.work as usize).await;
            if wins.is_some() || effort.spent() > limit {
                return wins;
            }
        }
    }

    pub fn lay_out(&mut self, facts: &Facts, cells: &[usize], layouts: &[MineBits]) {
        self.faces.clear();
        self.faces.resize(cells.len().div_ceil(LANES), vec![[0; LANES]; layouts.len()]);
        for (index, &cell) in cells.iter().enumerate() {
            let neighbours = facts.unknown_around(cell);
            let around: MineBits =
                neighbours.filter_map(|other| Some(1 << cells.binary_search(&other).ok()?)).sum();
            let own: MineBits = 1 << index;
            for (faces, mines) in self.faces[index / LANES].iter_mut().zip(layouts) {
                faces[index % LANES] =
                    if mines & own != 0 { MINE } else { 1 << (mines & around).count_ones() };
            }
        }
        while self.hashes.len() < layouts.len() {
            let mut dice = Dice::new(self.hashes.len() as u64);
            self.hashes.push((0..4).fold(0, |hash, _| hash << 16 | dice.below(1 << 16) as u64));
        }
        self.bounds = FxHashMap::default();
        self.openings.clear();
        self.sets.clear();
        self.sets.extend(0..layouts.len() as u16);
    }

    /// The wins from a position: exact if above `floor`, and otherwise an upper bound that is not.
    /// `None` when it is time for a pause.
    fn wins(&mut self, set: Range<usize>, floor: u32) -> Option<u32> {
        let size = set.len() as u32;
        if size <= floor.max(1) {
            return Some(size);
        }
        let hashes = self.sets[set.clone()].iter().map(|&layout| self.hashes[usize::from(layout)]);
        let key = hashes.fold(0, u64::wrapping_add);
        if let Some(bound) = self.bounds.get(&key).filter(|b| b.is_exact || b.wins <= floor) {
            return Some(bound.wins);
        }
        if self.work > 3 * SLICE {
            return None;
        }
        let first = self.openings.len();
        self.list_openings(set.clone());
        // Playing for one layout always wins that one.
        let mut best = 1;
        for index in first..self.openings.len() {
            let EndgameMove { mines, cell, .. } = self.openings[index];
            let survivors = size - u32::from(mines);
            if survivors <= best.max(floor) {
                best = best.max(survivors);
                break;
            }
            best = best.max(self.open(cell, set.clone(), best.max(floor))?);
        }
        self.openings.truncate(first);
        self.bounds.insert(key, Bound { wins: best, is_exact: best > floor });
        Some(best)
    }

    /// Stacks the cells that can show different numbers, safest first. A safe one is the only move.
    fn list_openings(&mut self, set: Range<usize>) {
        let first = self.openings.len();
        self.work += 8 + (self.faces.len() * (6 + set.len() / 5)) as u64;
        for (run, faces) in self.faces.iter().enumerate() {
            let (mut seen, mut mines) = ([0_u16; LANES], [0_u16; LANES]);
            for &layout in &self.sets[set.clone()] {
                let faces = faces[usize::from(layout)];
                for lane in 0..LANES {
                    seen[lane] |= faces[lane];
                    mines[lane] += faces[lane] >> 15;
                }
            }
            for lane in 0..LANES {
                let numbers = seen[lane] & !MINE;
                if numbers & numbers.wrapping_sub(1) != 0 {
                    let (sameness, cell) =
                        (numbers.count_zeros() as u8, (run * LANES + lane) as u8);
                    let opening = EndgameMove { mines: mines[lane], sameness, cell };
                    if opening.mines == 0 {
                        self.openings.truncate(first);
                        return self.openings.push(opening);
                    }
                    self.openings.push(opening);
                }
            }
        }
        self.openings[first..].sort_unstable();
    }

    /// The wins after opening a cell, with `floor` as in [`Self::wins`].
    fn open(&mut self, cell: u8, set: Range<usize>, floor: u32) -> Option<u32> {
        let base = self.sets.len();
        let (outcomes, count) = self.sort_by_number(usize::from(cell), set);
        let outcomes = &outcomes[..count];
        let mut bounds = [0; 9];
        bounds.iter_mut().zip(outcomes).for_each(|(bound, set)| *bound = set.len() as u32);
        let mut wins: u32 = bounds.iter().sum();
        // Asking first only whether each outcome is a sure win is cheap, and often lowers the
        // bounds enough to refute the move.
        for is_quick in [true, false] {
            for (bound, outcome) in bounds.iter_mut().zip(outcomes) {
                if wins > floor && (is_quick || *bound < outcome.len() as u32) {
                    wins -= *bound;
                    let own_floor = if is_quick { *bound - 1 } else { floor.saturating_sub(wins) };
                    *bound = self.wins(outcome.clone(), own_floor)?;
                    wins += *bound;
                }
            }
        }
        self.sets.truncate(base);
        Some(wins)
    }

    /// Stacks the layouts in which `cell` is safe, as a set for each number that it shows.
    fn sort_by_number(&mut self, cell: usize, set: Range<usize>) -> ([Range<usize>; 9], usize) {
        self.work += 6 + set.len() as u64 / 2;
        let faces = &self.faces[cell / LANES];
        let face = |layout: u16| (faces[usize::from(layout)][cell % LANES] | MINE).trailing_zeros();
        let mut ends = [0; 16];
        self.sets[set.clone()].iter().for_each(|&layout| ends[face(layout) as usize] += 1);
        let (mut outcomes, mut count) = (<[Range<usize>; 9]>::default(), 0);
        let mut next = self.sets.len();
        for end in &mut ends[..9] {
            let size = std::mem::replace(end, next);
            if size > 0 {
                outcomes[count] = next..next + size;
                (count, next) = (count + 1, next + size);
            }
        }
        ends[15] = next;
        self.sets.resize(self.sets.len() + set.len(), 0);
        for index in set {
            let layout = self.sets[index];
            let end = &mut ends[face(layout) as usize];
            self.sets[*end] = layout;
            *end += 1;
        }
        outcomes[..count]
            .sort_unstable_by_key(|outcome| (usize::MAX - outcome.len(), outcome.start));
        (outcomes, count)
    }
}
