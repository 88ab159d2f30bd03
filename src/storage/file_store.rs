//! A disk, with the two rules that every stored file follows: one that cannot be understood is
//! left alone and a file beside it takes over, and each trouble is told once.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use akna_language::{Text, text};

use super::Disk;
use super::syncer::Syncer;

/// A file, and those that can stand in for it: `settings.toml`, `settings-2.toml` and so on.
#[derive(Clone, Copy)]
pub struct StoredFile {
    pub name: &'static str,
    /// Then damage is a slip to mend, and is told at every start even if a stand-in has taken over.
    pub is_edited_by_hand: bool,
}

impl StoredFile {
    pub const NUMBERS: RangeInclusive<usize> = 1..=16;

    /// The file's own name, and those of its stand-ins.
    pub fn names(self) -> impl DoubleEndedIterator<Item = String> {
        Self::NUMBERS.map(move |number| self.numbered(number))
    }

    pub fn has_name(self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    pub fn numbered(self, number: usize) -> String {
        if number == 1 { self.name.into() } else { self.name.replace('.', &format!("-{number}.")) }
    }
}

pub struct FileStore {
    pub disk: Arc<dyn Disk>,
    pub syncer: Syncer,
    told: BTreeSet<String>,
    notices: Vec<Text>,
}

impl FileStore {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        let disk = Arc::<dyn Disk>::from(disk);
        Self { syncer: Syncer::new(disk.clone()), disk, told: BTreeSet::new(), notices: Vec::new() }
    }

    pub fn take_notices(&mut self) -> Vec<Text> {
        if let Some(cause) = self.syncer.failure() {
            self.check(Err(cause.clone()));
        }
        std::mem::take(&mut self.notices)
    }

    pub fn has(&self, name: &str) -> bool {
        matches!(self.disk.size(name), Ok(Some(_)))
    }

    /// 0 for a file that is not there.
    pub fn size(&self, name: &str) -> u64 {
        self.disk.size(name).ok().flatten().unwrap_or(0)
    }

    /// `None` for a file that cannot be read, and `Some(None)` for one that is not there.
    pub fn read(&mut self, name: &str) -> Option<Option<Vec<u8>>> {
        let read = self.disk.read(name);
        self.check_read(read)
    }

    pub fn list(&mut self, folder: &str) -> Vec<String> {
        let listed = self.disk.list(folder);
        self.check_read(listed).unwrap_or_default()
    }

    pub fn remove(&mut self, name: &str) {
        if self.has(name) {
            let removed = self.disk.remove(name);
            self.check(removed);
        }
    }

    /// `None` for a file that must be left alone, and `Some(None)` for one that holds nothing.
    fn open<T>(
        &mut self,
        file: StoredFile,
        number: usize,
        understand: impl FnOnce(&[u8]) -> Result<T, Text>,
    ) -> Option<Option<T>> {
        let name = file.numbered(number);
        let Some(bytes) = self.read(&name)? else { return Some(None) };
        let cause = match understand(&bytes) {
            Ok(understood) => return Some(Some(understood)),
            Err(cause) => cause,
        };
        // What a power cut leaves of a file is not worth keeping.
        if bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace()) {
            return if self.has(&file.numbered(number + 1)) { None } else { Some(None) };
        }
        self.tell_damage_unless_replaced(file, number, cause);
        None
    }

    /// The name of the first of a file's stand-ins that may be written, and what it holds.
    pub fn open_usable<T>(
        &mut self,
        file: StoredFile,
        understand: impl Fn(&[u8]) -> Result<T, Text>,
    ) -> Result<(String, Option<T>), Text> {
        for number in StoredFile::NUMBERS {
            if let Some(content) = self.open(file, number, &understand) {
                return Ok((file.numbered(number), content));
            }
        }
        Err(self.none_usable(file))
    }

    pub fn none_usable(&self, file: StoredFile) -> Text {
        text!("no-usable-file").about_file(self.disk.place(file.name))
    }

    pub fn tell_damage_unless_replaced(&mut self, file: StoredFile, number: usize, cause: Text) {
        if file.is_edited_by_hand || !self.has(&file.numbered(number + 1)) {
            self.tell_damage(&file.numbered(number), cause);
        }
    }

    pub fn tell_damage(&mut self, name: &str, cause: Text) {
        self.tell(name, text!("file-is-kept", file = self.disk.place(name), cause = cause));
    }

    /// Whether a write went well. A failing disk fails every write, so only the first is told.
    pub fn check(&mut self, written: Result<(), Text>) -> bool {
        written.map_err(|cause| self.tell("write", text!("not-saved", cause = cause))).is_ok()
    }

    pub fn check_read<T>(&mut self, read: Result<T, Text>) -> Option<T> {
        read.map_err(|cause| self.tell("read", text!("not-read", cause = cause))).ok()
    }

    fn tell(&mut self, trouble: &str, notice: Text) {
        if self.told.insert(trouble.to_owned()) {
            self.notices.push(notice);
        }
    }
}

/// Refuses a file whose version, `found`, is newer than this release knows.
pub fn check_version(found: u64, known: u64) -> Result<(), Text> {
    if found > known { Err(text!("from-a-newer-release")) } else { Ok(()) }
}
