//! How far single numbers lead in a game that is under way.

use akna_field::{Layout, Level, Position};

use super::effort::{Effort, finish};
use super::facts::{CellState, Facts};
use super::player::take_an_easy_step;
use super::rule::Rule;
use super::skill::Skill;
use super::true_board::TrueBoard;
use super::view::View;

/// The hidden cells, mines too, that a player settles who never needs two numbers at once.
pub fn settled_by_single_numbers(view: &View, layout: &Layout) -> Vec<Position> {
    let mut facts = finish(Facts::of(view, &mut Effort::default()));
    let (true_board, mut opened) = (TrueBoard::new(layout), 0);
    while take_an_easy_step(&mut facts, &mut opened, &true_board, Skill::OneNumber) {}
    facts.trail.iter().map(|step| facts.frame.position(step.cell as usize)).collect()
}

/// What single numbers prove, kept up to date as a game goes on. It opens nothing itself.
pub struct OneNumberFacts(Facts);

impl OneNumberFacts {
    pub fn untouched(level: Level) -> Self {
        Self(Facts::untouched(level))
    }

    /// The cell must be safe, and not shown yet.
    pub fn show(&mut self, position: Position, number: u8) {
        let cell = self.assume(position, false);
        self.0.show(cell, number);
    }

    /// The cell must be a mine.
    pub fn take_as_a_mine(&mut self, position: Position) {
        self.assume(position, true);
    }

    fn assume(&mut self, position: Position, is_mine: bool) -> usize {
        let cell = self.0.frame.cell(position);
        if self.0.cells[cell].state == CellState::Unknown {
            self.0.settle(cell, is_mine, Rule::Assumed);
        }
        cell
    }

    /// The hidden cells that have been settled since the last call, and whether each is a mine.
    pub fn take_news(&mut self) -> Vec<(Position, bool)> {
        while self.0.check_a_number() {}
        let Facts { trail, cells, frame, .. } = &mut self.0;
        let is_hidden =
            |cell: usize| matches!(cells[cell].state, CellState::Mine | CellState::Safe);
        let hidden = trail.drain(..).filter(|step| is_hidden(step.cell as usize));
        hidden.map(|step| (frame.position(step.cell as usize), step.is_mine)).collect()
    }
}
