//! The board's picture. `paint` turns reports into tiles, `framing` says where they go, and
//! `draw` puts them on the screen in one pass whose cost does not depend on the board's size.

mod canvas;
mod draw;
mod framing;
mod paint;

use bevy::prelude::*;

pub use canvas::Canvas;
pub use draw::FirstPicture;
pub use framing::Framing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((framing::plugin, paint::plugin, draw::plugin));
    app.add_systems(Startup, |mut commands: Commands| {
        // Cells lie on whole pixels, so there are no edges to smooth.
        commands.spawn((Camera2d, Msaa::Off));
    });
}
