//! Best times, the win rate and streaks, for each kind of board.

use std::collections::{BTreeMap, BTreeSet};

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
}

impl Summary {
    /// 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    pub(super) fn count(&mut self, record: &Record) {
        self.games += 1;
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

/// The days in a row whose daily board was won without help. Today's can still be to come.
pub fn daily_streak(records: &[Record], today: u32) -> usize {
    let wins = records.iter().filter(|record| record.is_won() && !record.assisted);
    let days: BTreeSet<u32> = wins.filter_map(|record| record.day).collect();
    let before_today = (0..today).rev().take_while(|day| days.contains(day)).count();
    before_today + usize::from(days.contains(&today))
}
