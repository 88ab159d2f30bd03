//! The native disk. An append does not wait for the hardware, because a move must not stall.

use std::any::Any;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use akna_language::{Text, explain, text};
use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{Disk, read_file};

/// The folder of everything that Akna stores: `AKNA_HOME`, or else the platform's.
pub fn home() -> Option<PathBuf> {
    let chosen = env::var_os("AKNA_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("akna")))
}

/// The file has all of `bytes` afterwards, or else what it had before, even after a power cut.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The last step would fail, and leave the draft behind.
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Without a folder it holds nothing, and says so when it is written to.
#[derive(Clone)]
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Self {
        Self(home())
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        self.0.as_ref().map(|root| root.join(name))
    }

    /// Makes the file's folder only when `change` turns out to need it.
    fn change(&self, name: &str, change: impl Fn(&Path) -> io::Result<()>) -> Result<(), Text> {
        let path = self.path(name).ok_or_else(|| text!("no-home-folder"))?;
        let changed = change(&path).or_else(|error| match (error.kind(), path.parent()) {
            (ErrorKind::NotFound, Some(folder)) => {
                fs::create_dir_all(folder).and_then(|()| change(&path))
            }
            _ => Err(error),
        });
        changed.map_err(|error| explain(error).about_file(path.display()))
    }
}

impl Disk for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
        let Some(path) = self.path(name).filter(|path| path.exists()) else { return Ok(None) };
        // Another window may have removed it in the meantime.
        read_file(&path)
            .map(Some)
            .or_else(|cause| if path.exists() { Err(cause) } else { Ok(None) })
    }

    fn size(&self, name: &str) -> Result<Option<u64>, Text> {
        Ok(self.path(name).and_then(|path| path.metadata().ok()).map(|file| file.len()))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Text> {
        let Some(path) = self.path(folder).filter(|path| path.is_dir()) else { return Ok(vec![]) };
        let entries = path.read_dir().map_err(|error| explain(error).about_file(path.display()))?;
        Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        // A file that is a link, as into a repository of settings, stays one.
        self.change(name, |path| replace_file(&path.canonicalize().unwrap_or(path.into()), bytes))
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.change(name, |path| fs::write(path, bytes))
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.change(name, |path| {
            File::options().append(true).create(true).open(path)?.write_all(bytes)
        })
    }

    fn sync(&self, name: &str) -> Result<(), Text> {
        self.change(name, |path| {
            // Windows syncs only through a handle that may write.
            File::options().write(true).open(path)?.sync_data()?;
            // A new file also needs its name stored. Not every system can sync a folder.
            path.parent().and_then(|folder| File::open(folder).ok()?.sync_all().ok());
            Ok(())
        })
    }

    fn try_lock(&self, name: &str) -> Option<Box<dyn Any>> {
        let file = File::create(self.path(name)?).ok()?;
        file.try_lock().ok()?;
        Some(Box::new(file))
    }

    fn remove(&self, name: &str) -> Result<(), Text> {
        self.change(name, |path| match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    fn holds_mods(&self) -> bool {
        true
    }

    fn list_mods(&self, folder: &str) -> Vec<String> {
        // No theme lies deeper, and a link may lead in a circle.
        const DEEPEST: usize = 3;
        let mut files = Vec::new();
        for name in self.list(folder).unwrap_or_default() {
            let name = format!("{folder}/{name}");
            if self.path(&name).is_some_and(|path| path.is_file()) {
                files.push(name);
            } else if name.split('/').count() <= DEEPEST && !name.contains("/.") {
                files.extend(self.list_mods(&name));
            }
        }
        files
    }

    fn place(&self, name: &str) -> String {
        self.path(name).map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }
}
