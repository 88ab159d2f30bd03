//! The rules, in the ECS. Everything that plays puts an [`Order`] into the [`Queue`]; everything
//! that shows reads the [`Board`] and the [`Report`]s.
//!
//! To follow a click, read `cells.rs`, then `orders.rs`, `live.rs`, and the systems of the `Turn`
//! schedule below, of which `cascade.rs` is the breadth-first reveal.

mod autoplay;
mod board;
mod bulk;
mod cascade;
mod cells;
mod clock;
mod closed_cells;
mod dealing;
mod fair_play;
mod guessing;
mod headless;
mod history;
mod judge;
mod live;
mod mark;
mod mines;
mod mouse;
mod moves;
mod one_shot;
mod open;
mod orders;
mod phase;
mod playback;
mod queue;
pub mod random_play;
mod recorder;
mod recording;
mod setup;
mod start;
mod tape;
mod task;
#[cfg(test)]
mod tests;
mod turn;
mod undo;

pub use akna_solver::Guesses;
pub use autoplay::solver_wins;
use bevy_app::{App, First, PostStartup, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SingleThreadedExecutor;
use bevy_state::prelude::*;
pub use board::{Board, Sight};
pub use cells::{Cell, CellIndex, Count, Flagged, Mine, Questioned, Revealed, Revision, Tally};
pub use clock::Stopwatch;
pub use guessing::Guessing;
pub use headless::Game;
pub use judge::Milestones;
pub use mouse::{Button, Mouse, MouseOptions, PointedCell};
pub use moves::{GameEnded, GameStarted, Move, OpenedCell, Report};
pub use phase::Phase;
pub use queue::{Order, Queue};
pub use recording::{Act, Deal, Moment, Point, Recording, pointer_places};
pub use setup::{Mode, Setup, WinRule};
pub use task::{Deadline, FrameBudget, Task};
use turn::Turn;

/// Drains the [`Queue`], in `Update`. Input goes before it, and views after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

/// The rules plugin. It needs `StatesPlugin`, and an [`Order::Start`] in the queue at startup.
pub fn plugin(app: &mut App) {
    // A move is a mark, an undo or an open, so none of these needs another's commands applied.
    let change_the_cells = (
        turn::record,
        mark::mark,
        undo::undo,
        open::open,
        fair_play::count_spared,
        cascade::reveal,
    )
        .chain_ignore_deferred();

    app.init_state::<Phase>()
        .add_message::<Report>()
        .init_resource::<FrameBudget>()
        .init_resource::<Queue>()
        .init_resource::<Revision>()
        .init_resource::<Stopwatch>()
        .init_resource::<dealing::NoGuessSearch>()
        .init_resource::<fair_play::PendingRuling>()
        .init_resource::<one_shot::OneShotSystems>()
        .init_resource::<open::CascadeStarts>()
        .init_resource::<tape::Tape>()
        .add_systems(First, |mut budget: ResMut<FrameBudget>| budget.begin_a_frame())
        // Once before the first frame too, so that no system ever meets a world without a game.
        .add_systems(PostStartup, orders::drain)
        .add_systems(Update, orders::drain.in_set(RulesSystems))
        .add_systems(Turn, (change_the_cells, judge::judge).chain())
        .edit_schedule(Turn, |turn| {
            turn.set_executor(SingleThreadedExecutor::new());
        });

    if cfg!(debug_assertions) {
        let check = |board: Board| assert_eq!(*board.tally, board.recount());
        let check = check.run_if(resource_changed::<Tally>);
        app.add_systems(Update, check.after(orders::drain).in_set(RulesSystems));
    }
}
