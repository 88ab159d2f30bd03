//! The player's stored data and the layers of asset files, as resources.

use std::sync::{Arc, PoisonError, RwLock};

use akna_assets::AssetFiles;
use akna_storage::{Disk, Storage};
use bevy::prelude::*;

#[derive(Resource, Deref, DerefMut)]
pub struct Store(Storage);

impl Store {
    pub fn on(disk: impl Disk + 'static) -> Self {
        Self(Storage::new(Box::new(disk)))
    }

    /// Migrates what earlier releases stored there.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(folder: akna_storage::Folder) -> Self {
        let mut store = Self::on(folder);
        store.migrate_records();
        store
    }
}

/// Its clones are one and the same, so the theme's loader sees what the page downloads later.
#[derive(Resource, Clone)]
pub struct AssetLayers(Arc<RwLock<AssetFiles>>);

impl AssetLayers {
    pub fn new(files: AssetFiles) -> Self {
        Self(Arc::new(RwLock::new(files)))
    }

    pub fn files(&self) -> AssetFiles {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn replace(&self, files: AssetFiles) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = files;
    }
}
