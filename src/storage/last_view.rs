//! How the player left the window, and `view.toml`. It changes with each turn of the wheel, so it
//! is kept out of the settings, which people edit and other windows change.

use serde::{Deserialize, Serialize};

use super::Storage;
use super::file_store::StoredFile;
use super::toml_file::{self, TomlFile};

const FILE: TomlFile =
    TomlFile { stored: StoredFile { name: "view.toml", is_edited_by_hand: false }, version: 1 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastView {
    /// Width and height in points, once the player has sized the window.
    pub window: Option<[u16; 2]>,
    /// A tap flags.
    pub flagging: bool,
    /// The day, since 1970, on which a backup was last offered or made.
    pub backup_offered_on: Option<u32>,
    pub zoom: Option<StoredZoom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredZoom {
    /// Columns and rows of the boards that it holds for.
    pub board: [u16; 2],
    /// In points.
    pub cell: f32,
    /// The place in the middle of the view, in cells from the left and from the top.
    pub focus: [f32; 2],
}

impl Storage {
    pub fn load_view(&mut self) -> LastView {
        let mut view: LastView = toml_file::load(&mut self.store, FILE);
        let is_sound = |zoom: &StoredZoom| {
            zoom.cell > 0.0
                && [zoom.cell, zoom.focus[0], zoom.focus[1]].iter().all(|it| it.is_finite())
        };
        view.zoom = view.zoom.filter(is_sound);
        // Earlier releases stored the size of a minimised window, which on Windows is 0x0.
        view.window = view.window.filter(|size| !size.contains(&0));
        view
    }

    pub fn save_view(&mut self, view: &LastView) {
        toml_file::save(&mut self.store, FILE, view);
    }
}
