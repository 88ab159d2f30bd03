//! A file that is only ever appended to, so that neither a kill nor a second window can undo an
//! entry. The records, the diary, the seen boards, the tasks, the races and the coach's accounts
//! are such logs.

mod files;
mod lines;
#[cfg(not(target_arch = "wasm32"))]
mod migration;

use akna_language::Text;
pub use files::{LogFormat, Survey};

use crate::file_store::FileStore;

/// What the entries of a log add up to.
pub trait Contents: Default {
    const FORMAT: &'static LogFormat;

    /// `entry` is a version and fields between commas. Returns whether it was understood.
    fn add(&mut self, entry: &str) -> bool;
}

/// A cache of one log's contents, which follows what other windows append.
#[derive(Default)]
pub struct Log<C> {
    contents: C,
    /// `None` until the files are first read.
    survey: Option<Survey>,
    /// What the disk has refused so far. It is tried again with the next entry.
    unsaved: Vec<String>,
}

impl<C: Contents> Log<C> {
    /// It reads the files only if they have changed, so it is cheap enough for every frame.
    pub fn read(&mut self, store: &mut FileStore) -> &C {
        if !self.survey.as_ref().is_some_and(|survey| survey.is_current(store)) {
            self.contents = C::default();
            self.survey = Some(C::FORMAT.read(store, &mut |entry| self.contents.add(entry)));
            for entry in &self.unsaved {
                self.contents.add(entry);
            }
        }
        &self.contents
    }

    /// The contents as they were at the last [`Self::read`] or [`Self::append`].
    pub fn as_last_read(&self) -> &C {
        &self.contents
    }

    /// Why the last reading could not read a file.
    pub fn failure(&self) -> Option<Text> {
        self.survey.as_ref()?.failure.clone()
    }

    /// The lines that the disk has refused, if `name` is the log's file.
    pub fn unsaved_lines_of(&self, name: &str) -> String {
        let unsaved = self.unsaved.iter().filter(|_| name == C::FORMAT.file.name);
        unsaved.map(|entry| lines::line_of(entry)).collect()
    }

    /// The entry outlives the process at once, and a power cut once the store has synced it.
    pub fn append(&mut self, store: &mut FileStore, entry: String) {
        self.read(store);
        self.contents.add(&entry);
        self.unsaved.push(entry);
        let Some(survey) = &mut self.survey else { return };
        // One at a time: a write that fails half-way then leaves no whole entry for a retry to double.
        self.unsaved.retain(|entry| {
            let appended = C::FORMAT.append(store, survey, &lines::line_of(entry));
            !store.check(appended)
        });
    }
}
