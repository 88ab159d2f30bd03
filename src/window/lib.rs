//! The game in a window, natively and on the web.

// Each module uses only those above it.
mod action;
mod frame;
mod launch;

mod platform;

mod notices;

mod preferences;

mod session;

mod board;

mod replay;

mod coach;

mod input;

mod hud;
mod sound;

#[cfg(any(test, feature = "internals"))]
pub mod test_app;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use launch::Launch;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::show_failure;
#[cfg(target_arch = "wasm32")]
pub use platform::take_link;

use crate::game;
use crate::language::Text;

/// Opens the window. Natively it returns when that is closed; on the web, at once.
pub fn open(launch: Launch) -> Result<(), Text> {
    let mut app = App::new();
    app.insert_resource(launch).add_plugins(preferences::theme_source);
    platform::start_engine(&mut app)?;
    app.add_plugins(plugin);
    platform::run(app)
}

/// Everything above the engine. It needs a [`Launch`], and what [`platform::start_engine`] inserts.
fn plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        frame::plugin,
        platform::plugin,
        notices::plugin,
        preferences::plugin,
        session::plugin,
        board::plugin,
        replay::plugin,
        coach::plugin,
        input::plugin,
        hud::plugin,
        sound::plugin,
    ));
}
