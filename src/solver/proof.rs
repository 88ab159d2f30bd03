//! Turns the trail of settled cells into proofs that a player can check on the board.

use akna_field::Position;
use akna_language::Text;
use rustc_hash::FxHashSet;

use super::effort::{Effort, SLICE, finish};
use super::facts::{Reason, Settled};
use super::frame::Frame;
use super::odds::{Clue, Part, Sweep, Wide};
use super::view::View;
use super::words;

/// The effort that goes into making the proof of a group short.
const SHORTENING: u64 = 2 * SLICE;
/// How many cells that need a group are tried for the shortest proof.
const RIVALS: usize = 12;

/// The named steps, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    OneNumber,
    TwoNumbers,
    Group,
    Total,
}

/// One step of deduction.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub rule: Rule,
    /// The cell that the proof is about.
    pub cell: Position,
    pub is_mine: bool,
    /// That cell, and those that the same step proves to be the same.
    pub cells: Vec<Position>,
    /// The numbers that prove it.
    pub numbers: Vec<Position>,
    /// The hidden cells that it takes as known, from earlier steps.
    pub known_mines: Vec<Position>,
    pub known_safe: Vec<Position>,
    sentence: Text,
}

impl Proof {
    pub fn explain(&self) -> Text {
        self.sentence.clone()
    }
}

pub struct Reasoning {
    pub view: View,
    pub frame: Frame,
    trail: Vec<Settled>,
    /// For each cell, its place in the trail, or `u32::MAX`.
    places: Vec<u32>,
    /// The numbers that the two cheap rules left unfinished.
    frontier: Vec<usize>,
}

impl Reasoning {
    pub fn new(view: View, trail: Vec<Settled>, frontier: Vec<usize>) -> Self {
        let frame = Frame::new(view.grid());
        let mut places = vec![u32::MAX; frame.size()];
        (0..).zip(&trail).for_each(|(place, step)| places[step.cell as usize] = place);
        Self { view, frame, trail, places, frontier }
    }

    /// The proof of the first safe cell to be settled.
    pub fn easiest_safe(&self) -> Option<Proof> {
        let mut steps = self.trail.iter().filter(|step| !step.is_mine);
        let first = steps.next()?;
        let mut effort = Effort::default();
        let mut best = self.prove(*first, &mut effort);
        // Groups settle their cells all at once, so the first of them need not be the easiest.
        for step in steps.take_while(|step| step.reason == Reason::Group).take(RIVALS) {
            if first.reason == Reason::Group && effort.spent() < SHORTENING {
                let rival = self.prove(*step, &mut effort);
                if rival.numbers.len() < best.numbers.len() {
                    best = rival;
                }
            }
        }
        Some(best)
    }

    pub fn proof(&self, position: Position) -> Option<Proof> {
        Some(self.prove(self.step(position)?, &mut Effort::default()))
    }

    /// The rule that settled a cell.
    pub fn rule(&self, position: Position) -> Option<Rule> {
        Some(match self.step(position)?.reason {
            Reason::One(_) => Rule::OneNumber,
            Reason::Two(..) => Rule::TwoNumbers,
            Reason::Group => Rule::Group,
            Reason::Total | Reason::Assumed => Rule::Total,
        })
    }

    fn step(&self, position: Position) -> Option<Settled> {
        self.trail.get(self.places[self.frame.cell(position)] as usize).copied()
    }

