//! The rules, in the ECS. Everything that plays writes a [`Move`]; everything that shows reads
//! the [`Board`] and the [`Report`]s.

mod board;
mod cascade;
mod cells;
mod clock;
mod dealing;
mod headless;
mod judge;
mod mark;
mod mouse;
mod moves;
mod open;
mod recording;
mod setup;
mod start;
#[cfg(test)]
mod tests;
mod turn;
mod undo;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy_state::prelude::*;

pub use board::{Board, Sight};
pub use cells::{Cell, CellIndex, Count, Flagged, Mine, Questioned, Revealed, Tally};
pub use clock::Stopwatch;
pub use dealing::{CancelDealing, Dealing};
pub use headless::Game;
pub use mouse::{Button, Mouse, MouseOptions, Target};
pub use moves::{Move, Report};
pub use recording::{Act, Moment, Point, Recording};
pub use setup::{Mode, Setup, WinRule};
pub use start::{NewGame, PlayBack};
pub use turn::take_turns;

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
}

/// Applies the frame's moves, in `Update`. Input goes before it, and views after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

/// Runs once for each move, so that a move is settled before the next one is read.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// The rules plugin. It needs `StatesPlugin`, and a [`NewGame`] before the first update.
pub fn plugin(app: &mut App) {
    app.init_state::<Phase>()
        .add_message::<Move>()
        .add_message::<Report>()
        .init_resource::<Stopwatch>()
        .init_resource::<open::Opening>()
        .add_systems(Update, turn::take_turns.in_set(RulesSystems))
        .add_systems(
            Turn,
            (mark::mark, undo::undo, open::open, cascade::reveal, judge::judge).chain(),
        )
        .edit_schedule(Turn, |turn| {
            turn.set_executor(SingleThreadedExecutor::new());
        });

    #[cfg(debug_assertions)]
    {
        let check = |board: Board| assert_eq!(*board.tally, board.recount());
        app.add_systems(Update, check.after(RulesSystems).run_if(resource_changed::<Tally>));
    }
}
