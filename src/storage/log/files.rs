//! The files of one log: reading them all, and finding the one to append to.

use akna_language::Text;
use rustc_hash::FxHashMap;

use super::lines;
use crate::file_store::{FileStore, StoredFile};

/// From this size on the next file takes over, well before one is too large to be read.
const FULL: u64 = 32 << 20;
/// So many bytes fit into what a file that is nearly full has left below that limit.
const BATCH: usize = 16 << 20;

pub struct LogFormat {
    pub file: StoredFile,
    /// Where earlier releases kept some of its entries. See `migration.rs`.
    pub former_files: &'static [StoredFile],
    pub newest_version: u64,
    /// What tells an entry from the others, and `None` for one that is not understood.
    pub identity: fn(&str) -> Option<String>,
    /// Whether two entries of one identity are two events, or one that was stored twice.
    pub counts_repeats: bool,
}

/// What a reading found out about the files.
#[derive(Default)]
pub struct Survey {
    /// The file to append to.
    target: Option<String>,
    /// The sizes of the files that were there, and of the target.
    sizes: Vec<(String, u64)>,
    /// Why a file could not be read, so that entries may be missing.
    pub failure: Option<Text>,
    /// The entries that are in former files alone.
    pub(super) unmoved: Vec<String>,
    /// The former files that were read, each with its damage if it has any.
    pub(super) former_files: Vec<(String, Option<Text>)>,
}

impl Survey {
    pub fn is_current(&self, store: &FileStore) -> bool {
        self.sizes.iter().all(|(name, size)| store.size(name) == *size)
    }

    pub(super) fn size_of(&self, name: &str) -> u64 {
        self.sizes.iter().find(|(known, _)| known == name).map_or(0, |(_, size)| *size)
    }

    /// `None` for a file that cannot be read. One that is not there is empty.
    fn read(&mut self, store: &mut FileStore, name: &str) -> Option<Vec<u8>> {
        // The size comes first: whatever is appended in between then shows as a change.
        let size = store.size(name);
        if size > 0 {
            self.sizes.push((name.into(), size));
        }
        let read = store.disk.read(name).inspect_err(|cause| self.failure = Some(cause.clone()));
        store.check_read(read).map(Option::unwrap_or_default)
    }
}

impl LogFormat {
    /// The name of every file that the log may have, the former ones first.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = String> {
        self.former_names().chain(self.file.names())
    }

    pub(super) fn former_names(&self) -> impl DoubleEndedIterator<Item = String> {
        self.former_files.iter().flat_map(|file| file.names())
    }

    /// Does what [`Self::read`] does, for a caller that has no use for the entries.
    pub(super) fn survey(&self, store: &mut FileStore) -> Survey {
        self.read(store, &mut |entry| (self.identity)(entry).is_some())
    }

    /// Hands `take` every entry once. The readable entries of a damaged file still count.
    pub fn read(&self, store: &mut FileStore, take: &mut dyn FnMut(&str) -> bool) -> Survey {
        let mut survey = Survey::default();
        // These first: another window may move their entries at any moment, but never back.
        let former_entries = self.read_former_files(store, &mut survey);
        let mut times_moved: FxHashMap<&str, usize> =
            former_entries.iter().map(|entry| (entry.as_str(), 0)).collect();

        for number in StoredFile::NUMBERS {
            let name = self.file.numbered(number);
            let Some(bytes) = survey.read(store, &name) else { continue };
            let verdict = self.read_entries(&bytes, &mut |entry| {
                if let Some(times) = times_moved.get_mut(entry) {
                    *times += 1;
                }
                take(entry)
            });
            match verdict {
                Err(cause) => store.tell_damage_unless_replaced(self.file, number, cause),
                Ok(()) if survey.target.is_none() && (bytes.len() as u64) < FULL => {
                    if survey.size_of(&name) == 0 {
                        survey.sizes.push((name.clone(), 0));
                    }
                    survey.target = Some(name);
                }
                Ok(()) => {}
            }
        }

        for entry in &former_entries {
            match times_moved.get_mut(entry.as_str()) {
                Some(times @ 1..) => *times -= 1,
                _ => {
                    take(entry);
                    survey.unmoved.push(entry.clone());
                }
            }
        }
        survey
    }

    /// Reads the entries of one file, such as a backup's. The error names its first damaged line.
    pub fn read_entries(
        &self,
        file: &[u8],
        take: &mut dyn FnMut(&str) -> bool,
    ) -> Result<(), Text> {
        lines::read(file, self.newest_version, take)
    }

    fn read_former_files(&self, store: &mut FileStore, survey: &mut Survey) -> Vec<String> {
        let mut entries = Vec::new();
        for name in self.former_names() {
            if !store.has(&name) {
                continue;
            }
            let Some(bytes) = survey.read(store, &name) else { continue };
            let verdict = self.read_entries(&bytes, &mut |entry| {
                let is_understood = (self.identity)(entry).is_some();
                entries.extend(is_understood.then(|| entry.to_owned()));
                is_understood
            });
            survey.former_files.push((name, verdict.err()));
        }
        entries
    }

    /// Has the store sync the `lines`, and keeps the survey current.
    pub(super) fn append(
        &self,
        store: &mut FileStore,
        survey: &mut Survey,
        lines: &str,
    ) -> Result<(), Text> {
        let target = survey.target.as_ref().ok_or_else(|| store.none_usable(self.file))?;
        store.disk.append(target, lines.as_bytes())?;
        store.syncer.sync(target);
        // Any other size then shows that another window has written too. A full file keeps its
        // old size here, so that the next reading looks for a new target.
        for (_, size) in survey.sizes.iter_mut().filter(|(name, _)| name == target) {
            if *size + (lines.len() as u64) < FULL {
                *size += lines.len() as u64;
            }
        }
        Ok(())
    }

    /// Appends many entries at once. A failure may leave some of them stored.
    pub fn append_all(&self, store: &mut FileStore, entries: &[String]) -> Result<(), Text> {
        let mut lines = entries.iter().map(|entry| lines::line_of(entry)).peekable();
        while lines.peek().is_some() {
            let mut batch = String::new();
            while let Some(line) = lines.next_if(|_| batch.len() < BATCH) {
                batch += &line;
            }
            let mut survey = self.survey(store);
            self.append(store, &mut survey, &batch)?;
        }
        Ok(())
    }
}
