//! The solver in the window: hints, the odds, the verdict on a loss, watching it play, and the
//! review of a replay.

mod advice;
mod analysis_task;
mod auto_flag;
mod autopilot;
mod counsel;
mod review;

pub use advice::Advice;
pub use autopilot::{Autopilot, Pilot};
use bevy::prelude::*;
pub use counsel::Role;
pub use review::{Guess, Review};

use super::frame::FrameSystems;
use super::session::{Pause, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, auto_flag::plugin, autopilot::plugin, review::plugin))
        .add_systems(
            Update,
            (
                advice::think,
                advice::advise,
                advice::count_as_help.run_if(in_state(Pause::Running)),
                auto_flag::flag_sure_mines,
                review::go_on.run_if(in_state(Showing::Replay)),
            )
                .chain()
                .in_set(FrameSystems::Coach),
        );
}
