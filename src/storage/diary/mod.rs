//! `learning.txt`: the log of lessons, puzzles and mistakes.

mod entry;

use akna_learning::{DiaryEntry, LearningProgress};

use super::Storage;
use super::file_store::StoredFile;
use super::log::{Contents, LogFormat};

pub(super) const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "learning.txt", is_edited_by_hand: false },
    former_files: &[],
    newest_version: entry::VERSION,
    identity: |stored| entry::read(stored).map(|_| stored.to_owned()),
    counts_repeats: true,
};

impl Contents for LearningProgress {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, stored: &str) -> bool {
        entry::read(stored).map(|entry| LearningProgress::add(self, entry)).is_some()
    }
}

impl Storage {
    /// The player's progress, with what other windows have added. The file is read only if it changed.
    pub fn progress(&mut self) -> &LearningProgress {
        self.diary.read(&mut self.store)
    }

    /// The progress as it was at the last [`Self::progress`] or entry, without reading the file.
    pub fn known_progress(&self) -> &LearningProgress {
        self.diary.as_last_read()
    }

    /// A mistake that is already waiting to be practised is not stored again.
    pub fn add_to_the_diary(&mut self, entry: DiaryEntry) {
        if !self.progress().has_already(&entry) {
            self.diary.append(&mut self.store, entry::write(&entry));
        }
    }
}
