//! Everything that decides what the HUD shows round the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::Board;
use crate::window::coach::{Advice, Autopilot, GameReview, Pilot, ReviewStage};
use crate::window::input::TouchScreen;
use crate::window::notices::Notices;
use crate::window::platform::Store;
use crate::window::preferences::Preferences;
use crate::window::replay::{Playback, Viewer};
use crate::window::session::{Activity, Outcome, can_take_back};

#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    pub board: Board<'w, 's>,
    pub advice: Res<'w, Advice>,
    pub touch: Res<'w, TouchScreen>,
    pub activity: Activity<'w>,
    pub viewer: Res<'w, Viewer>,
    pub review: Res<'w, GameReview>,
    pub autopilot: Res<'w, Autopilot>,
    pub outcome: Res<'w, Outcome>,
    pub notices: Res<'w, Notices>,
    pub preferences: Res<'w, Preferences>,
    playback: Option<Res<'w, State<Playback>>>,
    stage: Option<Res<'w, State<ReviewStage>>>,
    pilot: Res<'w, State<Pilot>>,
    store: Res<'w, Store>,
}

impl Situation<'_, '_> {
    /// How far long work has come, 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.board.dealing_progress().or(self.advice.progress())
    }

    pub fn replay_is_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| **playback == Playback::Playing)
    }

    pub fn is_reviewing(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| **stage != ReviewStage::Closed)
    }

    pub fn is_trying(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| **stage == ReviewStage::Trying)
    }

    /// The player is reading an answer, or choosing a cell to ask about.
    pub fn is_consulting(&self) -> bool {
        self.advice.reading().is_some() || self.activity.is_asking()
    }

    pub fn solver_is_playing(&self) -> bool {
        *self.pilot == Pilot::Solver
    }

    pub fn can_take_back(&self) -> bool {
        can_take_back(&self.board, &self.store).is_some()
    }

    /// The player's own game is over, and its result has not made way for an answer.
    pub fn has_a_result(&self) -> bool {
        self.board.phase().is_over() && !self.activity.is_replay() && !self.is_consulting()
    }
}
