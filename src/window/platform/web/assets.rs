//! The themes, sounds and fonts that the page has downloaded.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::page;
use crate::language::Text;
use crate::theme::AssetFiles;
use crate::window::platform::FetchChineseFont;

const CHINESE_FONT: &str = "fonts/chinese.otf";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<FetchChineseFont>| {
        if !page::asset_paths().iter().any(|path| path == CHINESE_FONT) {
            page::request_asset(CHINESE_FONT);
        }
    });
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
