//! Pages that show why some numbers count as a pattern whose name has other numbers in it.

use akna_field::Position;
use akna_language::{Text, text};

use crate::pattern::{Family, Pattern, Wall};

/// It proves nothing, so it is a page of an answer but not a step of the argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Reduction {
    /// The index of the step that it comes before.
    pub before_step: usize,
    /// It still lacks the numbers' letters, as a step's sentence does.
    pub sentence: Text,
    pub numbers: Vec<Position>,
    /// The known mines that are subtracted from the number.
    pub mines: Vec<Position>,
}

/// A number that a pattern uses, and the mines beside it that are known by then.
pub struct PatternNumber {
    pub cell: Position,
    pub shows: usize,
    pub known_mines: Vec<Position>,
}

impl PatternNumber {
    fn need(&self) -> usize {
        self.shows.saturating_sub(self.known_mines.len())
    }
}

/// What a player must be shown to recognise `pattern` in the `numbers`.
pub fn reductions(
    pattern: Pattern,
    numbers: &[PatternNumber],
    before_step: usize,
) -> Vec<Reduction> {
    if !pattern.is_a_shape_of_numbers() {
        return Vec::new();
    }
    let mut reductions = Vec::new();
    for number in numbers.iter().filter(|number| !number.known_mines.is_empty()) {
        let (shows, mines) = (number.shows, number.known_mines.clone());
        let sentence = text!("reduce", shows = shows, mines = mines.len(), rest = number.need());
        reductions.push(Reduction { before_step, sentence, numbers: vec![number.cell], mines });
    }
    // Players also call a 1 beside a 3 or a 4 a 1-2.
    if let Family::Wall(Wall::OneTwo) | Family::Reduced(Wall::OneTwo) = pattern.family
        && let Some(larger) = numbers.iter().find(|number| number.need() > 2)
        && let Some(one) = numbers.iter().find(|number| number.need() == 1)
    {
        let sentence = text!("reduce-larger", larger = larger.need());
        let numbers = vec![one.cell, larger.cell];
        reductions.push(Reduction { before_step, sentence, numbers, mines: Vec::new() });
    }
    reductions
}
