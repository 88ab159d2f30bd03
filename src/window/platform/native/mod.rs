//! The desktop: a winit window, folders on disk, and threads for waiting.

mod asset_watcher;
mod audio;
mod clipboard;
mod dark_mode;
mod engine;
pub mod event_times;
mod files;
mod icon;
mod timer;

pub use asset_watcher::AssetWatcher;
use bevy::prelude::*;
pub use clipboard::{PASTE_PROMPT, link_to};
pub use engine::start_engine;
pub use files::{COPY_THEME, Exports, Home, PICKS_FILES};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((asset_watcher::plugin, files::plugin));
}
