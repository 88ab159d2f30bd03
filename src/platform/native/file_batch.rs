//! Many replays at once, each read when it is wanted.

use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;

use akna_language::Text;
use akna_storage::{read_file, replays_in};

/// It has at least one file, or else in its place why there is none.
#[derive(Clone)]
pub struct FileBatch(Arc<[Result<PathBuf, Text>]>);

impl FileBatch {
    /// Of these files, and the replays in these folders.
    pub fn at(paths: &[PathBuf]) -> Self {
        Self(replays_in(paths).into())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A file's name and its bytes. The message of a failure names it.
    pub fn fetch(&self, index: usize) -> Poll<Result<(String, Vec<u8>), Text>> {
        let path = self.0[index].clone()?;
        Poll::Ready(Ok((path.display().to_string(), read_file(&path)?)))
    }
}
