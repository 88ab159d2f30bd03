//! The player's games: which one is on the board, and that none is ever lost.
//!
//! Three rules hold, and `tests/stress` checks them after every action of a random player:
//!
//! 1. Only the player ends a game, and a slip can be taken back (`switching.rs`).
//! 2. One game, one record, and no move is lost (`saving.rs`, `results.rs`, `other_windows.rs`).
//! 3. A board whose mines were shown is known, however they were shown (`saving.rs`,
//!    `other_windows.rs`).

mod backup_reminder;
mod backups;
mod counters;
mod lending;
mod loading;
mod next_rules;
mod other_windows;
mod pausing;
mod playing;
mod results;
mod saving;
mod sprint;
mod states;
mod switching;

pub use backup_reminder::ways_to_keep_data;
pub use backups::{RecordsChanged, RestoreFrom, Transfer};
use bevy::prelude::*;
pub use counters::Counters;
pub use lending::ReturnToOwnGame;
pub use loading::{LaunchSystems, Seeds};
pub use next_rules::{BoardStyle, NextRules};
pub use playing::{Play, can_take_back};
pub use results::{GameOutcome, WinStanding};
pub use sprint::ResumeRace;
pub use states::{Activity, Clicking, Pause, Showing};
pub use switching::{Switch, play_as_known, switch_to};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        loading::plugin,
        switching::plugin,
        pausing::plugin,
        playing::plugin,
        lending::plugin,
        saving::plugin,
        results::plugin,
        sprint::plugin,
        counters::plugin,
        backups::plugin,
        backup_reminder::plugin,
        other_windows::plugin,
    ));
}
