//! What can be on the board. Each mode has a folder with its state, systems, keys and HUD, and
//! names no other. A new one is a folder, a variant of `Showing`, and a plugin in the list below.

mod against_the_clock;
pub mod drill;
pub mod golf;
pub mod play;
pub mod practice;
pub mod race;
pub mod replay;
pub mod review;
pub mod storm;
mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, replay::plugin, review::plugin, practice::plugin))
        .add_plugins((golf::plugin, storm::plugin, drill::plugin, race::plugin));
}
