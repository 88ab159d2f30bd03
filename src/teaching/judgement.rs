//! Whether a move was safe, a guess that had to be made, or a mistake, and what it threw away.

use akna_field::Position;
use akna_solver::{Analysis, Blame, Effort, Fate, Guesses, Risk};

/// A guess that throws away less of the chance to survive is as good as the best.
const NEGLIGIBLE: f64 = 0.005;

/// `cell` is the gravest risk that the move took, and `odds` its chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Safe,
    KnownMine {
        cell: Position,
    },
    /// Opening safe cells first could have decided it.
    NeedlessGuess {
        cell: Position,
        odds: f64,
    },
    /// No number would ever have settled it, so it is no fault even beside a safe cell.
    CoinToss {
        cell: Position,
    },
    /// `better` is its [`Risk::rival`] with its odds, if that was safer.
    ForcedGuess {
        cell: Position,
        odds: f64,
        better: Option<(Position, f64)>,
    },
}

impl Judgement {
    /// `opened` is the cell that was clicked, or the cells of a chord, without their cascade.
    pub async fn new(before: &Analysis, opened: &[Position], effort: &mut Effort) -> Self {
        let gravest = Risk::gravest(before.risks(opened, effort).await);
        let Some(Risk { cell, odds, blame, rival }) = gravest else { return Self::Safe };
        match blame {
            Blame::KnownMine => Self::KnownMine { cell },
            Blame::NeedlessGuess => Self::NeedlessGuess { cell, odds },
            Blame::ForcedGuess if before.coin_tosses.contains(&cell) => Self::CoinToss { cell },
            Blame::ForcedGuess => {
                let rival = rival.and_then(|rival| Some((rival, before.odds(rival)?)));
                let better = rival.filter(|&(_, lower)| loss_beside(odds, lower) > NEGLIGIBLE);
                Self::ForcedGuess { cell, odds, better }
            }
        }
    }

    /// What fair play makes of the move. `None` also where the move did not end so: it may have been
    /// made after an undo, in another program, or under an earlier release's ruling.
    pub fn fate(self, guesses: Guesses, before: &Analysis, hit_a_mine: bool) -> Option<Fate> {
        let blame = match self {
            Self::Safe | Self::KnownMine { .. } => return None,
            Self::NeedlessGuess { .. } => Blame::NeedlessGuess,
            Self::CoinToss { .. } | Self::ForcedGuess { .. } => Blame::ForcedGuess,
        };
        guesses.fate_of(blame, before).filter(|&fate| hit_a_mine == (fate == Fate::Punished))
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
