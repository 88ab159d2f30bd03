//! The themes, sounds and fonts that the page has downloaded.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::page;
use crate::language::Text;
use crate::theme::{AssetFiles, CHINESE_FONT, NAMES_FONT};
use crate::window::platform::{FetchChineseFont, FetchNamesFont};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<FetchChineseFont>| fetch(CHINESE_FONT))
        .add_observer(|_: On<FetchNamesFont>| fetch(NAMES_FONT));
}

fn fetch(font: &str) {
    if !page::asset_paths().iter().any(|path| path == font) {
        page::request_asset(font);
    }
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
