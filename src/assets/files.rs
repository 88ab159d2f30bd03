//! The files below `assets/`, where a user's file hides a shipped one of the same name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use akna_language::Text;

use super::layer::{Entry, Layer};

#[derive(Clone)]
pub struct AssetFiles {
    /// The first has the last word.
    pub(super) layers: Vec<Layer>,
    /// The user's folder, where copies of themes go.
    pub(super) home: Option<PathBuf>,
}

impl AssetFiles {
    /// The files that the page downloaded, by their paths below `assets/`.
    pub fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = Arc::new(BTreeMap::from_iter(files));
        Self { layers: vec![Layer::Memory(files), Layer::BuiltIn], home: None }
    }

    /// A file by its path below `assets/`, with forward slashes.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.open(path, &mut Vec::new(), |bytes| Ok(bytes.to_vec()))
    }

    /// The first version of a file that `understand` accepts. Each one before it gets a notice.
    pub fn open<T>(
        &self,
        path: &str,
        notices: &mut Vec<Text>,
        understand: impl Fn(&[u8]) -> Result<T, Text>,
    ) -> Option<T> {
        self.layers.iter().filter_map(|layer| layer.read(path)).find_map(|(name, bytes)| {
            let understood = bytes.and_then(|bytes| understand(&bytes));
            understood.map_err(|cause| notices.push(cause.about_file(name))).ok()
        })
    }

    /// Every version of these files: the shipped ones first, and those with the last word last.
    /// Each comes with its name as a notice should give it.
    pub fn read_in_every_layer(
        &self,
        paths: &[String],
    ) -> impl Iterator<Item = (String, Result<Vec<u8>, Text>)> {
        self.layers.iter().rev().flat_map(|layer| paths.iter().filter_map(|path| layer.read(path)))
    }

    /// The names of a folder's files, in order.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let files = self.entries(folder).into_iter().filter(|entry| !entry.is_folder);
        files.map(|entry| entry.name).collect()
    }

    /// What a folder holds in all layers together, apart from hidden files.
    pub(super) fn entries(&self, folder: &str) -> BTreeSet<Entry> {
        let all = self.layers.iter().flat_map(|layer| layer.entries(folder));
        all.filter(|entry| !entry.name.starts_with('.') && entry.name != "__MACOSX").collect()
    }
}
