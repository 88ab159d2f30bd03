//! Goes through a backup three times: to see that it is whole, to merge it, and to read back
//! that the storage now lacks nothing of it.

use std::sync::Arc;

use akna_language::{Text, text};
use akna_solver::Progress;

use super::merge::Merger;
use super::unpacking::ArchivedFiles;
use crate::Storage;

/// The share of the work that the first pass takes, and the last.
const READING: f32 = 0.15;

/// What was new.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    pub records: usize,
    /// Unfinished ones.
    pub games: usize,
}

pub struct Restore {
    files: ArchivedFiles,
    pass: Pass,
}

enum Pass {
    Checking,
    Merging(Merger),
    Merged(Restored),
    ReadingBack(Merger, Restored),
}

pub enum RestoreStep {
    /// Go on once the storage has stopped syncing, and the page has read its database again.
    Merged,
    ReadBack(Restored),
}

impl Restore {
    pub fn of(bytes: Arc<[u8]>) -> Result<Self, Text> {
        Ok(Self { files: ArchivedFiles::of(bytes)?, pass: Pass::Checking })
    }

    /// Checks, merges or reads back one file. It is done twice, once for each [`RestoreStep`].
    pub fn advance(&mut self, storage: &mut Storage) -> Result<Progress<RestoreStep>, Text> {
        match (self.files.next_file()?, &mut self.pass) {
            (Some(_), Pass::Checking) => {}
            (None, Pass::Checking) => {
                self.files.rewind()?;
                self.pass = Pass::Merging(Merger::new(storage)?);
            }
            (Some((name, content)), Pass::Merging(merger)) => {
                merger.merge(&name, &content, storage)?
            }
            (None, Pass::Merging(merger)) => {
                self.pass = Pass::Merged(merger.restored);
                self.files.rewind()?;
                return Ok(Progress::Done(RestoreStep::Merged));
            }
            (_, &mut Pass::Merged(restored)) => {
                storage.store.syncer.failure().cloned().map_or(Ok(()), Err)?;
                self.files.rewind()?;
                self.pass = Pass::ReadingBack(Merger::new(storage)?, restored);
            }
            (Some((name, content)), Pass::ReadingBack(merger, _)) => {
                if merger.find_lack(&name, &content, &mut storage.store).is_some() {
                    return Err(text!("backup-is-not-stored"));
                }
            }
            (None, &mut Pass::ReadingBack(_, restored)) => {
                return Ok(Progress::Done(RestoreStep::ReadBack(restored)));
            }
        }
        Ok(Progress::Working(self.progress()))
    }

    /// 0 to 1.
    pub fn progress(&self) -> f32 {
        let share = self.files.share_read();
        match self.pass {
            Pass::Checking => READING * share,
            Pass::Merging(_) => READING + (1.0 - 2.0 * READING) * share,
            Pass::Merged(_) | Pass::ReadingBack(..) => 1.0 - READING + READING * share,
        }
    }
}
