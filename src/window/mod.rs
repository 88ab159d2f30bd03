//! The game in a window, natively and on the web.

mod action;
mod advice;
mod hud;
mod input;
mod look;
mod notices;
mod outcome;
mod outside;
mod platform;
mod replay;
mod saving;
mod session;
mod settings;
mod sleep;
mod sound;
#[cfg(any(test, feature = "internals"))]
pub mod stage;
#[cfg(test)]
mod tests;
mod title;
mod view;
mod workarounds;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::{self, Recording, RulesSystems, Setup};
use crate::language::{Language, Text};
#[cfg(target_arch = "wasm32")]
pub use platform::open_in_page;

/// What the command line or the page's link asks for.
#[derive(Resource, Clone, Default)]
pub struct Launch {
    /// `None` goes back to the saved game.
    pub setup: Option<Setup>,
    pub replay: Option<Recording>,
    pub theme: Option<String>,
    pub assets: Option<PathBuf>,
    pub language: Option<Language>,
}

/// A frame, in order. The rules run between `Input` and `React`, and the HUD after all of them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum WindowSystems {
    /// Turns pointers, keys, files, replays and the solver into moves.
    Input,
    /// Answers what the rules did: advice, saving, sound.
    React,
    /// Brings the picture up to date.
    Show,
}

/// Opens the window. Natively it returns when that is closed; on the web, at once.
pub fn open(launch: Launch) -> Result<(), Text> {
    let mut app = platform::engine(&launch)?;
    app.insert_resource(launch).add_plugins(plugin);
    platform::run(app)
}

/// Everything above the engine. It needs a [`Launch`], and what [`platform::engine`] inserts.
fn plugin(app: &mut App) {
    use WindowSystems::*;
    app.configure_sets(Update, (Input, RulesSystems, React, Show).chain());
    app.add_plugins((game::plugin, sleep::plugin, notices::plugin, settings::plugin, look::plugin));
    app.add_plugins((
        session::plugin,
        saving::plugin,
        outcome::plugin,
        replay::plugin,
        advice::plugin,
    ));
    app.add_plugins((input::plugin, action::plugin, outside::plugin));
    app.add_plugins((view::plugin, hud::plugin, title::plugin, sound::plugin, workarounds::plugin));
}
