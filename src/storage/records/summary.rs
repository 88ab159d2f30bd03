//! Best times, the win rate and streaks, for each kind of board.

use std::collections::BTreeMap;

use super::{Kind, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub games: usize,
    pub wins: usize,
    /// The wins since the last game that was not won.
    pub streak: usize,
    pub best_streak: usize,
    /// The fastest win. Of two equal times, the earlier.
    pub best: Option<Record>,
    /// The most wins in [`Self::GAMES_OF_MASTERY`] games in a row.
    pub mastery: u32,
    /// A bit for each of those last games, set for a win. The latest is the lowest.
    last_games: u128,
}

impl Summary {
    pub const GAMES_OF_MASTERY: u32 = 100;

    /// 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    pub(super) fn count(&mut self, record: &Record) {
        self.games += 1;
        self.last_games =
            (self.last_games << 1 | u128::from(record.is_won())) % (1 << Self::GAMES_OF_MASTERY);
        self.mastery = self.mastery.max(self.last_games.count_ones());
        if !record.is_won() {
            self.streak = 0;
            return;
        }
        self.wins += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if self.best.is_none_or(|best| record.measures.millis < best.measures.millis) {
            self.best = Some(*record);
        }
    }
}

/// `records` run oldest first. Assisted games count in nothing.
pub fn summarise(records: &[Record]) -> BTreeMap<Kind, Summary> {
    let mut summaries = BTreeMap::<Kind, Summary>::new();
    for record in records.iter().filter(|record| !record.assisted) {
        summaries.entry(record.kind()).or_default().count(record);
    }
    summaries
}
