//! All that is stored, as one file: a tar archive in gzip, whose first entry states its version.
//! Both ways it goes a file at a time, so that a long history can be spread over frames.

mod merge;
mod restore;
mod unpacking;

use std::io;

use akna_formats::file;
use akna_language::{Text, text};
use akna_solver::Progress;
use flate2::Compression;
use flate2::write::GzEncoder;
pub use restore::{Restore, RestoreStep, Restored};

use super::log::LogFormat;
use super::{
    Record, Storage, coaching, diary, journal, races, records, settings, sightings, tasks,
};

pub const ENDING: &str = "akna-backup";
/// No larger backup is written or read.
pub const LIMIT_IN_MIB: u64 = 1024;
/// The size limit of each file in a backup, which is that of any file that Akna reads.
const LARGEST_FILE: u64 = file::LIMIT_IN_MIB << 20;

const VERSION_FILE: &str = "akna-backup-version";
const VERSION: u64 = 1;
const LOGS: [&LogFormat; 6] = [
    &records::FORMAT,
    &diary::FORMAT,
    &sightings::FORMAT,
    &tasks::FORMAT,
    &races::FORMAT,
    &coaching::FORMAT,
];
/// The player's own themes and lessons.
const MODS: [&str; 2] = ["themes", "lessons"];

/// After which a browser may have put another. Only such a file may be larger than the usual limit.
pub fn has_the_ending(name: &str) -> bool {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    file.to_lowercase().contains(&format!(".{ENDING}"))
}

/// Akna reads no other file in gzip.
pub fn is_backup(name: &str, bytes: &[u8]) -> bool {
    has_the_ending(name) || bytes.starts_with(&[0x1f, 0x8b])
}

pub struct Backup {
    archive: tar::Builder<GzEncoder<Vec<u8>>>,
    /// The files that are still to be packed, the next one last.
    waiting: Vec<String>,
    files: usize,
    is_empty: bool,
}

pub struct Packed {
    pub bytes: Vec<u8>,
    /// The oldest replays, for which the limit left no room.
    pub left_out: usize,
}

impl Backup {
    pub fn of(storage: &mut Storage) -> Self {
        let (history, store) = (storage.records(), &mut storage.store);
        let mut waiting = Vec::from_iter(history.iter().filter_map(Record::replay_name));
        waiting.extend(MODS.into_iter().flat_map(|folder| store.disk.list_mods(folder)));
        for folder in [journal::FOLDER, races::FOLDER] {
            let games = store.list(folder).into_iter().filter(|name| name.ends_with(".akna"));
            waiting.extend(games.map(|name| format!("{folder}/{name}")));
        }
        waiting.extend(settings::FILE.stored.names().rev());
        waiting.extend(LOGS.iter().flat_map(|log| log.names().rev()));
        waiting.push(VERSION_FILE.into());

        let archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        Self { archive, files: waiting.len(), waiting, is_empty: true }
    }

    /// Packs one file. One that cannot be read fails the backup, which must not pass for whole.
    /// Nor may an empty one take the place of a good one.
    pub fn advance(&mut self, storage: &Storage) -> Result<Progress<Packed>, Text> {
        let packed = self.archive.get_ref().get_ref().len() as u64;
        let has_room = packed + 2 * LARGEST_FILE <= LIMIT_IN_MIB << 20;
        let Some(name) = self.waiting.pop_if(|_| has_room) else {
            if self.is_empty {
                return Err(text!("nothing-to-back-up"));
            }
            return self.finish().map(Progress::Done).map_err(not_packed);
        };
        let content = match name.as_str() {
            VERSION_FILE => Some(format!("{VERSION}\n").into_bytes()),
            name => content_of(name, storage)?,
        };
        if let Some(content) = content {
            self.is_empty &= name == VERSION_FILE;
            let mut header = tar::Header::new_gnu();
            header.set_size(content.len() as u64);
            header.set_mode(0o644);
            self.archive.append_data(&mut header, name, &content[..]).map_err(not_packed)?;
        }
        Ok(Progress::Working(1.0 - self.waiting.len() as f32 / self.files as f32))
    }

    fn finish(&mut self) -> io::Result<Packed> {
        self.archive.finish()?;
        self.archive.get_mut().try_finish()?;
        let bytes = std::mem::take(self.archive.get_mut().get_mut());
        Ok(Packed { bytes, left_out: self.waiting.len() })
    }
}

/// With the entries that a full disk has refused, for which a backup is the only way out.
fn content_of(name: &str, storage: &Storage) -> Result<Option<Vec<u8>>, Text> {
    let unsaved = storage.ledger.unsaved_lines_of(name)
        + &storage.diary.unsaved_lines_of(name)
        + &storage.tasks.unsaved_lines_of(name)
        + &storage.races.unsaved_lines_of(name)
        + &storage.coaching.unsaved_lines_of(name)
        + &storage.sightings.log.unsaved_lines_of(name);
    let mut content = storage.store.disk.read(name)?;
    if !unsaved.is_empty() {
        content.get_or_insert_default().extend(unsaved.bytes());
    }
    Ok(content)
}

fn not_packed(error: io::Error) -> Text {
    text!("io-other", reason = error.to_string())
}
