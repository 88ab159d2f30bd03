//! The cell that a witness has to decide.

use crate::facts::{CellState, Facts};

pub struct GuessedCell {
    pub cell: usize,
    /// The cells that touch it or one of its numbers, and that no line of play has decided yet.
    rivals: Vec<usize>,
}

impl GuessedCell {
    pub fn new(facts: &Facts, cell: usize) -> Self {
        let at_its_numbers = facts.numbers_around(cell).flat_map(|it| facts.unknown_around(it));
        Self { cell, rivals: facts.unknown_around(cell).chain(at_its_numbers).collect() }
    }

    /// It also strikes off the rivals that `facts` decide, so some layout must fit them.
    pub fn is_decided_in(&mut self, facts: &Facts) -> bool {
        let is_unknown = |cell: usize| facts.cells[cell].state == CellState::Unknown;
        self.rivals.retain(|&rival| is_unknown(rival));
        !is_unknown(self.cell)
    }

    pub fn undecided_rivals(&self) -> impl Iterator<Item = usize> {
        self.rivals.iter().copied()
    }
}
