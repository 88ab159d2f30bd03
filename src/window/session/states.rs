//! What the app is doing: which screen, live or replay, paused or not.

use akna_game::{GameStarted, Order, Queue};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::action::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Showing>()
        .init_state::<Clicking>()
        .add_sub_state::<Pause>()
        .add_observer(show_screen)
        .add_observer(show_the_new_board)
        .add_observer(|_: On<GameStarted>, clicking: ResMut<NextState<Clicking>>| {
            stop_asking(clicking);
        })
        .add_systems(OnEnter(Pause::Paused), (stop_the_timer, stop_asking).chain())
        .add_systems(OnEnter(Pause::Running), run_the_timer);
}

/// The board, or a dialog in front of it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Board,
    Menu,
    NewGame,
    Learn,
    Custom,
    Continue,
    Options,
    Keys,
    Records,
    Figures,
    Share,
    Help,
}

impl Screen {
    /// Whether it fills the window. The menu leaves the board in sight.
    pub fn is_a_page(self) -> bool {
        !matches!(self, Self::Board | Self::Menu)
    }
}

/// What is on the board. Only a live game is saved and recorded, so whatever else borrows the
/// board is one more variant.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Showing {
    #[default]
    Live,
    Replay,
    /// A lesson, a puzzle or a mistake.
    Practice,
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
    pub fn is_replay(&self) -> bool {
        *self.showing == Showing::Replay
    }

    pub fn is_practice(&self) -> bool {
        *self.showing == Showing::Practice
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
        !self.is_replay() && !self.is_paused()
    }
}

fn show_screen(
    action: On<Action>,
    shown: Res<State<Screen>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    screen.set(match *action {
        Action::Back if *shown == Screen::Custom => Screen::NewGame,
        Action::Back if *shown == Screen::Keys => Screen::Options,
        Action::Back | Action::ShowBoard => Screen::Board,
        Action::ShowCustom => Screen::Custom,
        Action::ShowKeys => Screen::Keys,
        Action::ShowMenu => Screen::Menu,
        Action::ShowNewGame => Screen::NewGame,
        Action::ShowLearn => Screen::Learn,
        Action::ShowContinue => Screen::Continue,
        Action::ShowOptions => Screen::Options,
        Action::ShowRecords => Screen::Records,
        Action::ShowFigures => Screen::Figures,
        Action::ShowShare => Screen::Share,
        Action::ShowHelp => Screen::Help,
        _ => return,
    });
}

fn show_the_new_board(_: On<GameStarted>, mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Board);
}

fn stop_asking(mut clicking: ResMut<NextState<Clicking>>) {
    clicking.set(Clicking::Plays);
}

// These go first, so that the stopwatch agrees with the state before anything else is done.

fn stop_the_timer(mut queue: ResMut<Queue>) {
    queue.put_first(|queue| queue.push(Order::Pause));
}

fn run_the_timer(mut queue: ResMut<Queue>) {
    queue.put_first(|queue| queue.push(Order::Resume));
}
