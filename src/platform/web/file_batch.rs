//! Many replays at once, which the page reads when they are wanted.

use std::sync::Arc;
use std::task::Poll;

use akna_language::Text;

use super::disk::fetched;
use super::page;

/// The names of the files. The page keeps only those of the last batch.
#[derive(Clone)]
pub struct FileBatch(Arc<[String]>);

impl FileBatch {
    pub(super) fn last() -> Self {
        Self(page::folder_names().into())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A file's name and its bytes. The page wakes the window when it has them.
    pub fn fetch(&self, index: usize) -> Poll<Result<(String, Vec<u8>), Text>> {
        let name = &self.0[index];
        fetched(page::fetch_from_the_folder(index))
            .map_ok(|bytes| (name.clone(), bytes))
            .map_err(|cause| cause.about_file(name))
    }
}
