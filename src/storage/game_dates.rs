//! `games/ID.date`: when an unfinished game was last begun or resumed. A recording has no date of its own.

use jiff::Timestamp;

use super::file_store::FileStore;
use super::{GameId, Storage, now};

const SIGNATURE_AND_VERSION: &str = "akna-game-date 1 ";

/// A line is appended, and not synced, so that the move's frame does not wait for the disk.
pub fn note_now(store: &mut FileStore, id: GameId) {
    let line = format!("{SIGNATURE_AND_VERSION}{}\n", now().as_second());
    let appended = store.disk.append(&id.date_file(), line.as_bytes());
    store.check(appended);
}

impl Storage {
    /// `None` for a game that has had no move since it came from release 2 or from a backup.
    pub fn date_of(&mut self, id: GameId) -> Option<Timestamp> {
        let lines = String::from_utf8(self.store.read(&id.date_file())??).ok()?;
        let whole_lines = lines.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        let seconds =
            whole_lines.filter_map(|line| line.strip_prefix(SIGNATURE_AND_VERSION)?.parse().ok());
        Timestamp::from_second(seconds.max()?).ok()
    }
}
