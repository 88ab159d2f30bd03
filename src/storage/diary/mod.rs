//! `learning.txt`: the diary of lessons, puzzles and mistakes. Like the records it is only ever
//! appended to, so neither a kill nor a second window can undo an entry.

mod line;

use akna_language::Text;
use akna_learning::{DiaryEntry, LearningProgress};

use super::Storage;
use super::shelf::{Shelf, StoredFile};

pub(super) const FILE: StoredFile = StoredFile { name: "learning.txt", is_edited_by_hand: false };

#[derive(Default)]
pub struct Diary {
    progress: LearningProgress,
    /// The file to append to, and its size when it was last read or written.
    usable: Option<(String, u64)>,
    /// What the disk has refused so far. It is tried again with the next entry.
    unsaved: Vec<DiaryEntry>,
}

impl Storage {
    /// With what other windows have added. It reads the file only if that has changed.
    pub fn progress(&mut self) -> &LearningProgress {
        self.diary.refresh(&mut self.shelf);
        &self.diary.progress
    }

    /// As it was at the last [`Self::progress`] or entry.
    pub fn known_progress(&self) -> &LearningProgress {
        &self.diary.progress
    }

    pub fn add_to_the_diary(&mut self, entry: DiaryEntry) {
        let (diary, shelf) = (&mut self.diary, &mut self.shelf);
        diary.refresh(shelf);
        diary.progress.add(entry.clone());
        diary.unsaved.push(entry);
        let lines: String = diary.unsaved.iter().map(line::write).collect();
        let appended = match &diary.usable {
            Some((name, _)) => shelf.disk.append(name, lines.as_bytes()),
            None => Err(shelf.none_usable(FILE)),
        };
        if shelf.check(appended) {
            diary.unsaved.clear();
            // Any other size then shows that another window has written too.
            diary.usable.iter_mut().for_each(|(_, size)| *size += lines.len() as u64);
        }
    }
}

pub(super) fn check(file: &[u8]) -> Result<(), Text> {
    line::read_all(file, &mut LearningProgress::default())
}

pub(super) fn is_entry(line: &str) -> bool {
    line::read(line).is_some()
}

impl Diary {
    fn refresh(&mut self, shelf: &mut Shelf) {
        let size_of = |shelf: &Shelf, name: &str| shelf.disk.size(name).ok().flatten().unwrap_or(0);
        if self.usable.as_ref().is_some_and(|(name, size)| size_of(shelf, name) == *size) {
            return;
        }
        (self.progress, self.usable) = (LearningProgress::default(), None);
        for number in StoredFile::NUMBERS {
            // The size comes first: whatever is appended in between then shows as a change.
            let name = FILE.numbered(number);
            let size = size_of(shelf, &name);
            if shelf.open(FILE, number, |file| line::read_all(file, &mut self.progress)).is_some() {
                self.usable.get_or_insert((name, size));
            }
        }
        self.unsaved.iter().for_each(|entry| self.progress.add(entry.clone()));
    }
}
