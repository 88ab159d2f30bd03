//! What storage needs of a platform.

use std::any::Any;
use std::task::Poll;

use akna_language::Text;

/// Files by name, with `/` between folders. The message of a failure names the file.
pub trait Disk: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text>;

    /// For a replay, which a page has to wait for. It wakes the window when it has the answer.
    fn fetch(&self, name: &str) -> Poll<Result<Option<Vec<u8>>, Text>> {
        Poll::Ready(self.read(name))
    }

    /// `None` if there is no such file. It is asked on every frame, so it must be cheap.
    fn size(&self, name: &str) -> Result<Option<u64>, Text>;

    /// The names of a folder's files, without the folder. A folder that is not there is empty.
    fn list(&self, folder: &str) -> Result<Vec<String>, Text>;

    /// Atomic and synced: a reader finds the old bytes or the new ones, whenever the writer dies.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text>;

    /// For a file that nothing refers to yet. It need not be atomic, nor wait for the hardware.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.write(name, bytes)
    }

    /// Makes the file if need be. The bytes of two writers never mingle.
    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text>;

    /// Waits until a power cut would leave the file as it is now.
    fn sync(&self, _name: &str) -> Result<(), Text> {
        Ok(())
    }

    /// For a disk that cannot wait, and so syncs by itself: whether it is still at it.
    fn is_busy(&self) -> bool {
        false
    }

    /// `None` if another window holds the lock, or there are no locks. It is let go with the
    /// value, or with the process.
    fn try_lock(&self, _name: &str) -> Option<Box<dyn Any>> {
        None
    }

    /// A file that is not there is no failure.
    fn remove(&self, name: &str) -> Result<(), Text>;

    /// Whether the player's own themes and lessons are kept here.
    fn holds_mods(&self) -> bool {
        false
    }

    /// The files of such a folder and of those in it, by their whole names.
    fn list_mods(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// Where a player would look for the file.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

pub use memory::Memory;

mod memory {
    use std::collections::BTreeMap;
    use std::sync::{Arc, Mutex, MutexGuard};

    use super::*;

    type FilesByName = BTreeMap<String, Vec<u8>>;

    /// A disk for tests. Its clones share their files, as two windows do.
    #[derive(Clone, Default)]
    pub struct Memory(Arc<Mutex<FilesByName>>);

    impl Memory {
        pub fn files(&self) -> MutexGuard<'_, FilesByName> {
            self.0.lock().expect("no test has failed while it held the files")
        }
    }

    impl Disk for Memory {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
            Ok(self.files().get(name).cloned())
        }

        fn size(&self, name: &str) -> Result<Option<u64>, Text> {
            Ok(self.files().get(name).map(|bytes| bytes.len() as u64))
        }

        fn list(&self, folder: &str) -> Result<Vec<String>, Text> {
            let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into());
            Ok(self.files().keys().filter_map(inside).collect())
        }

        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
            self.files().insert(name.into(), bytes.into());
            Ok(())
        }

        fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
            self.files().entry(name.into()).or_default().extend(bytes);
            Ok(())
        }

        fn remove(&self, name: &str) -> Result<(), Text> {
            self.files().remove(name);
            Ok(())
        }
    }
}
