//! An entry that adds to a game's record. The cause of a loss takes a while to find, and the record
//! does not wait for it.

use akna_teaching::LossCause;
use rustc_hash::FxHashMap;

use super::Record;
use crate::GameId;

const VERSION: &str = "1";

#[derive(Clone, Copy, PartialEq)]
pub enum RecordNote {
    Lost(LossCause),
    /// The game's right clicks set no flag.
    NoFlags,
}

const WORDS: [(RecordNote, &str); 4] = [
    (RecordNote::Lost(LossCause::Mistake), "mistake"),
    (RecordNote::Lost(LossCause::NeedlessGuess), "needless"),
    (RecordNote::Lost(LossCause::BadLuck), "luck"),
    (RecordNote::NoFlags, "no-flags"),
];

pub fn write(game: GameId, note: RecordNote) -> String {
    let (_, word) = WORDS.iter().find(|(named, _)| *named == note).expect("each note has a word");
    format!("{VERSION},{},{word}", game.0 as u32)
}

/// Reads a note, and the id of its record's replay.
pub fn read(entry: &str) -> Option<(u32, RecordNote)> {
    let [VERSION, replay, word] = entry.split(',').collect::<Vec<_>>()[..] else { return None };
    let &(note, _) = WORDS.iter().find(|(_, known)| *known == word)?;
    Some((replay.parse().ok()?, note))
}

/// Fills in what the `notes` know of `records`.
pub fn apply(notes: &[(u32, RecordNote)], records: &mut [Record]) {
    let mut known = FxHashMap::<u32, (Option<LossCause>, bool)>::default();
    for &(replay, note) in notes {
        let (cause, has_no_flags) = known.entry(replay).or_default();
        match note {
            RecordNote::Lost(lost) => *cause = Some(lost),
            RecordNote::NoFlags => *has_no_flags = true,
        }
    }
    for record in records {
        if let Some(&(cause, has_no_flags)) = record.replay.and_then(|replay| known.get(&replay)) {
            record.cause = cause.filter(|_| record.is_lost());
            record.has_flagged &= !has_no_flags;
        }
    }
}
