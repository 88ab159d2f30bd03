//! A whole argument for one cell, with a letter for each number that it names.

use std::fmt;

use akna_field::Position;
use akna_language::{Text, text};

use super::pattern::Pattern;
use super::reduction::Reduction;
use super::step::{Step, StepKind};

/// Stands for a number, in the sentences and on the board. 0 is A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub u8);

impl Letter {
    pub const COUNT: usize = 26;

    pub fn symbol(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The letter that `sentence` begins with, and the rest of the sentence.
    pub fn at_the_start_of(sentence: &str) -> Option<(Self, &str)> {
        match *sentence.as_bytes() {
            [b'[', symbol @ b'A'..=b'Z', b']', ..] => Some((Self(symbol - b'A'), &sentence[3..])),
            _ => None,
        }
    }
}

/// As it stands in a sentence: in brackets, since "A" is a word in English and in Hungarian.
impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.symbol())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub cell: Position,
    /// The hardest one that it uses.
    pub pattern: Pattern,
    /// The last one settles the cell.
    pub steps: Vec<Step>,
    /// The numbers that the steps name, in the order of their letters.
    pub numbers: Vec<Position>,
    /// What the pattern's name takes for granted, in the order of the steps.
    pub(super) reductions: Vec<Reduction>,
}

impl Explanation {
    pub fn new(cell: Position, pattern: Pattern, steps: Vec<Step>) -> Self {
        Self { cell, pattern, numbers: numbers_of(&steps), steps, reductions: Vec::new() }
    }

    pub fn is_mine(&self) -> bool {
        self.steps.last().is_some_and(Step::finds_mines)
    }

    /// Nothing in it is too long to show.
    pub fn is_whole(&self) -> bool {
        self.steps.iter().all(|step| step.kind != StepKind::Unshown)
    }

    pub fn letter_of(&self, number: Position) -> Option<Letter> {
        self.numbers.iter().position(|&other| other == number).map(|place| Letter(place as u8))
    }

    pub fn sentence_of(&self, step: &Step) -> Text {
        self.with_letters(&step.sentence, &step.numbers)
    }

    pub(super) fn with_letters(&self, sentence: &Text, numbers: &[Position]) -> Text {
        let letters = numbers.iter().filter_map(|&number| self.letter_of(number));
        let letters: Vec<_> = letters.map(|letter| letter.to_string()).collect();
        let named = |text: Text| {
            let names = ["a", "b", "c"].into_iter().zip(&letters);
            names.fold(text, |text, (name, letter)| text.with(name, letter.as_str()))
        };
        let sentence = named(sentence.clone());
        match letters.len() {
            2 => sentence.with("numbers", named(text!("two-numbers"))),
            3 => sentence.with("numbers", named(text!("three-numbers"))),
            _ => sentence,
        }
    }
}

/// Each once, in the order in which they come up.
pub fn numbers_of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Vec<Position> {
    let mut numbers = Vec::new();
    for &number in steps.into_iter().flat_map(|step| &step.numbers) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers
}
