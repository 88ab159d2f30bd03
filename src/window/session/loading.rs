//! Puts a game on the board: a new one, a saved one, or the one that the launch asks for.

use akna_field::Dice;
use akna_formats::code;
use akna_game::{Order, Queue, Recording, Setup};
use akna_language::text;
use akna_platform::{Clock, Launch, Store};
use akna_storage::{GameId, SaveFrom, SavedGame};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Pause;
use crate::notices::Notices;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seeds>()
        .configure_sets(
            Startup,
            LaunchSystems::Screen.after(LaunchSystems::Game).ambiguous_with(LaunchSystems::Screen),
        )
        .add_systems(Startup, load_the_first_game.in_set(LaunchSystems::Game));
}

/// The steps of `Startup`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum LaunchSystems {
    /// Orders the player's first game.
    Game,
    /// Opens what lies over it. A launch asks for one such thing at most.
    Screen,
}

/// Where new boards and the ids of new games come from. Tests seed it.
#[derive(Resource)]
pub struct Seeds(pub Dice);

impl Default for Seeds {
    fn default() -> Self {
        Self(Dice::new(Dice::fresh_seed()))
    }
}

#[derive(SystemParam)]
pub(super) struct GameLoader<'w> {
    pub store: ResMut<'w, Store>,
    pub queue: ResMut<'w, Queue>,
    pub notices: ResMut<'w, Notices>,
    pub clock: Res<'w, Clock>,
    seeds: ResMut<'w, Seeds>,
    pause: ResMut<'w, NextState<Pause>>,
}

impl GameLoader<'_> {
    pub fn next_seed(&mut self) -> u64 {
        self.seeds.0.next_seed()
    }

    pub fn begin(&mut self, recording: Recording, from: SaveFrom) {
        self.begin_as(recording, from, Pause::Running);
    }

    pub fn begin_as(&mut self, mut recording: Recording, from: SaveFrom, pause: Pause) {
        // A daily board with a record is known, even one from before sightings were kept.
        let day = recording.setup.daily;
        if day.is_some() && self.store.records().iter().any(|record| record.day == day) {
            recording.setup.known = true;
        }
        let id = GameId(self.next_seed());
        self.store.begin_game(id, &recording, from);
        self.load(recording, pause);
    }

    /// A game under way comes back paused.
    pub fn go_on_with(&mut self, game: SavedGame) {
        let recording = self.store.go_on_with(game);
        let pause = if recording.has_begun() { Pause::Paused } else { Pause::Running };
        self.load(recording, pause);
    }

    pub fn load(&mut self, recording: Recording, pause: Pause) {
        self.queue.push(Order::Start(recording));
        if pause == Pause::Running {
            self.queue.push(Order::Resume);
        }
        self.set_pause(pause);
    }

    pub fn set_pause(&mut self, pause: Pause) {
        self.pause.set(pause);
    }

    /// The saved game on the daily board that `setup` is, if there is one.
    pub fn daily_under_way(&mut self, setup: &Setup) -> Option<SavedGame> {
        setup.daily?;
        let games = self.store.games_set_aside();
        games.into_iter().find(|game| game.recording.setup.daily == setup.daily)
    }
}

fn load_the_first_game(launch: Res<Launch>, preferences: Res<Preferences>, mut loader: GameLoader) {
    loader.store.adopt_given_up();
    let last_game = loader.store.last_game();
    let sprint = launch.setup.clone().and_then(|setup| loader.untried_sprint_in(&setup.into()));
    let is_raced = sprint.is_some_and(|day| loader.store.race_on_the_sprint(day).is_some());
    let Some(setup) = sprint.map(code::daily).or(launch.setup.clone()).filter(|_| !is_raced) else {
        match last_game {
            Some(game) => loader.go_on_with(game),
            None => {
                let setup = preferences.new_game.setup(loader.next_seed());
                loader.begin(setup.into(), SaveFrom::Now);
            }
        }
        sprint.inspect(|&day| _ = loader.resume_the_race_on(day));
        return;
    };

    let is_under_way = last_game.as_ref().is_some_and(|game| game.recording.has_begun());
    if let Some(untouched) = last_game.filter(|_| !is_under_way) {
        loader.store.discard(untouched);
    }
    if let Some(daily) = loader.daily_under_way(&setup) {
        loader.go_on_with(daily);
    } else if is_under_way {
        // After a link that was only looked at, the next start is back in the game under way.
        loader.begin(setup.into(), SaveFrom::FirstMove);
        loader.notices.remark(text!("game-is-set-aside"));
    } else {
        loader.begin(setup.into(), SaveFrom::Now);
    }
    if let Some(day) = sprint {
        loader.say_that_it_is_the_sprint(day);
    }
}
