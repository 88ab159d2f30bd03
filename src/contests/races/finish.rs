//! How a game of a race ended, and who has won.

use std::cmp::{Ordering, Reverse};

use akna_game::{Board, Phase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    pub millis: u32,
    pub is_won: bool,
    /// The share of the safe cells that were opened, in thousandths.
    pub per_mille: u32,
    pub is_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Drawn,
    Lost,
}

impl Finish {
    pub fn of(board: &Board, is_helped: bool) -> Self {
        let safe = board.setup().level().safe_cells();
        let per_mille = (1000 * (safe - board.tally.remaining) / safe) as u32;
        Self {
            millis: board.timer_millis(),
            is_won: board.phase() == Phase::Won,
            per_mille,
            is_helped,
        }
    }

    /// Of two wins the faster is better, to the hundredth that is shown. Of two other games, the
    /// one that got further.
    pub fn against(self, rival: Self) -> Standing {
        let rank = |it: Self| match it.is_won {
            true => (true, 0, Reverse(it.millis / 10)),
            false => (false, it.percent(), Reverse(0)),
        };
        match rank(self).cmp(&rank(rival)) {
            Ordering::Greater => Standing::Won,
            Ordering::Equal => Standing::Drawn,
            Ordering::Less => Standing::Lost,
        }
    }

    pub fn percent(self) -> u32 {
        self.per_mille / 10
    }
}
