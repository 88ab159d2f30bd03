//! The records' files. They are only ever appended to, so no window can undo another's record.

use super::{Record, line};
use crate::formats::recording;
use crate::game::Recording;
use crate::storage::GameId;
use crate::storage::shelf::{Shelf, StoredFile};

/// For the lines of each version. Release 1 would call a file with a newer line damaged, and leave it.
const FILES: [StoredFile; 2] = [
    StoredFile { name: "records.txt", is_edited_by_hand: false },
    StoredFile { name: "records-v2.txt", is_edited_by_hand: false },
];

/// From this size on the next file takes over, well before one is too large to be read.
const FULL: usize = 32 << 20;

#[derive(Default)]
pub struct Ledger {
    /// For each of the [`FILES`], the one to append to, as the last reading found.
    usable: [Option<String>; 2],
    /// What the disk has refused so far. It is tried again with the next record.
    unsaved: Vec<Record>,
}

impl Ledger {
    pub fn read(&mut self, shelf: &mut Shelf) -> Vec<Record> {
        let mut records = Vec::new();
        self.usable = FILES.map(|file| read_with_stand_ins(shelf, file, &mut records));
        records.extend(&self.unsaved);
        if !records.is_sorted_by_key(|record| record.date) {
            records.sort_by_key(|record| record.date);
        }
        records
    }

    pub fn exists(shelf: &Shelf) -> bool {
        FILES.iter().any(|file| shelf.has(file.name))
    }

    pub fn has_record_of(&mut self, shelf: &mut Shelf, game: GameId) -> bool {
        self.read(shelf).iter().any(|record| record.is_of(game))
    }

    pub fn add(&mut self, shelf: &mut Shelf, game: GameId, record: Record, replay: &Recording) {
        // The replay goes first, so that no record names one that is not there.
        let with_replay = record.with_replay_of(game);
        let has_replay = with_replay.replay_name().is_some_and(|name| {
            let written = shelf.disk.write(&name, recording::write(replay).as_bytes());
            shelf.check(written)
        });
        let record = if has_replay { with_replay } else { record };

        if self.usable.contains(&None) {
            self.read(shelf);
        }
        self.unsaved.push(record);
        self.unsaved.retain(|record| {
            let place = usize::from(!record.has_first_rules());
            let appended = match &self.usable[place] {
                Some(name) => shelf.disk.append(name, line::write(record).as_bytes()),
                None => Err(shelf.none_usable(FILES[place])),
            };
            !shelf.check(appended)
        });
    }
}

/// Gives the name of the one to append to.
fn read_with_stand_ins(
    shelf: &mut Shelf,
    file: StoredFile,
    records: &mut Vec<Record>,
) -> Option<String> {
    let mut usable = None;
    for number in StoredFile::NUMBERS {
        let size =
            shelf.open(file, number, |bytes| line::read_all(bytes, records).map(|()| bytes.len()));
        if size.is_some_and(|size| size.unwrap_or(0) < FULL) {
            usable.get_or_insert(file.numbered(number));
        }
    }
    usable
}
