//! The themes, sounds, fonts and texts that the page has downloaded.

use akna_assets::{AssetFiles, NAMES_FONT};
use akna_language::Text;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::page;
use crate::{FetchLanguage, FetchNamesFont};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<FetchLanguage>| page::request_language(wanted.0.code()))
        .add_observer(|_: On<FetchNamesFont>| page::request_asset(NAMES_FONT));
}

pub(super) fn downloaded() -> AssetFiles {
    let read = |path: String| page::read_asset(&path).map(|bytes| (path, bytes));
    AssetFiles::in_memory(page::asset_paths().into_iter().filter_map(read))
}

/// Files on a host cannot be watched. A swapped one shows at the next load of the page.
#[derive(SystemParam)]
pub struct AssetWatcher;

impl AssetWatcher {
    pub fn watch_theme(&mut self, _name: &str) -> Result<(), Text> {
        Ok(())
    }
}
