//! The records' files. They are only ever appended to, so no window can undo another's record.

use akna_formats::recording;
use akna_game::Recording;
use akna_language::Text;
use rustc_hash::FxHashSet;

use super::notes::{self, Note};
use super::{Record, line};
use crate::GameId;
use crate::shelf::{Shelf, StoredFile};

/// For the lines of each version. Release 1 would call a file with a newer line damaged, and leave it.
pub const FILES: [StoredFile; 2] = [
    StoredFile { name: "records.txt", is_edited_by_hand: false },
    StoredFile { name: "records-v2.txt", is_edited_by_hand: false },
];

/// From this size on the next file takes over, well before one is too large to be read.
const FULL: usize = 32 << 20;

/// So many records fit into what a full file has left below that limit.
const BATCH: usize = 200_000;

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
        notes::apply(shelf, &mut records);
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

        if record.measures.clicks.right > 0 && !record.has_flagged {
            notes::add(shelf, game, Note::NoFlags);
        }

        if self.usable.contains(&None) {
            self.read(shelf);
        }
        self.unsaved.push(record);
        let mut unsaved = std::mem::take(&mut self.unsaved);
        unsaved.retain(|&record| {
            let appended = self.append(shelf, &[record]);
            !shelf.check(appended)
        });
        self.unsaved = unsaved;
    }

    /// Adds those records of another records' `file` whose games have none here, and gives them.
    pub fn merge(&mut self, shelf: &mut Shelf, file: &[u8]) -> Result<Vec<Record>, Text> {
        // A game that was ended in two places has two dates, but one id and one board.
        let game_of = |record: &Record| {
            let date_and_time = (record.date, record.measures.millis);
            (record.replay.ok_or(date_and_time), record.choice.level, record.measures.bbbv)
        };
        let mut known: FxHashSet<_> = self.read(shelf).iter().map(game_of).collect();
        let mut new = Vec::new();
        // The readable records of a damaged file still count.
        line::read_all(file, &mut new).ok();
        new.retain(|record| known.insert(game_of(record)));
        for batch in new.chunks(BATCH) {
            self.append(shelf, batch)?;
            // The file may be full now.
            self.read(shelf);
        }
        Ok(new)
    }

    fn append(&self, shelf: &Shelf, records: &[Record]) -> Result<(), Text> {
        for (place, usable) in self.usable.iter().enumerate() {
            let its =
                records.iter().filter(|record| usize::from(!record.has_first_rules()) == place);
            let lines: String = its.map(line::write).collect();
            if !lines.is_empty() {
                let name = usable.as_ref().ok_or_else(|| shelf.none_usable(FILES[place]))?;
                shelf.disk.append(name, lines.as_bytes())?;
            }
        }
        Ok(())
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
