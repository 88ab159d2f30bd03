//! One game's file, which grows by appending and which several windows may have open.
//!
//! A window appends only while the file is as it left it, and otherwise writes nothing until it has
//! read the file again. So no window can undo another's moves.

use std::fmt;

use akna_formats::recording;
use akna_game::{Act, Moment, Recording};

use super::file_store::FileStore;
use super::{bookmark, game_dates};

pub const FOLDER: &str = "games";

/// A game keeps it for life, in whichever window it is played. Its record carries half of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub(super) fn parse(digits: &str) -> Option<Self> {
        u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).map(Self)
    }

    pub(super) fn file(self) -> String {
        format!("{FOLDER}/{self}.akna")
    }

    /// See `given_up.rs`.
    pub(super) fn mark_file(self) -> String {
        format!("{FOLDER}/{self}.given-up")
    }

    /// See `game_dates.rs`.
    pub(super) fn date_file(self) -> String {
        format!("{FOLDER}/{self}.date")
    }

    /// The games that have a file with this ending.
    pub(super) fn list(store: &mut FileStore, ending: &str) -> Vec<Self> {
        let names = store.list(FOLDER);
        let mut games: Vec<_> =
            names.iter().filter_map(|name| Self::parse(name.strip_suffix(ending)?)).collect();
        games.sort_unstable();
        games
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone)]
pub struct SavedGame {
    pub recording: Recording,
    pub(super) journal: Journal,
}

impl SavedGame {
    pub fn id(&self) -> GameId {
        self.journal.id
    }

    /// A file that cannot be understood gets a notice only if it `is_expected` to open.
    pub(super) fn open(store: &mut FileStore, id: GameId, is_expected: bool) -> Option<Self> {
        // The size comes first: whatever is appended in between then shows as a change.
        let size = store.disk.size(&id.file()).ok()??;
        let recording = match recording::read(&store.read(&id.file())??) {
            Ok(recording) => recording,
            Err(cause) => {
                if is_expected {
                    store.tell_damage(&id.file(), cause);
                }
                return None;
            }
        };
        let journal = Journal {
            size: Some(size),
            was_read: true,
            ..Journal::new(id, &recording, SaveFrom::FirstMove)
        };
        Some(Self { recording, journal })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveFrom {
    Now,
    /// For a board that may only be looked at.
    FirstMove,
}

#[derive(Clone, Default)]
pub struct Journal {
    pub id: GameId,
    /// The file's size when this window last read or wrote it. `None` while there is no file.
    size: Option<u64>,
    /// How many moments the file holds, if this window wrote it last and so may append.
    written: Option<usize>,
    /// How many moments [`Self::take_news`] has given out.
    looked_at: usize,
    is_due: bool,
    /// This window has noted the date on which it played the game.
    is_dated: bool,
    pub has_failed: bool,
    /// It came from the disk, so some window may have recorded the game's result.
    pub was_read: bool,
}

impl Journal {
    pub fn new(id: GameId, recording: &Recording, from: SaveFrom) -> Self {
        let (looked_at, is_due) = (recording.moments.len(), from == SaveFrom::Now);
        Self { id, looked_at, is_due, ..Self::default() }
    }

    pub fn size(&self) -> Option<u64> {
        self.size
    }

    /// Whether another window has changed or removed the file.
    pub fn is_stale(&self, store: &FileStore) -> bool {
        self.size.is_some() && store.disk.size(&self.id.file()).is_ok_and(|size| size != self.size)
    }

    /// Has the next [`Self::save`] write the file anew.
    pub fn start_again(&mut self) {
        (self.size, self.written, self.is_due) = (None, None, true);
    }

    /// The moments since the last call.
    pub fn take_news<'a>(&mut self, recording: &'a Recording) -> &'a [Moment] {
        let news = recording.moments.get(self.looked_at..).unwrap_or_default();
        self.looked_at = recording.moments.len();
        news
    }

    /// Writes if the `news` is more than the pointer's path. That costs only the new moments.
    pub fn save(&mut self, store: &mut FileStore, recording: &Recording, news: &[Moment]) {
        let has_moved = news.iter().any(|moment| moment.played().is_some());
        let has_changed = news.iter().any(|moment| !matches!(moment.act, Act::Pointer(_)));
        let is_due = std::mem::take(&mut self.is_due)
            || has_moved
            || (has_changed && (self.size.is_some() || self.has_failed));
        if !is_due || self.is_stale(store) {
            return;
        }

        let file = self.id.file();
        let first_deal = recording.place_of_the_first_deal();
        let head_is_right = |written: &usize| first_deal.is_none_or(|place| place < *written);
        let written = self.written.filter(head_is_right);
        let to_append = written.and_then(|written| recording.moments.get(written..));
        let saved = match to_append {
            Some(moments) => store.disk.append(&file, recording::write_moments(moments).as_bytes()),
            None => store.disk.write(&file, recording::write(recording).as_bytes()),
        };
        self.has_failed = !store.check(saved);
        self.size = store.disk.size(&file).ok().flatten();
        // After a failure the file may end in half a line, so the next try starts afresh.
        self.written = (!self.has_failed).then_some(recording.moments.len());

        if !self.has_failed && has_moved && !std::mem::replace(&mut self.is_dated, true) {
            game_dates::note_now(store, self.id);
        }
        if !self.has_failed && (has_moved || to_append.is_none()) {
            let marked = bookmark::put_first(store, self.id);
            store.check(marked);
        }
    }

    pub fn remove(&mut self, store: &mut FileStore) {
        if self.size.is_some() && !self.is_stale(store) {
            // The bookmark can stay: a game that is gone is passed over.
            store.remove(&self.id.file());
            store.remove(&self.id.mark_file());
            store.remove(&self.id.date_file());
        }
        (self.size, self.written, self.is_due, self.is_dated) = (None, None, false, false);
    }
}
