//! The rules plugin in an `App` of its own, for the terminal, file conversion and tests.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;
use bevy_state::app::StatesPlugin;

use super::*;

pub struct Game {
    app: App,
    board: SystemState<Board<'static, 'static>>,
}

impl Game {
    /// Takes a [`Setup`], or a [`Recording`] to play to its end.
    pub fn new(recording: impl Into<Recording>) -> Self {
        let mut app = App::new();
        app.add_plugins((StatesPlugin, plugin));
        NewGame(recording.into()).apply(app.world_mut());
        Self { board: SystemState::new(app.world_mut()), app }
    }

    /// Plays a move and settles it, however long the dealing takes.
    pub fn play(&mut self, played: Move) -> Vec<Report> {
        self.play_watching(played, |_| {})
    }

    /// As [`Self::play`], and tells `progress` how far the search for a no-guess board is.
    pub fn play_watching(&mut self, played: Move, mut progress: impl FnMut(f32)) -> Vec<Report> {
        let mut reports = self.settle(&mut progress);
        self.app.world_mut().write_message(played);
        reports.extend(self.settle(progress));
        reports
    }

    /// Runs frames until no dealing is under way. A game that starts in Test mode may need it.
    pub fn settle(&mut self, mut progress: impl FnMut(f32)) -> Vec<Report> {
        let mut reports = Vec::new();
        loop {
            self.app.update();
            reports.extend(self.take_reports());
            match self.app.world().get_resource::<Dealing>() {
                Some(dealing) => progress(dealing.progress()),
                None => return reports,
            }
        }
    }

    /// Plays a recorded moment at its own time.
    pub fn play_back(&mut self, moment: Moment) -> Vec<Report> {
        PlayBack(&[moment]).apply_to(self.app.world_mut());
        self.take_reports()
    }

    pub fn board(&mut self) -> Board<'_, '_> {
        self.board.get(self.app.world()).expect("a game has been started")
    }

    /// The player's timer.
    pub fn millis(&self) -> u32 {
        self.app.world().resource::<Stopwatch>().game_millis()
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// The game's only news is its start, which its maker knows of.
    fn take_reports(&mut self) -> Vec<Report> {
        let mut reports = self.app.world_mut().resource_mut::<Messages<Report>>();
        reports.drain().filter(|report| *report != Report::Started).collect()
    }
}
