//! A part of the frontier with its cells as bits, small enough to search.

use akna_field::Position;
use rustc_hash::FxHashSet;

use super::clue::Clue;
use super::knowledge::Knowledge;

/// A set of an area's cells.
pub type CellBits = u128;

/// A chain that is short enough to show stays within so many numbers of its start.
const NEAREST_NUMBERS: usize = 28;

pub struct Area {
    cells: Vec<Position>,
    clues: Vec<Clue>,
    /// The cells of each clue.
    pub reaches: Vec<CellBits>,
}

/// What a supposition has made of an area's cells.
#[derive(Clone, Copy, Default)]
pub struct Supposed {
    pub mines: CellBits,
    pub safe: CellBits,
}

impl Supposed {
    pub fn all(self) -> CellBits {
        self.mines | self.safe
    }

    pub fn cells(self, is_mine: bool) -> CellBits {
        if is_mine { self.mines } else { self.safe }
    }

    pub fn settle(&mut self, cells: CellBits, is_mine: bool) {
        if is_mine {
            self.mines |= cells;
        } else {
            self.safe |= cells;
        }
    }
}

impl Area {
    /// The cell that an area is made for.
    pub const FIRST: CellBits = 1;

    /// The numbers that are linked most closely to `cell`.
    pub fn round(knowledge: &Knowledge, cell: Position) -> Self {
        let mut area = Self { cells: Vec::new(), clues: Vec::new(), reaches: Vec::new() };
        area.spread_from(knowledge, cell, NEAREST_NUMBERS);
        area
    }

    /// All numbers beside the `unknown` cells. `None` if they touch too many.
    pub fn whole(knowledge: &Knowledge, cell: Position, unknown: &[Position]) -> Option<Self> {
        let mut area = Self { cells: Vec::new(), clues: Vec::new(), reaches: Vec::new() };
        let frontier = unknown.iter().filter(|&&it| knowledge.numbers_round(it).next().is_some());
        for &start in [&cell].into_iter().chain(frontier) {
            if !area.cells.contains(&start) && !area.spread_from(knowledge, start, usize::MAX) {
                return None;
            }
        }
        Some(area)
    }

    /// Takes in numbers, nearest first. Tells whether there was room for all.
    fn spread_from(&mut self, knowledge: &Knowledge, start: Position, most_clues: usize) -> bool {
        let (mut next, mut seen) = (self.cells.len(), FxHashSet::default());
        self.cells.push(start);
        while let Some(&cell) = self.cells.get(next) {
            next += 1;
            let numbers = knowledge.numbers_round(cell).filter(|&number| seen.insert(number));
            for clue in numbers.filter_map(|number| knowledge.clue(number)) {
                let may_overflow = self.cells.len() + clue.cells.len() >= CellBits::BITS as usize;
                if self.clues.len() == most_clues || may_overflow {
                    return false;
                }
                let reach = clue.cells.iter().fold(0, |all, &cell| all | self.bit_of(cell));
                self.reaches.push(reach);
                self.clues.push(clue);
            }
        }
        true
    }

    fn bit_of(&mut self, cell: Position) -> CellBits {
        let place = self.cells.iter().position(|&other| other == cell).unwrap_or_else(|| {
            self.cells.push(cell);
            self.cells.len() - 1
        });
        1 << place
    }

    pub fn positions(&self, cells: CellBits) -> Vec<Position> {
        let places = self.cells.iter().enumerate();
        let mut positions: Vec<_> =
            places.filter(|(place, _)| cells >> place & 1 == 1).map(|(_, &cell)| cell).collect();
        positions.sort_unstable();
        positions
    }

    /// A clue's cells that are left, and the mines that it needs in them: fewer than 0 if it has
    /// too many.
    #[inline]
    pub fn left_of(&self, clue: usize, supposed: Supposed) -> (CellBits, i32) {
        let reach = self.reaches[clue];
        (reach & !supposed.all(), self.clues[clue].need as i32 - count(reach & supposed.mines))
    }

    pub fn clue(&self, clue: usize, supposed: Supposed) -> Clue {
        let ((cells, need), before) = (self.left_of(clue, supposed), &self.clues[clue]);
        Clue {
            number: before.number,
            found: (before.found as i32 + before.need as i32 - need) as usize,
            need: need.max(0) as usize,
            cells: self.positions(cells),
        }
    }
}

#[inline]
pub fn count(cells: CellBits) -> i32 {
    cells.count_ones() as i32
}
