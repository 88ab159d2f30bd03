//! `records-notes.txt`: what is known of a game beyond its record's line, which release 1 must still
//! be able to read. Like the records it is only appended to, and each line carries its own version.

use akna_teaching::LossCause;
use rustc_hash::FxHashMap;

use super::Record;
use crate::shelf::Shelf;
use crate::{GameId, Storage};

pub const FILE: &str = "records-notes.txt";

#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    Lost(LossCause),
    /// Its right clicks set no flag.
    NoFlags,
}

const WORDS: [(Note, &str); 4] = [
    (Note::Lost(LossCause::Mistake), "mistake"),
    (Note::Lost(LossCause::NeedlessGuess), "needless"),
    (Note::Lost(LossCause::BadLuck), "luck"),
    (Note::NoFlags, "no-flags"),
];

impl Storage {
    pub fn note_loss(&mut self, game: GameId, cause: LossCause) {
        add(&mut self.shelf, game, Note::Lost(cause));
    }
}

pub fn add(shelf: &mut Shelf, game: GameId, note: Note) {
    for (_, word) in WORDS.iter().filter(|(named, _)| *named == note) {
        let appended = shelf.disk.append(FILE, format!("\n1,{},{word};", game.0 as u32).as_bytes());
        shelf.check(appended);
    }
}

/// Fills in what the notes know of `records`.
pub fn apply(shelf: &mut Shelf, records: &mut [Record]) {
    let Some(file) = shelf.read(FILE).flatten() else { return };
    let mut known = FxHashMap::<u32, (Option<LossCause>, bool)>::default();
    for (replay, note) in String::from_utf8_lossy(&file).lines().filter_map(read_line) {
        let (cause, has_no_flags) = known.entry(replay).or_default();
        match note {
            Note::Lost(lost) => *cause = Some(lost),
            Note::NoFlags => *has_no_flags = true,
        }
    }
    for record in records {
        if let Some(&(cause, has_no_flags)) = record.replay.and_then(|replay| known.get(&replay)) {
            record.cause = cause.filter(|_| record.is_lost());
            record.has_flagged &= !has_no_flags;
        }
    }
}

pub fn read_line(line: &str) -> Option<(u32, Note)> {
    let (replay, word) = line.strip_prefix("1,")?.split_once(';')?.0.split_once(',')?;
    let &(note, _) = WORDS.iter().find(|(_, known)| *known == word)?;
    Some((replay.parse().ok()?, note))
}
