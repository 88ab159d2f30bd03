//! The search for a chain: suppose something, and follow it until a number breaks.

use super::area::{Area, CellBits, Supposed, count};
use super::counting::{DisjointShares, Ending};
use super::knowledge::MOST_STEPS;

/// A set of the links of a line, by their places.
type Links = u64;

/// The work after which the search for one chain gives up, in the units of `Effort`.
const ALLOWANCE: usize = 400_000;

/// Cells that follow from a supposition.
#[derive(Clone)]
pub struct Inference {
    pub cause: Cause,
    pub cells: CellBits,
    pub is_mine: bool,
    leans_on: Links,
    steps: usize,
}

#[derive(Clone)]
pub enum Cause {
    Supposition,
    One(usize),
    Pair {
        more: usize,
        fewer: usize,
    },
    /// The other case fails.
    Case(Chain),
}

#[derive(Clone)]
pub enum Breach {
    One(usize),
    Pair { more: usize, fewer: usize },
    Total(DisjointShares),
}

/// A supposition, the links that it takes to refute it, and what breaks.
#[derive(Clone)]
pub struct Chain {
    pub links: Vec<Inference>,
    pub breach: Breach,
    /// The links of an outer chain that it needs.
    leans_on: Links,
}

/// All that has been inferred, needed or not.
#[derive(Clone, Default)]
struct Inferences {
    supposed: Supposed,
    links: Vec<Inference>,
}

impl Inferences {
    fn push(&mut self, link: Inference) {
        self.supposed.settle(link.cells, link.is_mine);
        self.links.push(link);
    }

    /// The links that settled any of `cells`, and all that those lean on.
    fn behind(&self, cells: CellBits) -> Links {
        let links = self.links.iter().enumerate().filter(|(_, link)| link.cells & cells != 0);
        links.fold(0, |all, (place, link)| all | link.leans_on | 1 << place)
    }

    fn among(&self, links: Links) -> impl Iterator<Item = &Inference> {
        let all = self.links.iter().enumerate();
        all.filter(move |(place, _)| links >> place & 1 == 1).map(|(_, link)| link)
    }

    fn steps_of(&self, links: Links) -> usize {
        self.among(links).map(|link| link.steps).sum()
    }
}

impl Breach {
    fn steps(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Pair { .. } => 2,
            Self::Total(count) => count.length() + 1,
        }
    }
}

impl Chain {
    /// The number of steps, including the one that draws the conclusion.
    fn steps(&self) -> usize {
        self.links.iter().map(|link| link.steps).sum::<usize>() + self.breach.steps() + 1
    }
}

pub struct Refuter<'a> {
    area: &'a Area,
    /// If the total of mines may be used.
    ending: Option<&'a Ending>,
    /// The clues that share two cells or more, each pair in both orders.
    pairs: Vec<(usize, usize)>,
    pub work: usize,
}

impl<'a> Refuter<'a> {
    pub fn new(area: &'a Area, ending: Option<&'a Ending>) -> Self {
        let (reaches, clues) = (&area.reaches, 0..area.reaches.len());
        let pairs = clues.clone().flat_map(|one| clues.clone().map(move |other| (one, other)));
        let pairs = pairs.filter(|&(a, b)| a != b && count(reaches[a] & reaches[b]) >= 2);
        Self { area, ending, pairs: pairs.collect(), work: reaches.len().pow(2) }
    }

    /// Refutes that the area's first cell is a mine, or that it is safe.
    pub fn refute(&mut self, is_mine: bool, may_split: bool) -> Option<Chain> {
        self.suppose(&Inferences::default(), Area::FIRST, is_mine, may_split)
    }

    /// Always goes on with the link that has the shortest argument, so the breach has a short one.
    fn suppose(
        &mut self,
        outer: &Inferences,
        cell: CellBits,
        is_mine: bool,
        splits: bool,
    ) -> Option<Chain> {
        let (mut line, first) = (outer.clone(), outer.links.len());
        line.push(Inference {
            cause: Cause::Supposition,
            cells: cell,
            is_mine,
            leans_on: 0,
            steps: 1,
        });
        while line.links.len() < Links::BITS as usize - 1 && self.work < ALLOWANCE {
            self.work += 20 + self.area.reaches.len() + 2 * self.pairs.len();
            if let Some((breach, needed)) = self.breach(&line) {
                let (own, leans_on) = (needed >> first << first, needed & ((1 << first) - 1));
                let links = line.among(own | 1 << first).cloned().collect();
                return Some(Chain { links, breach, leans_on });
            }
            let length = |link: &Inference| line.steps_of(link.leans_on) + link.steps;
            let fits = |link: &Inference| length(link) + 2 <= MOST_STEPS;
            let mut next = self.links(&line).filter(fits).min_by_key(length);
            if next.is_none() && splits {
                next = self.cases(&line).into_iter().filter(fits).min_by_key(length);
            }
            line.push(next?);
        }
        None
    }

