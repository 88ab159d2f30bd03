//! The board's picture. `paint` turns reports into tiles, `viewport` says where they go, and
//! `draw` puts them on the screen in one pass whose cost does not depend on the board's size.

mod brush;
mod canvas;
mod draw;
mod first_picture;
mod motion;
mod paint;
mod viewport;
#[cfg(not(target_arch = "wasm32"))]
mod window_size;
mod zooming;

use bevy::prelude::*;
pub use canvas::Canvas;
pub use motion::{MotionKind, Motions};
pub use paint::{PressedCells, Ripples};
pub use viewport::{Room, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        zooming::plugin,
        motion::plugin,
        paint::plugin,
        first_picture::plugin,
        draw::plugin,
    ));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(window_size::plugin);
    app.add_systems(Startup, spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    // Cells lie on whole pixels, so there are no edges to smooth.
    commands.spawn((Camera2d, Msaa::Off));
}
