//! The files below `assets/`, where a user's file hides a shipped one of the same name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::layer::{Entry, Layer};
use crate::language::Text;

#[derive(Clone)]
pub struct AssetFiles {
    /// The first has the last word.
    pub(super) layers: Vec<Layer>,
    /// The user's folder, where copies of themes go.
    pub(super) home: Option<PathBuf>,
}

impl AssetFiles {
    /// The files that the page downloaded, by their paths below `assets/`.
    #[cfg_attr(
        not(any(test, feature = "internals", target_arch = "wasm32")),
        expect(dead_code, reason = "for the web")
    )]
    pub fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = Arc::new(BTreeMap::from_iter(files));
        Self { layers: vec![Layer::Memory(files), Layer::BuiltIn], home: None }
    }

    /// A file by its path below `assets/`, with forward slashes.
    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.open(path, &mut Vec::new(), |bytes| Ok(bytes.to_vec()))
    }

    /// The first version of a file that `understand` accepts. Each one before it gets a notice.
    pub(super) fn open<T>(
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

    /// What a folder holds in all layers together, apart from hidden files.
    pub(super) fn entries(&self, folder: &str) -> BTreeSet<Entry> {
        let all = self.layers.iter().flat_map(|layer| layer.entries(folder));
        all.filter(|entry| !entry.name.starts_with('.') && entry.name != "__MACOSX").collect()
    }
}
