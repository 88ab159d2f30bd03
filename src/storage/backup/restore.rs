//! Goes through a backup twice: to see that it is whole, and only then to merge it.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use akna_language::{Text, text};
use akna_solver::Progress;
use flate2::bufread::GzDecoder;

use super::merge::Merger;
use super::{LARGEST_FILE, LIMIT_IN_MIB, VERSION, VERSION_FILE};
use crate::shelf::check_version;
use crate::{Settings, Storage};

/// No history shrinks to less than this part of its size.
const BEST_COMPRESSION: u64 = 16;
/// The share of the work that the first pass takes.
const CHECKING: f32 = 0.2;

/// What was new.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub records: usize,
    /// Unfinished ones.
    pub games: usize,
    /// The backup's, which are not stored by the restore.
    pub settings: Option<Settings>,
}

pub struct Restore {
    files: Files,
    /// Once the backup has proved whole.
    merger: Option<Merger>,
}

impl Restore {
    pub fn of(bytes: Arc<[u8]>) -> Result<Self, Text> {
        Ok(Self { files: Files::of(bytes)?, merger: None })
    }

    /// Checks or merges one file.
    pub fn advance(&mut self, storage: &mut Storage) -> Result<Progress<Restored>, Text> {
        let file = self.files.next().map_err(|_| text!("backup-is-damaged"))?;
        match (file, &mut self.merger) {
            (Some(_), None) => {}
            (None, None) => {
                self.files = Files::of(self.files.packed().get_ref().clone())?;
                self.merger = Some(Merger::new(storage));
            }
            (Some((name, content)), Some(merger)) => merger.merge(&name, &content, storage)?,
            (None, Some(merger)) => {
                return Ok(Progress::Done(std::mem::take(&mut merger.restored)));
            }
        }
        let packed = self.files.packed();
        let share = packed.position() as f32 / packed.get_ref().len() as f32;
        Ok(Progress::Working(match self.merger {
            None => CHECKING * share,
            Some(_) => CHECKING + (1.0 - CHECKING) * share,
        }))
    }
}

/// Those after the version.
struct Files(io::Take<GzDecoder<Cursor<Arc<[u8]>>>>);

impl Files {
    fn of(bytes: Arc<[u8]>) -> Result<Self, Text> {
        let most = BEST_COMPRESSION * (LIMIT_IN_MIB << 20);
        let mut files = Self(GzDecoder::new(Cursor::new(bytes)).take(most));
        let first = files.next().ok().flatten().filter(|(name, _)| name == VERSION_FILE);
        let version =
            first.and_then(|(_, digits)| str::from_utf8(&digits).ok()?.trim().parse().ok());
        check_version(version.ok_or_else(|| text!("not-a-backup"))?, VERSION)?;
        Ok(files)
    }

    fn packed(&self) -> &Cursor<Arc<[u8]>> {
        self.0.get_ref().get_ref()
    }

    /// The archive is opened anew at each file, because its list cannot be kept between frames.
    fn next(&mut self) -> io::Result<Option<(String, Vec<u8>)>> {
        const BLOCK: usize = 512;
        let mut archive = tar::Archive::new(self.0.by_ref().take(2 * LARGEST_FILE));
        let Some(mut entry) = archive.entries()?.next().transpose()? else {
            // The checksum is behind the archive's end.
            io::copy(&mut self.0.by_ref().take(LARGEST_FILE), &mut io::sink())?;
            return Ok(None);
        };
        if entry.size() > LARGEST_FILE {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let (name, mut content) = (String::from_utf8_lossy(&entry.path_bytes()).into(), Vec::new());
        entry.read_to_end(&mut content)?;
        self.0
            .read_exact(&mut [0; BLOCK][..content.len().next_multiple_of(BLOCK) - content.len()])?;
        Ok(Some((name, content)))
    }
}
