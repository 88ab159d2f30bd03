//! Whether a move was safe, a guess that had to be made, or a mistake.

use super::analysis::Analysis;
use super::proof::Proof;
use super::words::{percent, place, qualified};
use crate::field::Position;
use crate::language::{Text, text};

/// `cell` is the riskiest cell that the move opened, and all odds are chances of a mine.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Every cell that it opened was provably safe.
    Safe,
    /// No cell was provably safe, as far as an analysis that is not `exact` could tell. `best` had
    /// the lowest odds.
    ForcedGuess { cell: Position, odds: f64, best: Position, best_odds: f64, exact: bool },
    /// The proof is of a safe cell that was there to open or, failing one, that `cell` is a mine.
    Mistake { cell: Position, odds: f64, proof: Proof, exact: bool },
}

impl Verdict {
    /// `before` is the analysis of the position before the move, at any depth. `opened` is the cell
    /// that was clicked, or the cells of a chord, without the cascade that followed.
    pub fn new(before: &Analysis, opened: impl IntoIterator<Item = Position>) -> Self {
        let risks = opened.into_iter().filter_map(|cell| Some((cell, before.odds(cell)?)));
        let riskiest = risks.max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((cell, odds)) = riskiest.filter(|&(_, odds)| odds > 0.0 && !before.is_free_start)
        else {
            return Self::Safe;
        };
        let exact = before.exact;
        if let Some(proof) = before.easiest_safe().or_else(|| before.proof(cell)) {
            return Self::Mistake { cell, odds, proof, exact };
        }
        let best = before.safest.unwrap_or(cell);
        Self::ForcedGuess { cell, odds, best, best_odds: before.odds(best).unwrap_or(odds), exact }
    }

    pub fn explain(&self) -> Text {
        match *self {
            Self::Safe => text!("verdict-safe"),
            Self::ForcedGuess { odds, best, best_odds, exact, .. } => {
                let (odds, best_odds) = (percent(odds), percent(best_odds));
                let sentence = if odds == best_odds {
                    text!("verdict-best-guess")
                } else {
                    text!("verdict-guess", best = place(best), lowest = best_odds)
                };
                qualified(sentence.with("odds", odds), exact)
            }
            Self::Mistake { ref proof, .. } if proof.is_mine => {
                text!("verdict-known-mine", proof = proof.explain())
            }
            Self::Mistake { odds, ref proof, exact, .. } => {
                let mistake =
                    text!("verdict-mistake", odds = percent(odds), proof = proof.explain());
                qualified(mistake, exact)
            }
        }
    }
}
