//! The rules, in the ECS. Everything that plays puts an [`Order`] into the [`Queue`]; everything
//! that shows reads the [`Board`] and the [`Report`]s.

mod autoplay;
mod board;
mod cascade;
mod cells;
mod clock;
mod closed_cells;
mod dealing;
mod fair_play;
mod headless;
mod judge;
mod mark;
mod mouse;
mod moves;
mod open;
mod playback;
mod queue;
pub mod random_play;
mod recorder;
mod recording;
mod setup;
mod slices;
mod start;
mod tape;
mod task;
#[cfg(test)]
mod tests;
mod turn;
mod undo;

pub use akna_solver::Guesses;
pub use autoplay::solver_wins;
use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy_state::prelude::*;
pub use board::{Board, Sight};
pub use cells::{Cell, CellIndex, Count, Flagged, Mine, Questioned, Revealed, Revision, Tally};
pub use clock::Stopwatch;
pub use headless::Game;
pub use judge::Milestones;
pub use mouse::{Button, Mouse, MouseOptions, Target};
pub use moves::{GameEnded, GameStarted, Move, OpenedCell, Report};
pub use queue::{Order, Queue};
pub use recording::{Act, Deal, Moment, Point, Recording, pointer_places};
pub use setup::{Mode, Setup, WinRule};
pub use slices::SliceBudget;
pub use task::Task;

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

/// Drains the [`Queue`], in `Update`. Input goes before it, and views after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

/// Runs once for each move, so that a move is settled before the next one is read.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// The rules plugin. It needs `StatesPlugin`, and an [`Order::Start`] in the queue at startup.
pub fn plugin(app: &mut App) {
    app.init_state::<Phase>()
        .add_message::<Report>()
        .init_resource::<Queue>()
        .init_resource::<Revision>()
        .init_resource::<SliceBudget>()
        .init_resource::<Stopwatch>()
        .init_resource::<dealing::Search>()
        .init_resource::<fair_play::Referee>()
        .init_resource::<open::Opening>()
        .init_resource::<tape::Tape>()
        // Once before the first frame too, so that no system ever meets a world without a game.
        .add_systems(bevy_app::PostStartup, queue::drain)
        .add_systems(Update, queue::drain.in_set(RulesSystems))
        .add_systems(
            Turn,
            (
                mark::mark,
                undo::undo,
                open::open,
                fair_play::count_spared,
                cascade::reveal,
                judge::judge,
            )
                .chain(),
        )
        .edit_schedule(Turn, |turn| {
            turn.set_executor(SingleThreadedExecutor::new());
        });

    if cfg!(debug_assertions) {
        let check = |board: Board| assert_eq!(*board.tally, board.recount());
        let check = check.run_if(resource_changed::<Tally>);
        app.add_systems(Update, check.after(queue::drain).in_set(RulesSystems));
    }
}
