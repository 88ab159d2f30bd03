//! Settings, records, saved games and what is learnt: in a folder natively, in the browser's storage on
//! the web. `docs/storage.md` describes the files.

pub mod backup;
mod bookmark;
mod diary;
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod games;
mod given_up;
mod journal;
mod last_view;
mod records;
mod settings;
mod shelf;
mod sightings;
#[cfg(test)]
mod tests;
mod toml_file;

use akna_language::Text;
pub use disk::{Disk, Memory};
#[cfg(not(target_arch = "wasm32"))]
pub use file::{read_file, read_limited};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, home, replace_file};
pub use games::Elsewhere;
pub use journal::{GameId, SaveFrom, SavedGame};
pub use last_view::{LastView, StoredZoom};
pub use records::{
    Column, Filter, Kind, Listed, Listing, Record, Selection, Summary, daily_streak, now,
    summarise, write_csv,
};
pub use settings::{Choice, Settings};

/// One window's way to all that is stored, which other windows may change at any time. Nothing
/// here fails: play goes on, and what went wrong waits in [`Self::take_notices`].
pub struct Storage {
    shelf: shelf::Shelf,
    ledger: records::Ledger,
    /// Of the game that this window plays.
    journal: journal::Journal,
    /// Games that were left while the disk refused them.
    unsaved: Vec<SavedGame>,
    given_up: Vec<given_up::GivenUp>,
    sightings: sightings::Sightings,
    diary: diary::Diary,
}

impl Storage {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        Self {
            shelf: shelf::Shelf::new(disk),
            ledger: Default::default(),
            journal: Default::default(),
            unsaved: Vec::new(),
            given_up: Vec::new(),
            sightings: Default::default(),
            diary: Default::default(),
        }
    }

    pub fn load_settings(&mut self) -> Settings {
        settings::load(&mut self.shelf)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        settings::save(&mut self.shelf, settings);
    }

    /// Oldest first, and read afresh, so other windows' records are among them.
    pub fn records(&mut self) -> Vec<Record> {
        self.ledger.read(&mut self.shelf)
    }

    /// Without reading them.
    pub fn has_records(&self) -> bool {
        records::Ledger::exists(&self.shelf)
    }

    /// What has gone wrong since the last call. No trouble is told twice.
    pub fn take_notices(&mut self) -> Vec<Text> {
        self.shelf.take_notices()
    }
}
