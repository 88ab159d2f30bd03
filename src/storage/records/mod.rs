//! The history of finished games.

mod csv;
mod entry;
mod ledger;
mod notes;
mod selection;
mod summary;

use akna_clicks::measures::Measures;
use akna_game::{Board, Phase, Setup};
use akna_teaching::LossCause;
pub use csv::write_csv;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
pub(super) use ledger::{FORMAT, Ledger};
pub use selection::{Column, Filter, Listed, Listing, Selection};
pub use summary::{Summary, summarise};

use super::{Choice, GameId};

/// The current time, in whole seconds.
pub fn now() -> Timestamp {
    let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
    Timestamp::from_second(now.as_secs() as i64).unwrap_or_default()
}

/// Rather than a note, or an entry of another log.
pub(super) fn is_record(entry: &str) -> bool {
    entry::read(entry).is_some()
}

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
    /// Without a note, any right click is taken for a flag.
    pub has_flagged: bool,
    /// Why the game was lost, if there is a note of that.
    pub cause: Option<LossCause>,
    /// The lower half of the game's id, which names the replay.
    replay: Option<u32>,
}

impl Record {
    /// The record of the game on `board`, which ends now.
    pub fn of_board(board: &Board) -> Self {
        let record = Self::new(board.setup(), Measures::of_board(board), board.tally.assisted);
        Self { has_flagged: board.milestones.has_flagged(), ..record }
    }

    pub fn new(setup: &Setup, mut measures: Measures, assisted: bool) -> Self {
        if !measures.outcome.is_over() {
            measures.outcome = Phase::Playing;
        }
        let (choice, day, has_flagged) =
            (Choice::of(setup), setup.daily, measures.clicks.right > 0);
        Self {
            date: now(),
            choice,
            day,
            assisted,
            measures,
            has_flagged,
            cause: None,
            replay: None,
        }
    }

    fn with_replay_of(self, game: GameId) -> Self {
        Self { replay: Some(game.0 as u32), ..self }
    }

    pub fn is_of(&self, game: GameId) -> bool {
        self.replay == self.with_replay_of(game).replay
    }

    pub(super) fn half_id(&self) -> Option<u32> {
        self.replay
    }

    pub fn kind(&self) -> Kind {
        Kind { choice: self.choice, daily: self.day.is_some() }
    }

    pub fn is_won(&self) -> bool {
        self.measures.outcome == Phase::Won
    }

    /// Not one that was given up.
    pub fn is_lost(&self) -> bool {
        self.measures.outcome == Phase::Lost
    }

    pub fn date_in_utc(&self) -> DateTime {
        Offset::UTC.to_datetime(self.date)
    }

    /// The replay's name on the [`Disk`](super::Disk), if it could be stored.
    pub fn replay_name(&self) -> Option<String> {
        self.replay.map(|id| format!("replays/{}-{id:08x}.akna", self.date_in_utc().date()))
    }
}