    /// Each pair that the line has touched, with the cells that only one of them has left, and by
    /// how many mines those of the first fall short of what it needs beyond the second.
    fn overlaps(
        &self,
        line: &Inferences,
    ) -> impl Iterator<Item = (usize, usize, [CellBits; 2], i32)> {
        let (area, supposed) = (self.area, line.supposed);
        let is_touched = move |clue: usize| area.reaches[clue] & supposed.all() != 0;
        let touched = self.pairs.iter().filter(move |&&(a, b)| is_touched(a) || is_touched(b));
        touched.filter_map(move |&(more, fewer)| {
            let ((ours, many), (theirs, few)) =
                (area.left_of(more, supposed), area.left_of(fewer, supposed));
            let own = [ours & !theirs, theirs & !ours];
            let is_a_pair = few > 0 && few < count(ours & theirs);
            is_a_pair.then_some((more, fewer, own, many - few - count(own[0])))
        })
    }

    fn behind_the_pair(&self, line: &Inferences, one: usize, other: usize) -> Links {
        line.behind(self.area.reaches[one] | self.area.reaches[other])
    }

    fn breach(&mut self, line: &Inferences) -> Option<(Breach, Links)> {
        let (area, supposed) = (self.area, line.supposed);
        let alone = (0..area.reaches.len()).filter_map(|clue| {
            let (open, need) = area.left_of(clue, supposed);
            let culprits = area.reaches[clue] & supposed.cells(need < 0);
            (need < 0 || need > count(open)).then(|| (Breach::One(clue), line.behind(culprits)))
        });
        let in_pairs =
            self.overlaps(line).filter(|&(.., short)| short > 0).map(|(more, fewer, ..)| {
                (Breach::Pair { more, fewer }, self.behind_the_pair(line, more, fewer))
            });
        let length = |(breach, needed): &(Breach, Links)| line.steps_of(*needed) + breach.steps();
        let shortest = alone.chain(in_pairs).min_by_key(length);
        shortest.or_else(|| [true, false].into_iter().find_map(|mines| self.too_many(line, mines)))
    }

    /// More mines than are left, or more safe cells.
    fn too_many(&mut self, line: &Inferences, counts_mines: bool) -> Option<(Breach, Links)> {
        let settled = line.supposed.cells(counts_mines);
        let left = self.ending?.left(counts_mines) - count(settled);
        self.work += 50 * self.area.reaches.len();
        let count = DisjointShares::highest(self.area, line.supposed, 0, counts_mines);
        let used = count.shares.iter().fold(settled, |all, it| all | self.area.reaches[it.clue]);
        (count.sum() > left).then(|| (Breach::Total(count), line.behind(used)))
    }

    fn links(&self, line: &Inferences) -> impl Iterator<Item = Inference> {
        let (area, supposed) = (self.area, line.supposed);
        let alone = (0..area.reaches.len()).filter_map(move |clue| {
            let (cells, need) = area.left_of(clue, supposed);
            let (is_mine, cause) = (need > 0, Cause::One(clue));
            let reasons = area.reaches[clue] & supposed.cells(!is_mine);
            let settles = cells != 0 && reasons != 0 && (need == 0 || need == count(cells));
            settles.then(|| Inference {
                cause,
                cells,
                is_mine,
                leans_on: line.behind(reasons),
                steps: 1,
            })
        });
        let telling = self.overlaps(line).filter(|&(.., short)| short == 0);
        let in_pairs = telling.flat_map(move |(more, fewer, own, _)| {
            let (cause, leans_on) =
                (Cause::Pair { more, fewer }, self.behind_the_pair(line, more, fewer));
            let sides = own.into_iter().zip([true, false]).filter(|&(cells, _)| cells != 0);
            sides.map(move |(cells, is_mine)| Inference {
                cause: cause.clone(),
                cells,
                is_mine,
                leans_on,
                steps: 2,
            })
        });
        alone.chain(in_pairs)
    }

    /// The cells beside the line that are settled because their other case fails.
    fn cases(&mut self, line: &Inferences) -> Vec<Inference> {
        let settled = line.supposed.all();
        let touched = self.area.reaches.iter().filter(|&reach| reach & settled != 0);
        let near = touched.fold(0, |all, reach| all | reach) & !settled;
        let mut links = Vec::new();
        for cells in (0..CellBits::BITS).map(|place| 1 << place).filter(|cell| near & cell != 0) {
            for is_mine in [true, false] {
                if let Some(chain) = self.suppose(line, cells, !is_mine, false) {
                    let (leans_on, steps) = (chain.leans_on, chain.steps());
                    links.push(Inference {
                        cause: Cause::Case(chain),
                        cells,
                        is_mine,
                        leans_on,
                        steps,
                    });
                }
            }
        }
        links
    }
}
