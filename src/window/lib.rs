//! The game in a window, natively and on the web.

// Each module uses only those above it.
mod action;
mod frame;

mod notices;

mod preferences;

mod session;

mod board;

mod replay;

mod coach;

mod input;

mod hud;
mod sound;

#[cfg(not(target_arch = "wasm32"))]
pub mod test_app;
#[cfg(test)]
mod tests;

use akna_language::Text;
use akna_platform::Launch;
use bevy::prelude::*;

/// Opens the window. Natively it returns when that is closed; on the web, at once.
pub fn open(launch: Launch) -> Result<(), Text> {
    let mut app = App::new();
    app.insert_resource(launch).add_plugins(preferences::theme_source);
    akna_platform::start_engine(&mut app)?;
    app.add_plugins(plugin);
    akna_platform::run(app)
}

/// Everything above the engine. It needs a [`Launch`], and what `start_engine` inserts.
fn plugin(app: &mut App) {
    app.add_plugins((
        akna_game::plugin,
        frame::plugin,
        akna_platform::plugin,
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
