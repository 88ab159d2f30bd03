//! Whether a move was safe, a guess that had to be made, or a mistake, and what it threw away.

use akna_field::Position;
use akna_solver::{Analysis, Blame, Risk};

/// A guess that throws away less of the chance to survive is as good as the best.
const NEGLIGIBLE: f64 = 0.005;

/// `cell` is the gravest risk that the move took, and `odds` its chance of a mine.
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
    /// `better` is the solver's choice with its odds, if that was safer. Beside a safe cell the
    /// guess was on an island, and is measured against the safest cell there.
    ForcedGuess {
        cell: Position,
        odds: f64,
        better: Option<(Position, f64)>,
    },
}

impl Judgement {
    /// `opened` is the cell that was clicked, or the cells of a chord, without their cascade.
    pub fn new(before: &Analysis, opened: &[Position]) -> Self {
        let Some(Risk { cell, odds, blame }) = before.gravest_risk(opened) else {
            return Self::Safe;
        };
        match blame {
            Blame::KnownMine => Self::KnownMine { cell },
            Blame::NeedlessGuess => Self::NeedlessGuess { cell, odds },
            Blame::ForcedGuess if before.coin_tosses.contains(&cell) => Self::CoinToss { cell },
            Blame::ForcedGuess => {
                let rivals = before.island_of(cell).unwrap_or(before.best.as_slice());
                let rivals = rivals.iter().filter_map(|&cell| Some((cell, before.odds(cell)?)));
                let best = rivals.min_by(|one, other| one.1.total_cmp(&other.1));
                let better = best.filter(|&(_, lower)| loss_beside(odds, lower) > NEGLIGIBLE);
                Self::ForcedGuess { cell, odds, better }
            }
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
