//! How far single numbers lead in a game that is under way.

use akna_field::{Layout, Position};

use super::effort::{Effort, finish};
use super::facts::Facts;
use super::player::take_an_easy_step;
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
