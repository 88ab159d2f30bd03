//! The history of finished games.

mod csv;
mod ledger;
mod line;
mod summary;

#[cfg(any(test, not(terminal_only)))]
pub use csv::write_csv;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
pub(super) use ledger::Ledger;
#[cfg(any(test, not(terminal_only)))]
pub use summary::{Summary, daily_streak, summarise};

use super::{Choice, GameId};
use crate::formats::measures::Measures;
use crate::game::{Board, Phase, Setup};

/// Games of one kind can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub choice: Choice,
    pub daily: bool,
}

impl Kind {
    pub fn of(setup: &Setup) -> Self {
        Self { choice: Choice::of(setup), daily: setup.daily.is_some() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// When the game ended, to the second.
    pub date: Timestamp,
    pub choice: Choice,
    /// For a daily board: its day, as in [`Setup::daily`].
    pub day: Option<u32>,
    pub assisted: bool,
    /// A game that was given up has the outcome [`Phase::Playing`], and counts as not won.
    pub measures: Measures,
    /// The lower half of the game's id, which names the replay.
    replay: Option<u32>,
}

impl Record {
    /// Of the game on `board`, which ends now.
    pub fn of_board(board: &Board) -> Self {
        Self::new(board.setup(), Measures::of_board(board), board.tally.assisted)
    }

    pub fn new(setup: &Setup, mut measures: Measures, assisted: bool) -> Self {
        let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let date = Timestamp::from_second(now.as_secs() as i64).unwrap_or_default();
        if !measures.outcome.is_over() {
            measures.outcome = Phase::Playing;
        }
        Self { date, choice: Choice::of(setup), day: setup.daily, assisted, measures, replay: None }
    }

    fn with_replay_of(self, game: GameId) -> Self {
        Self { replay: Some(game.0 as u32), ..self }
    }

    fn has_first_rules(&self) -> bool {
        self.choice.setup(0).has_first_rules()
    }

    pub fn is_of(&self, game: GameId) -> bool {
        self.replay == self.with_replay_of(game).replay
    }

    pub fn kind(&self) -> Kind {
        Kind { choice: self.choice, daily: self.day.is_some() }
    }

    pub fn is_won(&self) -> bool {
        self.measures.outcome == Phase::Won
    }

    pub fn date_in_utc(&self) -> DateTime {
        Offset::UTC.to_datetime(self.date)
    }

    /// The replay's name on the [`Disk`](super::Disk), if it could be stored.
    pub fn replay_name(&self) -> Option<String> {
        self.replay.map(|id| format!("replays/{}-{id:08x}.akna", self.date_in_utc().date()))
    }
}
