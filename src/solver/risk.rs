//! When a guess is forced. Fair play rules by this, and verdicts and reviews judge by it.

use akna_field::Position;

use super::analysis::Analysis;

/// What it is to open a cell that is not provably safe, from the least blame to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame {
    /// No cell is safe, or none that could ever tell about this one.
    ForcedGuess,
    NeedlessGuess,
    KnownMine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub cell: Position,
    /// Its chance of a mine.
    pub odds: f64,
    pub blame: Blame,
}

impl Analysis {
    /// Of the cells that a move opens, the one that is most to blame, and of those the riskiest.
    /// `None` if all are safe. Beside a safe cell it takes the depth of `CoinTosses`.
    pub fn gravest_risk(&self, opened: &[Position]) -> Option<Risk> {
        let risks = opened.iter().filter_map(|&cell| self.risk(cell));
        risks.max_by(|one, other| one.blame.cmp(&other.blame).then(one.odds.total_cmp(&other.odds)))
    }

    /// The cells of the island that `cell` is in.
    pub fn island_of(&self, cell: Position) -> Option<&[Position]> {
        self.islands.iter().find(|island| island.contains(&cell)).map(Vec::as_slice)
    }

    fn risk(&self, cell: Position) -> Option<Risk> {
        let odds = self.odds(cell).filter(|&odds| odds > 0.0 && !self.is_free_start)?;
        let blame = if odds == 1.0 {
            Blame::KnownMine
        } else if self.safe.is_empty()
            || self.coin_tosses.contains(&cell)
            || self.island_of(cell).is_some()
        {
            Blame::ForcedGuess
        } else {
            Blame::NeedlessGuess
        };
        Some(Risk { cell, odds, blame })
    }
}
