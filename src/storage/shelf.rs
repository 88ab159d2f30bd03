//! A disk, with the two rules that every stored file follows: one that cannot be understood is
//! left alone and a file beside it takes over, and each trouble is told once.

use std::collections::BTreeSet;

use super::Disk;
use crate::language::{Text, text};

/// `settings.toml`, `settings-2.toml` and so on: a file, and those that can stand in for it.
pub fn names(name: &'static str) -> impl Iterator<Item = String> {
    let stand_in = move |number| name.replace('.', &format!("-{number}."));
    [name.to_owned()].into_iter().chain((2..=16).map(stand_in))
}

pub struct Shelf {
    pub disk: Box<dyn Disk>,
    told: BTreeSet<String>,
    notices: Vec<Text>,
}

impl Shelf {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        Self { disk, told: BTreeSet::new(), notices: Vec::new() }
    }

    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// `None` for a file that must be left alone, and `Some(None)` for one that is not there.
    pub fn open<T>(
        &mut self,
        name: &str,
        understand: impl FnOnce(&[u8]) -> Result<T, Text>,
    ) -> Option<Option<T>> {
        let read = self.disk.read(name);
        let bytes =
            read.map_err(|cause| self.tell("read", text!("not-read", cause = cause))).ok()?;
        let understood = bytes.as_deref().map(understand).transpose();
        understood
            .map_err(|cause| {
                self.tell(name, text!("file-is-kept", file = self.disk.place(name), cause = cause));
            })
            .ok()
    }

    /// The first of a file's [`names`] that may be written, and what it holds.
    pub fn open_usable<T>(
        &mut self,
        name: &'static str,
        understand: impl Fn(&[u8]) -> Result<T, Text>,
    ) -> Result<(String, Option<T>), Text> {
        let usable =
            names(name).find_map(|name| self.open(&name, &understand).map(|it| (name, it)));
        usable.ok_or_else(|| self.none_usable(name))
    }

    pub fn none_usable(&self, name: &str) -> Text {
        text!("no-usable-file").about_file(self.disk.place(name))
    }

    /// Whether a write went well. A failing disk fails every write, so only the first is told.
    pub fn check(&mut self, written: Result<(), Text>) -> bool {
        written.map_err(|cause| self.tell("write", text!("not-saved", cause = cause))).is_ok()
    }

    fn tell(&mut self, trouble: &str, notice: Text) {
        if self.told.insert(trouble.to_owned()) {
            self.notices.push(notice);
        }
    }
}

/// For a file that says it is of version `found`.
pub fn check_version(found: u64, known: u64) -> Result<(), Text> {
    if found > known { Err(text!("from-a-newer-release")) } else { Ok(()) }
}
