//! A position as the network sees it: lists of items, each a row of features between 0 and about 2.
//!
//! The weights are fitted to these very features, so any change here needs a new fit.

mod cell;
mod nooks;
mod tally;
mod tiles;

use cell::Sketch;
use nooks::Nooks;
use tally::FeatureSums;
use tiles::NeighbourGrid;

use crate::facts::{CellState, Facts};
use crate::odds::{FrontierPart, Group, LayoutCounter, Odds, Weight};

pub const FEATURES: usize = 26;
pub type Item = [f32; FEATURES];

/// The kinds of items: a cell of the frontier or a nook of the sea, a safe cell whose number is
/// still to come and may tell something, a part of the frontier, and the board as a whole.
pub const GUESS: usize = 0;
pub const SAFE: usize = 1;
const PART: usize = 2;
const BOARD: usize = 3;
pub const KINDS: usize = 4;

/// How many groups along its part a cell's twins are looked for.
const TWIN_REACH: usize = 6;

pub type NetworkInputs = [Vec<Item>; KINDS];

/// A cell that is worth opening, because it may show more than one number.
#[derive(Clone, Copy)]
pub struct CellToOpen {
    pub cell: usize,
    pub risk: f32,
    /// Its place among the items of its kind, if it has one.
    pub item: Option<usize>,
}

/// The last position, and room to work in.
#[derive(Default)]
pub struct InputEncoder {
    pub inputs: NetworkInputs,
    pub guesses: Vec<CellToOpen>,
    pub safe: Vec<CellToOpen>,
    tiles: NeighbourGrid,
    nooks: Nooks,
}

impl InputEncoder {
    /// `counter` has weighed `facts`, in which every certain cell is settled.
    pub fn encode<W: Weight>(
        &mut self,
        facts: &Facts,
        counter: &LayoutCounter<W>,
        odds: &Odds,
        layouts: W,
    ) {
        self.inputs.iter_mut().for_each(Vec::clear);
        self.guesses.clear();
        self.safe.clear();
        self.tiles.lay(facts, odds);
        self.nooks.find(facts);

        let mut board = FeatureSums::EMPTY;
        for (part, outside) in counter.parts_with_outsides() {
            let mut tally = FeatureSums::EMPTY;
            for (index, group) in part.groups.iter().enumerate() {
                let twins = self.twins(part, index);
                for &cell in &part.cells[group.cells.clone()] {
                    let sketch = self.add(GUESS, facts, cell, (group.cells.len(), twins));
                    tally.count(&sketch);
                    board.count(&sketch);
                }
            }
            self.inputs[PART].push(tally.of_part(part, outside, layouts));
        }
        for index in 0..self.nooks.cells.len() {
            board.count(&self.add(GUESS, facts, self.nooks.cells[index], (0, 0)));
        }
        for cell in facts.trail.iter().map(|step| step.cell as usize) {
            if facts.cells[cell].state == CellState::Safe {
                self.add(SAFE, facts, cell, (0, 0));
            }
        }
        let counts = [SAFE, PART].map(|kind| self.inputs[kind].len());
        self.inputs[BOARD].push(board.of_board(facts, odds, layouts, &self.nooks, counts));
    }

    fn add(
        &mut self,
        kind: usize,
        facts: &Facts,
        cell: usize,
        (group, twins): (usize, usize),
    ) -> Sketch {
        let sketch = Sketch::of(facts, &self.tiles, cell, group, twins);
        let (items, openings) =
            (&mut self.inputs[kind], if kind == SAFE { &mut self.safe } else { &mut self.guesses });
        if !sketch.is_dead {
            openings.push(CellToOpen { cell, risk: sketch.risk, item: Some(items.len()) });
        }
        // A dead cell that is unknown still stands for trouble to come.
        if !sketch.is_dead || kind == GUESS {
            items.push(sketch.item);
        }
        sketch
    }

    /// The other lone cells with the very same risk. Most likely they are safe if this one is.
    fn twins<W>(&self, part: &FrontierPart<W>, index: usize) -> usize {
        let risk = |group: &Group| {
            (group.cells.len() == 1).then(|| self.tiles.at(part.cells[group.cells.start]).risk)
        };
        let own = risk(&part.groups[index]);
        if !own.is_some_and(|risk| self.tiles.is_low(risk)) {
            return 0;
        }
        let near = part.groups[index.saturating_sub(TWIN_REACH)..].iter().take(2 * TWIN_REACH + 1);
        near.filter(|other| risk(other) == own).count() - 1
    }
}

/// Rises from 0 towards 1, and is halfway there at `half`.
fn up_to(amount: f32, half: f32) -> f32 {
    amount / (amount + half)
}
