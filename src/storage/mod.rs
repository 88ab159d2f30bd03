//! Settings, records and the saved game: in a folder natively, in the browser's storage on the web.
//! `docs/storage.md` describes the files.

mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod journal;
mod records;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

pub use disk::Disk;
#[cfg(any(test, feature = "internals"))]
pub use disk::Memory;
#[cfg(not(target_arch = "wasm32"))]
pub use file::{explain, read_file, read_limited};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, home, replace_file};
pub use records::{Kind, Record, Summary, summarise, write_csv};
pub use settings::{Choice, Settings};

use crate::game::{Recording, Setup};
use crate::language::Text;

/// Nothing here fails: play goes on, and what went wrong waits in [`Self::take_notices`].
pub struct Storage {
    shelf: shelf::Shelf,
    journal: journal::Journal,
    ledger: records::Ledger,
}

impl Storage {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        let shelf = shelf::Shelf::new(disk);
        Self { shelf, journal: Default::default(), ledger: Default::default() }
    }

    pub fn load_settings(&mut self) -> Settings {
        settings::load(&mut self.shelf)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        settings::save(&mut self.shelf, settings);
    }

    /// The unfinished game that was saved last, by any window. The next to be saved replaces it.
    pub fn load_game(&mut self) -> Option<Recording> {
        self.journal.resume(&mut self.shelf)
    }

    /// That game if it has a move in it, only to look at.
    pub fn game_under_way(&mut self) -> Option<Recording> {
        journal::saved(&mut self.shelf).next().filter(Recording::has_begun)
    }

    /// Says that the next recording to be saved does not continue the last.
    pub fn begin_game(&mut self) {
        self.journal.begin();
    }

    /// Costs only the moments that are new since the last call.
    pub fn save_game(&mut self, recording: &Recording) {
        self.journal.save(&mut self.shelf, recording);
    }

    /// Forgets the game that this window saved. Another window's stays.
    pub fn clear_game(&mut self) {
        self.journal.clear(&mut self.shelf);
    }

    /// Stores the replay too. Returns the record as it is stored, with its replay's name.
    pub fn add_record(&mut self, record: Record, replay: &Recording) -> Record {
        self.ledger.add(&mut self.shelf, record, replay)
    }

    /// Oldest first, and read afresh, so other windows' records are among them.
    pub fn records(&mut self) -> Vec<Record> {
        self.ledger.read(&mut self.shelf)
    }

    /// Whether this is a daily board that has a record already, or a saved game.
    pub fn has_played(&mut self, setup: &Setup) -> bool {
        let day @ Some(_) = setup.daily else { return false };
        self.records().iter().any(|record| record.day == day)
            || journal::saved(&mut self.shelf)
                .any(|game| game.setup.daily == day && game.has_begun())
    }

    /// What has gone wrong since the last call. No trouble is told twice.
    pub fn take_notices(&mut self) -> Vec<Text> {
        self.shelf.take_notices()
    }
}
