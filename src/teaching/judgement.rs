//! Whether a move was safe, a guess that had to be made, or a mistake, and what it threw away.

use crate::field::Position;
use crate::solver::Analysis;

/// A guess that throws away less of the chance to survive is as good as the best.
const NEGLIGIBLE: f64 = 0.005;

/// `cell` is the riskiest that the move opened, and `odds` its chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Safe,
    KnownMine {
        cell: Position,
    },
    /// Another cell was provably safe.
    NeedlessGuess {
        cell: Position,
        odds: f64,
    },
    /// No number would ever have settled it, so it is no fault even beside a safe cell.
    CoinToss {
        cell: Position,
    },
    /// `better` is the solver's choice with its odds, if that was safer.
    ForcedGuess {
        cell: Position,
        odds: f64,
        better: Option<(Position, f64)>,
    },
}

impl Judgement {
    /// `opened` is the cell that was clicked, or the cells of a chord, without their cascade.
    pub fn new(before: &Analysis, opened: &[Position]) -> Self {
        let with_odds = |cell: Position| Some((cell, before.odds(cell)?));
        let risks = opened.iter().copied().filter_map(with_odds);
        let riskiest = risks.max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((cell, odds)) = riskiest.filter(|&(_, odds)| odds > 0.0 && !before.is_free_start)
        else {
            return Self::Safe;
        };
        if odds == 1.0 {
            Self::KnownMine { cell }
        } else if before.coin_tosses.contains(&cell) {
            Self::CoinToss { cell }
        } else if !before.safe.is_empty() {
            Self::NeedlessGuess { cell, odds }
        } else {
            let best = before.best.and_then(with_odds);
            let better = best.filter(|&(_, lower)| loss_beside(odds, lower) > NEGLIGIBLE);
            Self::ForcedGuess { cell, odds, better }
        }
    }

    /// The cell and its odds, unless the move was safe.
    pub fn risk(self) -> Option<(Position, f64)> {
        match self {
            Self::Safe => None,
            Self::KnownMine { cell } => Some((cell, 1.0)),
            Self::CoinToss { cell } => Some((cell, 0.5)),
            Self::NeedlessGuess { cell, odds } | Self::ForcedGuess { cell, odds, .. } => {
                Some((cell, odds))
            }
        }
    }

    /// The share of the chance of winning that the move threw away, whatever came of it.
    pub fn loss(self) -> f64 {
        match self {
            Self::Safe | Self::CoinToss { .. } | Self::ForcedGuess { better: None, .. } => 0.0,
            Self::KnownMine { .. } => 1.0,
            Self::NeedlessGuess { odds, .. } => odds,
            Self::ForcedGuess { odds, better: Some((_, lower)), .. } => loss_beside(odds, lower),
        }
    }
}

fn loss_beside(odds: f64, lower: f64) -> f64 {
    1.0 - (1.0 - odds) / (1.0 - lower)
}
