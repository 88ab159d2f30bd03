//! When a guess is forced. Fair play rules by this, and verdicts, reviews and mistakes judge by it.

use akna_field::Position;

use super::analysis::Analysis;
use super::effort::Effort;
use super::witness::{self, Witness};

/// What it is to open a cell that is not provably safe, from the least blame to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame {
    /// No safe play was found that could decide the cell.
    ForcedGuess,
    /// Opening safe cells could, for some numbers that they might show, decide the cell.
    NeedlessGuess,
    KnownMine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub cell: Position,
    /// Its chance of a mine.
    pub odds: f64,
    pub blame: Blame,
    /// What a forced guess is measured against: the solver's choice or, while a safe cell is left,
    /// the safest cell near it that safe play could not decide either.
    pub rival: Option<Position>,
}

impl Risk {
    /// The one that is most to blame, and of those the riskiest.
    pub fn gravest(risks: impl IntoIterator<Item = Self>) -> Option<Self> {
        let by_gravity = |one: &Self, other: &Self| {
            one.blame.cmp(&other.blame).then(one.odds.total_cmp(&other.odds))
        };
        risks.into_iter().max_by(by_gravity)
    }
}

impl Analysis {
    /// One for each of the cells of a move that is not provably safe.
    pub async fn risks(&self, opened: &[Position], effort: &mut Effort) -> Vec<Risk> {
        let mut risks = Vec::new();
        for &cell in opened {
            if let Some(odds) = self.odds(cell).filter(|&odds| odds > 0.0 && !self.is_free_start) {
                let (blame, rival) = self.blame(cell, odds, effort).await;
                risks.push(Risk { cell, odds, blame, rival });
            }
        }
        risks
    }

    async fn blame(
        &self,
        cell: Position,
        odds: f64,
        effort: &mut Effort,
    ) -> (Blame, Option<Position>) {
        if odds == 1.0 {
            return (Blame::KnownMine, None);
        }
        if self.safe.is_empty() {
            return (Blame::ForcedGuess, self.best);
        }
        match witness::search(self, cell, effort).await {
            Witness::Found => (Blame::NeedlessGuess, None),
            Witness::Missing { undecided } => {
                // Odds are not negative, so they are ordered as their bits are.
                let odds_of = |&cell: &Position| self.odds(cell).map(f64::to_bits);
                (Blame::ForcedGuess, undecided.into_iter().min_by_key(odds_of))
            }
        }
    }
}
