//! The files of a backup, one at a time.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use akna_language::{Text, text};
use flate2::bufread::GzDecoder;

use super::{LARGEST_FILE, LIMIT_IN_MIB, VERSION, VERSION_FILE};
use crate::file_store::check_version;

/// No history shrinks to less than this part of its size.
const BEST_COMPRESSION: u64 = 16;

/// The files of a backup that follow its version.
pub struct ArchivedFiles(io::Take<GzDecoder<Cursor<Arc<[u8]>>>>);

impl ArchivedFiles {
    pub fn of(bytes: Arc<[u8]>) -> Result<Self, Text> {
        let most = BEST_COMPRESSION * (LIMIT_IN_MIB << 20);
        let mut files = Self(GzDecoder::new(Cursor::new(bytes)).take(most));
        let first = files.unpack().ok().flatten().filter(|(name, _)| name == VERSION_FILE);
        let version =
            first.and_then(|(_, digits)| str::from_utf8(&digits).ok()?.trim().parse().ok());
        check_version(version.ok_or_else(|| text!("not-a-backup"))?, VERSION)?;
        Ok(files)
    }

    /// A file's name and content, or `None` after the last.
    pub fn next_file(&mut self) -> Result<Option<(String, Vec<u8>)>, Text> {
        self.unpack().map_err(|_| text!("backup-is-damaged"))
    }

    pub fn rewind(&mut self) -> Result<(), Text> {
        *self = Self::of(self.packed().get_ref().clone())?;
        Ok(())
    }

    /// 0 to 1.
    pub fn share_read(&self) -> f32 {
        self.packed().position() as f32 / self.packed().get_ref().len() as f32
    }

    fn packed(&self) -> &Cursor<Arc<[u8]>> {
        self.0.get_ref().get_ref()
    }

    /// The archive is opened anew at each file, because its list cannot be kept between frames.
    fn unpack(&mut self) -> io::Result<Option<(String, Vec<u8>)>> {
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
