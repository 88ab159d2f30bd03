//! `records.txt`: the log of the records, and of the notes on them.

use std::task::Poll;

use akna_formats::recording;
use akna_game::Recording;
use akna_language::{Text, text};
use akna_teaching::LossCause;

use super::notes::{self, RecordNote};
use super::{Record, entry};
use crate::file_store::StoredFile;
use crate::log::{Contents, LogFormat};
use crate::{GameId, Storage};

pub const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "records.txt", is_edited_by_hand: false },
    former_files: &[
        StoredFile { name: "records-v2.txt", is_edited_by_hand: false },
        StoredFile { name: "records-notes.txt", is_edited_by_hand: false },
    ],
    newest_version: entry::VERSION,
    identity,
    counts_repeats: false,
};

/// A game that was ended in two places has two dates, but one id and one board.
fn identity(stored: &str) -> Option<String> {
    let Some(Record { replay, date, choice, measures, .. }) = entry::read(stored) else {
        return notes::read(stored).map(|_| stored.to_owned());
    };
    let board = format!("{} {} {}", choice.level.grid(), choice.level.mines(), measures.bbbv);
    Some(match replay {
        Some(id) => format!("{board} {id}"),
        None => format!("{board} {} {}", date.as_second(), measures.millis),
    })
}

#[derive(Default)]
pub struct Ledger {
    records: Vec<Record>,
    /// The notes, each with the id of its record's replay.
    notes: Vec<(u32, RecordNote)>,
}

impl Contents for Ledger {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, stored: &str) -> bool {
        if let Some(record) = entry::read(stored) {
            self.records.push(record);
            return true;
        }
        notes::read(stored).map(|note| self.notes.push(note)).is_some()
    }
}

impl Storage {
    /// Oldest first, with those of other windows.
    pub fn records(&mut self) -> Vec<Record> {
        let ledger = self.ledger.read(&mut self.store);
        let mut records = ledger.records.clone();
        notes::apply(&ledger.notes, &mut records);
        if !records.is_sorted_by_key(|record| record.date) {
            records.sort_by_key(|record| record.date);
        }
        records
    }

    /// As [`Self::records`], but a file that cannot be read is a failure.
    pub fn every_record(&mut self) -> Result<Vec<Record>, Text> {
        let records = self.records();
        self.ledger.failure().map_or(Ok(records), Err)
    }

    pub fn count_records(&mut self) -> usize {
        self.ledger.read(&mut self.store).records.len()
    }

    /// Without reading them.
    pub fn has_records(&self) -> bool {
        FORMAT.names().any(|name| self.store.has(&name))
    }

    /// Gathers what earlier releases stored in several files. Until that works, those are read too.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn migrate_records(&mut self) {
        let migrated = FORMAT.migrate(&mut self.store);
        self.store.check(migrated);
    }

    /// What the player has played is not held to the limits for files from elsewhere.
    pub fn fetch_replay(&self, record: &Record) -> Poll<Result<Recording, Text>> {
        let name = record.replay_name().ok_or_else(|| text!("replay-is-gone"))?;
        self.store.disk.fetch(&name).map(|fetched| {
            let bytes = fetched?.ok_or_else(|| text!("replay-is-gone"))?;
            recording::read(&bytes).map_err(|cause| cause.about_file(&name))
        })
    }

    pub fn note_loss(&mut self, game: GameId, cause: LossCause) {
        self.ledger.append(&mut self.store, notes::write(game, RecordNote::Lost(cause)));
    }

    pub(crate) fn has_record_of(&mut self, game: GameId) -> bool {
        self.ledger.read(&mut self.store).records.iter().any(|record| record.is_of(game))
    }

    pub(crate) fn add_record(&mut self, game: GameId, record: Record, replay: &Recording) {
        // The replay goes first, so that no record names one that is not there.
        let with_replay = record.with_replay_of(game);
        let has_replay = with_replay.replay_name().is_some_and(|name| {
            let created = self.store.disk.create(&name, recording::write(replay).as_bytes());
            let created = created.map(|()| self.store.syncer.sync(&name));
            self.store.check(created)
        });
        if record.measures.clicks.right > 0 && !record.has_flagged {
            self.ledger.append(&mut self.store, notes::write(game, RecordNote::NoFlags));
        }
        let record = if has_replay { with_replay } else { record };
        self.ledger.append(&mut self.store, entry::write(&record));
    }
}
