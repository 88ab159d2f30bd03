//! The states of a game.

use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

/// Where a game stands. The rules apply each transition at once, before the next move.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// No cell has been opened.
    #[default]
    Ready,
    /// A no-guess board is being looked for.
    Dealing,
    Playing,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// Bevy would wait for the next frame, by which the next order of this one is long done.
    pub(super) fn enter(self, commands: &mut Commands) {
        commands.set_state(self);
        commands.run_schedule(StateTransition);
    }
}
