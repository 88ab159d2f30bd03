//! Adds one file of a backup to what is stored. Nothing is lost by it, and nothing doubled.

use akna_formats::recording;
use akna_language::Text;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{MODS, Restored};
use crate::shelf::Shelf;
use crate::{GameId, Record, SavedGame, Storage, diary, journal, records, settings, sightings};

#[derive(Default)]
pub struct Merger {
    /// Of the games that have a record.
    ended: FxHashSet<u32>,
    /// Of the records, old and new. No other replay is taken.
    replays: FxHashSet<String>,
    pub restored: Restored,
}

impl Merger {
    pub fn new(storage: &mut Storage) -> Self {
        let mut merger = Self::default();
        merger.note(&storage.records());
        merger
    }

    fn note(&mut self, records: &[Record]) {
        self.ended.extend(records.iter().filter_map(Record::half_id));
        self.replays.extend(records.iter().filter_map(Record::replay_name));
    }

    /// A name that Akna does not store under is passed over.
    pub fn merge(&mut self, name: &str, content: &[u8], storage: &mut Storage) -> Result<(), Text> {
        let shelf = &mut storage.shelf;
        if self.replays.contains(name) || is_a_mod(name, shelf) {
            return if shelf.has(name) { Ok(()) } else { shelf.disk.write(name, content) };
        }
        if records::FILES.iter().any(|file| file.has_name(name)) {
            let new = storage.ledger.merge(shelf, content)?;
            self.restored.records += new.len();
            self.note(&new);
        } else if diary::FILE.has_name(name) {
            let (usable, _) = shelf.open_usable(diary::FILE, diary::check)?;
            let known = Vec::from_iter(diary::FILE.names());
            add_lines(shelf, &known, &usable, content, diary::is_entry)?;
        } else if name == records::NOTES_FILE {
            add_lines(shelf, &[name.into()], name, content, records::is_note)?;
        } else if name == sightings::FILE {
            add_lines(shelf, &[name.into()], name, content, sightings::is_sighting)?;
        } else if settings::FILE.stored.has_name(name) {
            self.restored.settings = self.restored.settings.take().or(settings::read(content));
        } else if let Some(id) = game_of(name).filter(|id| !self.ended.contains(&(id.0 as u32))) {
            self.restored.games += usize::from(add_game(shelf, id, content)?);
        }
        Ok(())
    }
}

/// Its path can lead nowhere but into the folder of themes or of lessons.
fn is_a_mod(name: &str, shelf: &Shelf) -> bool {
    let is_plain =
        |part: &str| !part.trim_matches(['.', ' ']).is_empty() && !part.contains(['\\', ':', '\0']);
    let is_in_a_folder = name.split_once('/').is_some_and(|(folder, _)| MODS.contains(&folder));
    is_in_a_folder && name.split('/').all(is_plain) && shelf.disk.holds_mods()
}

fn game_of(name: &str) -> Option<GameId> {
    GameId::parse(name.strip_prefix(journal::FOLDER)?.strip_prefix('/')?.strip_suffix(".akna")?)
}

/// It takes the place of the same game only if it goes on from there. Returns whether it was new.
fn add_game(shelf: &mut Shelf, id: GameId, content: &[u8]) -> Result<bool, Text> {
    let Some(game) = recording::read(content).ok().filter(|game| game.has_begun()) else {
        return Ok(false);
    };
    let is_new = match SavedGame::open(shelf, id, false) {
        Some(stored) => {
            let (stored, theirs) = (stored.recording.moves(), game.moves());
            let (stored, theirs) = (Vec::from_iter(stored), Vec::from_iter(theirs));
            theirs.len() > stored.len() && theirs.starts_with(&stored)
        }
        None => !shelf.has(&id.file()),
    };
    if is_new {
        shelf.disk.write(&id.file(), content)?;
    }
    Ok(is_new)
}

/// Appends each line as many times as it is more often in `content` than in the `known` files.
fn add_lines(
    shelf: &mut Shelf,
    known: &[String],
    target: &str,
    content: &[u8],
    is_understood: fn(&str) -> bool,
) -> Result<(), Text> {
    let mut counts = FxHashMap::<String, usize>::default();
    for name in known {
        let file = shelf.disk.read(name)?.unwrap_or_default();
        for line in String::from_utf8_lossy(&file).lines() {
            *counts.entry(line.to_owned()).or_default() += 1;
        }
    }
    let mut new = String::new();
    for line in String::from_utf8_lossy(content).lines().filter(|line| is_understood(line)) {
        match counts.get_mut(line) {
            Some(count @ 1..) => *count -= 1,
            _ => new.extend(["\n", line]),
        }
    }
    if new.is_empty() { Ok(()) } else { shelf.disk.append(target, new.as_bytes()) }
}
