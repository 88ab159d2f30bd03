//! Finds what the storage lacks of each file of a backup, and adds it. Nothing is lost by that, and
//! nothing doubled.

use akna_formats::recording;
use akna_language::Text;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{LOGS, MODS, Restored};
use crate::file_store::FileStore;
use crate::log::LogFormat;
use crate::{
    GameId, Record, SavedGame, Settings, Storage, journal, races, records, settings, toml_file,
};

/// What the storage lacks of one file.
pub enum Lack {
    /// A replay, an unfinished race, or a file of a theme or a lesson.
    File,
    /// An unfinished game.
    Game,
    Entries(&'static LogFormat, Vec<String>),
    /// The stored ones, with the backup's merged in.
    Settings(Settings),
}

/// The state of one pass over a backup.
#[derive(Default)]
pub struct Merger {
    /// The ids of the games that have a record.
    ended: FxHashSet<u32>,
    /// The replays that an old or a new record names. No other replay is restored.
    replays: FxHashSet<String>,
    /// For each of the [`LOGS`], by identity: the stored entries that the backup has not matched yet.
    unmatched: [FxHashMap<String, usize>; LOGS.len()],
    has_met_settings: bool,
    pub restored: Restored,
}

impl Merger {
    /// It fails if a log cannot be read, since all its entries would then seem to be missing.
    pub fn new(storage: &mut Storage) -> Result<Self, Text> {
        let mut merger = Self::default();
        for (log, counts) in LOGS.iter().zip(&mut merger.unmatched) {
            let survey = log.read(&mut storage.store, &mut |entry| {
                (log.identity)(entry).map(|it| *counts.entry(it).or_default() += 1).is_some()
            });
            survey.failure.map_or(Ok(()), Err)?;
        }
        merger.note_the_records(storage);
        Ok(merger)
    }

    fn note_the_records(&mut self, storage: &mut Storage) {
        let records = storage.records();
        self.ended.extend(records.iter().filter_map(Record::half_id));
        self.replays.extend(records.iter().filter_map(Record::replay_name));
    }

    /// A name that Akna does not store under is passed over.
    pub fn find_lack(&mut self, name: &str, content: &[u8], store: &mut FileStore) -> Option<Lack> {
        let is_a_race = races::board_of_a_file(name).is_some();
        if self.replays.contains(name) || is_a_race || is_a_mod(name, store) {
            return (!store.has(name)).then_some(Lack::File);
        }
        if let Some(id) = game_of(name) {
            let has_ended = self.ended.contains(&(id.0 as u32));
            return (!has_ended && is_new_game(store, id, content)).then_some(Lack::Game);
        }
        if settings::FILE.stored.has_name(name) && !self.has_met_settings {
            let theirs: Settings = toml_file::read(content, settings::FILE).ok()?;
            self.has_met_settings = true;
            let ours: Settings = toml_file::load(store, settings::FILE);
            let merged = ours.merged_with(&theirs);
            return (merged != ours).then_some(Lack::Settings(merged));
        }
        let place = LOGS.iter().position(|log| log.names().any(|own| own == name))?;
        let entries = unmatched_entries(LOGS[place], content, &mut self.unmatched[place]);
        (!entries.is_empty()).then_some(Lack::Entries(LOGS[place], entries))
    }

    pub fn merge(&mut self, name: &str, content: &[u8], storage: &mut Storage) -> Result<(), Text> {
        match self.find_lack(name, content, &mut storage.store) {
            None => {}
            Some(Lack::File) => storage.store.disk.write(name, content)?,
            Some(Lack::Game) => {
                storage.store.disk.write(name, content)?;
                self.restored.games += 1;
            }
            Some(Lack::Settings(merged)) => {
                toml_file::change(&mut storage.store, settings::FILE, |_| merged)?;
            }
            Some(Lack::Entries(log, entries)) => {
                log.append_all(&mut storage.store, &entries)?;
                let new_records = entries.iter().filter(|it| records::is_record(it)).count();
                if new_records > 0 {
                    self.restored.records += new_records;
                    self.note_the_records(storage);
                }
            }
        }
        Ok(())
    }
}

/// The readable entries of a damaged file still count.
fn unmatched_entries(
    log: &LogFormat,
    content: &[u8],
    stored: &mut FxHashMap<String, usize>,
) -> Vec<String> {
    let mut new = Vec::new();
    let _damage = log.read_entries(content, &mut |entry| {
        let Some(identity) = (log.identity)(entry) else { return false };
        let count = stored.entry(identity).or_default();
        if *count == 0 {
            new.push(entry.to_owned());
        }
        *count = if log.counts_repeats { count.saturating_sub(1) } else { 1 };
        true
    });
    new
}

/// Its path can lead nowhere but into the folder of themes or of lessons.
fn is_a_mod(name: &str, store: &FileStore) -> bool {
    let is_plain =
        |part: &str| !part.trim_matches(['.', ' ']).is_empty() && !part.contains(['\\', ':', '\0']);
    let is_in_a_folder = name.split_once('/').is_some_and(|(folder, _)| MODS.contains(&folder));
    is_in_a_folder && name.split('/').all(is_plain) && store.disk.holds_mods()
}

fn game_of(name: &str) -> Option<GameId> {
    let id = name.strip_prefix(journal::FOLDER)?.strip_prefix('/')?.strip_suffix(".akna")?;
    GameId::parse(id).filter(|id| id.file() == name)
}

/// It takes the place of the same game only if it goes on from there.
fn is_new_game(store: &mut FileStore, id: GameId, content: &[u8]) -> bool {
    let Some(game) = recording::read(content).ok().filter(|game| game.has_begun()) else {
        return false;
    };
    match SavedGame::open(store, id, false) {
        Some(stored) => {
            let (stored, theirs) = (stored.recording.moves(), game.moves());
            let (stored, theirs) = (Vec::from_iter(stored), Vec::from_iter(theirs));
            theirs.len() > stored.len() && theirs.starts_with(&stored)
        }
        None => !store.has(&id.file()),
    }
}
