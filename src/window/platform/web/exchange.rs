//! Files and text that the player hands to the game, or takes from it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::page;
use crate::language::{Text, text};
use crate::window::platform::{CopyText, FetchReplay, PickFile, ThemeCopier};

pub const PICKS_FILES: bool = true;

/// A canvas cannot be pasted into, but the browser's own prompt can.
pub const PASTE_PROMPT: Option<fn(&str) -> Option<String>> = Some(page::ask);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyText>| page::copy(&copy.0))
        .add_observer(|fetch: On<FetchReplay>| page::open_stored(&fetch.0))
        .add_observer(|_: On<PickFile>| page::pick_file());
}

#[derive(SystemParam)]
pub struct Exports;

impl Exports {
    /// Hands the player a file, and says where it went.
    pub fn save(&self, name: &str, bytes: &[u8]) -> Text {
        page::download(name, bytes);
        text!("exported", file = name)
    }
}

/// A page has no folder to copy a theme into.
pub const COPY_THEME: Option<ThemeCopier> = None;
