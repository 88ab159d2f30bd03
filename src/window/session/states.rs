//! What is on the board, whether it is paused, and what a click on it does.

use akna_game::{GameStarted, Order, Queue};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Showing>()
        .init_state::<Clicking>()
        .add_sub_state::<Pause>()
        .add_observer(|_: On<GameStarted>, clicking: ResMut<NextState<Clicking>>| {
            stop_asking(clicking);
        })
        .add_systems(OnEnter(Pause::Paused), (stop_the_timer, stop_asking).chain())
        .add_systems(OnEnter(Pause::Running), run_the_timer);
}

/// The mode that has the board. Only a live game is saved and recorded; the others borrow the board.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Showing {
    #[default]
    Live,
    Replay,
    /// A replay of the fewest clicks that clear a board.
    BestLine,
    Review,
    /// A lesson, a puzzle or a mistake.
    Practice,
    Golf,
    Storm,
    /// Two minutes on what the coach has found.
    Drill,
    /// A game against a friend's, or one to send.
    Race,
}

impl Showing {
    /// The viewer has a recording on the board, so a click changes no cell.
    pub fn is_a_recording(self) -> bool {
        matches!(self, Self::Replay | Self::BestLine | Self::Review)
    }

    /// The board is a small task, with a zoom of its own.
    pub fn is_an_exercise(self) -> bool {
        matches!(self, Self::Practice | Self::Golf | Self::Storm | Self::Drill)
    }

    /// Hints and the odds come from the solver. An exercise gives its own, and a contest none.
    pub fn takes_advice(self) -> bool {
        self == Self::Live || self.is_a_recording()
    }
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Showing = Showing::Live)]
pub enum Pause {
    #[default]
    Running,
    /// The board is covered and the timer stands still.
    Paused,
}

/// What a click on a cell does.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Clicking {
    #[default]
    Plays,
    Asks,
}

/// For a system that runs in every state, and only draws or says something else in some.
#[derive(SystemParam)]
pub struct Activity<'w> {
    showing: Res<'w, State<Showing>>,
    pause: Option<Res<'w, State<Pause>>>,
    clicking: Res<'w, State<Clicking>>,
}

impl Activity<'_> {
    pub fn is_a_recording(&self) -> bool {
        self.showing.is_a_recording()
    }

    pub fn is_an_exercise(&self) -> bool {
        self.showing.is_an_exercise()
    }

    pub fn takes_advice(&self) -> bool {
        self.showing.takes_advice()
    }

    /// The player's own game is on the board.
    pub fn is_live(&self) -> bool {
        *self.showing == Showing::Live
    }

    pub fn is_paused(&self) -> bool {
        self.pause.as_ref().is_some_and(|pause| **pause == Pause::Paused)
    }

    pub fn is_asking(&self) -> bool {
        *self.clicking == Clicking::Asks
    }

    /// A click on a cell can be a move.
    pub fn is_playing(&self) -> bool {
        !self.is_a_recording() && !self.is_paused()
    }
}

fn stop_asking(mut clicking: ResMut<NextState<Clicking>>) {
    clicking.set(Clicking::Plays);
}

// These go first, so that the stopwatch agrees with the state before anything else is done.

pub(super) fn stop_the_timer(mut queue: ResMut<Queue>) {
    queue.put_first(|queue| queue.push(Order::Pause));
}

pub(super) fn run_the_timer(mut queue: ResMut<Queue>) {
    queue.put_first(|queue| queue.push(Order::Resume));
}
