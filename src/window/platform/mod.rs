//! All that differs between the native window and the page. Both files offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window_size;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{Host, engine};
#[cfg(target_arch = "wasm32")]
pub use web::{Host, engine, open_in_page};

use crate::language::{Text, text};
use crate::theme::AssetFiles;

/// In points.
const FIRST_SIZE: Vec2 = Vec2::new(960.0, 720.0);

/// Something that reaches the game from outside.
pub enum Arrival {
    /// A file was dropped or picked, or a stored replay was fetched.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Sprites, sounds or fonts have changed.
    Assets(AssetFiles),
    Notice(Text),
}

type ThemeCopier = fn(&AssetFiles, &str) -> Result<(String, String), Text>;

pub fn run(mut app: App) -> Result<(), Text> {
    if app.run().is_success() { Ok(()) } else { Err(text!("window-failed")) }
}

fn window_plugin() -> WindowPlugin {
    let window = Window {
        title: "Akna".into(),
        name: Some("akna".into()),
        resolution: FIRST_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        canvas: Some("#akna".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    WindowPlugin { primary_window: Some(window), ..default() }
}