    fn prove(&self, step: Settled, effort: &mut Effort) -> Proof {
        let position_of = |step: &Settled| self.frame.position(step.cell as usize);
        let (cell, is_mine) = (position_of(&step), step.is_mine);
        let rule = self.rule(cell).unwrap_or(Rule::Total);
        let alike = |other: &&Settled| other.reason == step.reason;
        let place = self.places[step.cell as usize] as usize;
        let moment = place - self.trail[..place].iter().rev().take_while(alike).count();

        let clue = |number: u32| self.clue(number as usize, moment);
        let clues = match step.reason {
            Reason::One(number) => vec![clue(number)],
            Reason::Two(more, fewer) => vec![clue(more), clue(fewer)],
            Reason::Group => self.shortest_group(step.cell as usize, moment, effort),
            Reason::Total | Reason::Assumed => {
                let clues = self.frontier.iter().map(|&number| self.clue(number, moment));
                clues.filter(|clue| clue.unknown != 0).collect()
            }
        };
        let numbers: Vec<_> =
            clues.iter().map(|clue| self.frame.position(clue.cell as usize)).collect();
        let cells = if rule <= Rule::TwoNumbers {
            let same_step = self.trail[moment..].iter().take_while(alike);
            same_step.filter(|other| other.is_mine == is_mine).map(position_of).collect()
        } else {
            vec![cell]
        };
        let known = if rule == Rule::Total {
            self.trail[..moment].to_vec()
        } else {
            let around = clues.iter().flat_map(|clue| self.frame.neighbours(clue.cell as usize));
            let mut places: Vec<_> = around.map(|cell| self.places[cell] as usize).collect();
            places.sort_unstable();
            places.dedup();
            places.iter().filter(|&&place| place < moment).map(|&place| self.trail[place]).collect()
        };
        let known =
            |is_mine| known.iter().filter(|s| s.is_mine == is_mine).map(position_of).collect();
        let (known_mines, known_safe) = (known(true), known(false));
        let sentence = Text::new("");
        let proof =
            Proof { rule, cell, is_mine, cells, numbers, known_mines, known_safe, sentence };
        Proof { sentence: words::proof(&proof, &clues, &self.view), ..proof }
    }

    /// A number as it stood when only the first `moment` cells of the trail were settled.
    fn clue(&self, number: usize, moment: usize) -> Clue {
        let position = self.frame.position(number);
        let need = self.view.number(position).unwrap_or(0);
        let mut clue = Clue { cell: number as u32, need, unknown: 0 };
        for neighbour in self.view.grid().neighbours(position) {
            let cell = self.frame.cell(neighbour);
            let place = self.places[cell] as usize;
            if place < moment {
                clue.need -= u8::from(self.trail[place].is_mine);
            } else if self.view.number(neighbour).is_none() {
                let sides = self.frame.neighbours(number).into_iter().enumerate();
                sides.for_each(|(side, other)| clue.unknown |= u8::from(other == cell) << side);
            }
        }
        clue
    }

    /// Takes in numbers, nearest first, until they settle `cell`, and then drops the needless ones.
    fn shortest_group(&self, cell: usize, moment: usize, effort: &mut Effort) -> Vec<Clue> {
        let (mut part, mut sweep) = (Part::<Wide>::default(), Sweep::default());
        let mut proves = |clues: &[Clue], effort: &mut Effort| {
            clues.clone_into(&mut part.clues);
            effort.spent() < SHORTENING
                && finish(part.count(self.frame, &mut sweep, SHORTENING, effort)).is_some()
                && part.certain().any(|(certain, _)| certain == cell)
        };
        let (mut clues, mut seen, mut rim) = (Vec::new(), FxHashSet::default(), vec![cell]);
        while !rim.is_empty() && !proves(&clues, effort) {
            for inner in std::mem::take(&mut rim) {
                for position in self.view.grid().neighbours(self.frame.position(inner)) {
                    if self.view.number(position).is_some() && seen.insert(position) {
                        let clue = self.clue(self.frame.cell(position), moment);
                        rim.extend(self.frame.in_ring(clue.cell as usize, clue.unknown));
                        clues.push(clue);
                    }
                }
            }
        }
        for index in (0..clues.len()).rev() {
            if effort.spent() >= SHORTENING {
                break;
            }
            let dropped = clues.remove(index);
            if !proves(&clues, effort) {
                clues.insert(index, dropped);
            }
        }
        clues.sort_by_key(|clue| clue.cell);
        clues
    }
}
