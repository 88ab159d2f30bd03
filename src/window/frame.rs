//! The order of a frame.

use akna_game::RulesSystems;
use akna_platform::OutsideSystems;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    let fill_the_queue = (OutsideSystems, Input, Replay, Autopilot, Timer, OtherWindows).chain();
    let show_what_happened =
        (Session, Backups, View, Preferences, Coach, Pressing, Paint, Announce).chain();
    app.configure_sets(Update, (fill_the_queue, RulesSystems, show_what_happened).chain());
}

/// The steps of `Update`, after the platform's [`OutsideSystems`].
/// The rules drain the queue after [`Self::OtherWindows`], and the HUD is
/// laid out and drawn after all of them, in egui's pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Turns files, the mouse, fingers and keys into orders.
    Input,
    Replay,
    Autopilot,
    Timer,
    /// Last of these, because what another window did must go in front of all that is waiting.
    OtherWindows,

    /// Saves the game, and measures a finished one.
    Session,
    /// Packs or restores one.
    Backups,
    /// Sizes the cells and the window, and notes what is to be remembered of that.
    View,
    Preferences,
    /// Works on hints, odds, reviews and exercises.
    Coach,
    /// Finds the cells that a held button sinks.
    Pressing,
    Paint,
    /// Sound, notices and the window's title.
    Announce,
}
