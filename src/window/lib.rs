//! The game in a window, natively and on the web.

// Each group of modules uses only those above it.
mod action;
mod frame;
mod names;
mod notices;

mod board;
mod input;
mod names_font;
mod preferences;
mod session;
mod sound;

mod shell;
mod ui;

// What several modes and pages share.
mod advice;
mod challenges;
mod click_study;
mod coaching;
mod course;
mod daily;
mod opened_files;
mod sharing;
mod stored_replays;
mod viewer;

mod modes;
mod pages;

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
    app.add_plugins((akna_game::plugin, frame::plugin, akna_platform::plugin, notices::plugin))
        .add_plugins((preferences::plugin, session::plugin, board::plugin, input::plugin))
        .add_plugins((sound::plugin, shell::plugin))
        .add_plugins((viewer::plugin, course::plugin, advice::plugin, click_study::plugin))
        .add_plugins((
            names_font::plugin,
            challenges::plugin,
            coaching::plugin,
            opened_files::plugin,
            modes::plugin,
            pages::plugin,
        ));
}
