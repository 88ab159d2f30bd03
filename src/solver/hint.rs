//! The one thing to tell a player who asks for help.

use super::analysis::Analysis;
use super::proof::{Proof, Rule};
use super::words::{percent, place, qualified};
use crate::field::Position;
use crate::language::{Text, text};

/// How many safe cells are searched for a step that the player's flags have prepared.
const SEARCHED: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// Nothing is open yet, and the first click is safe anywhere. This is the best place for it.
    Start { cell: Position },
    /// The easiest step that the player has not taken.
    Step(Proof),
    /// The proof that a flagged cell is safe.
    WrongFlag(Proof),
    /// Nothing more is certain. `odds` is the chance of a mine.
    Guess { cell: Position, odds: f64, exact: bool },
}

impl Hint {
    /// Flags prove nothing: they only tell which mines the player has found, and which flags are
    /// wrong. `None` if every hidden cell is a flagged mine.
    pub fn new(analysis: &Analysis, is_flagged: impl Fn(Position) -> bool) -> Option<Self> {
        if analysis.is_free_start {
            return analysis.best.map(|cell| Self::Start { cell });
        }
        let reasoning = &analysis.reasoning;
        if let Some(proof) = reasoning.easiest(|cell, is_mine| !is_mine && is_flagged(cell)) {
            return Some(Self::WrongFlag(proof));
        }
        let Some(first) = reasoning.easiest(|cell, _| !is_flagged(cell)) else {
            let cell = analysis.best?;
            return Some(Self::Guess { cell, odds: analysis.odds(cell)?, exact: analysis.exact });
        };
        // Of equally easy steps, a safe cell helps most, and then a mine that leads to one.
        let safe = analysis.easiest_safe();
        let leading = safe.as_ref().map(|proof| proof.known_mines.clone()).unwrap_or_default();
        let rivals = (analysis.safe.iter().take(SEARCHED).chain(leading.iter().take(SEARCHED)))
            .filter(|&&cell| !is_flagged(cell))
            .filter(|&&cell| reasoning.rule(cell) <= Some(first.rule.min(Rule::TwoNumbers)))
            .filter_map(|&cell| reasoning.proof(cell))
            .chain(safe.filter(|proof| proof.rule <= first.rule))
            .filter(|proof| proof.known_safe.is_empty())
            .filter(|proof| proof.known_mines.iter().all(|&mine| is_flagged(mine)));
        Some(Self::Step(rivals.min_by_key(|proof| proof.rule).unwrap_or(first)))
    }

    pub fn explain(&self) -> Text {
        match self {
            Self::Start { cell } => text!("hint-start", place = place(*cell)),
            Self::Step(proof) => proof.explain(),
            Self::WrongFlag(proof) => text!("hint-wrong-flag", proof = proof.explain()),
            Self::Guess { cell, odds, exact } => {
                qualified(text!("hint-guess", place = place(*cell), odds = percent(*odds)), *exact)
            }
        }
    }
}
