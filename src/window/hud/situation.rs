//! Everything that decides what the HUD shows round the board.

use akna_game::{Board, Phase};
use akna_language::{Text, text};
use akna_platform::{StorageProtection, Store};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::action::Action;
use crate::coach::{
    ActiveCourse, Advice, Autopilot, Card, ClickStudy, GameReview, LearnOffer, Pilot, Practice,
    ReviewStage,
};
use crate::input::{Cursor, TouchScreen};
use crate::notices::Notices;
use crate::preferences::{Preferences, RememberedView};
use crate::replay::{Playback, Viewer};
use crate::session::{Activity, Outcome, can_take_back};

#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    pub board: Board<'w, 's>,
    pub advice: Res<'w, Advice>,
    pub touch: Res<'w, TouchScreen>,
    pub activity: Activity<'w>,
    pub viewer: Res<'w, Viewer>,
    pub review: Res<'w, GameReview>,
    pub clicks: Res<'w, ClickStudy>,
    pub autopilot: Res<'w, Autopilot>,
    pub outcome: Res<'w, Outcome>,
    pub notices: Res<'w, Notices>,
    pub preferences: Res<'w, Preferences>,
    pub practice: Res<'w, Practice>,
    pub course: Res<'w, ActiveCourse>,
    pub protection: Res<'w, StorageProtection>,
    offer: Res<'w, LearnOffer>,
    pub cursor: Res<'w, Cursor>,
    view: Res<'w, RememberedView>,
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

    pub fn is_reviewing_clicks(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| **stage == ReviewStage::Clicks)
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

    /// `None` outside practice.
    pub fn practice_card(&self) -> Option<Card<'_>> {
        let progress = self.store.known_progress();
        self.activity
            .is_practice()
            .then(|| self.practice.card(&self.course, progress, self.how_to_flag()))
    }

    fn how_to_flag(&self) -> Text {
        let key = self.preferences.keys_of(Action::MarkAtCursor).first().map(|key| key.label());
        match key.filter(|_| self.cursor.is_shown) {
            Some(key) => text!("flag-by-key", key = key),
            None if self.touch.in_use && self.view.flagging => text!("flag-by-tap"),
            None if self.touch.in_use => text!("flag-by-touch"),
            None if self.preferences.swap_buttons => text!("flag-by-swapped-mouse"),
            None => text!("flag-by-mouse"),
        }
    }

    pub fn offers_to_learn(&self) -> bool {
        self.offer.0
            && !self.store.known_progress().has_begun()
            && self.activity.is_live()
            && self.board.phase() == Phase::Ready
    }

    pub fn can_take_back(&self) -> bool {
        can_take_back(&self.board, &self.store).is_some()
    }

    /// The player's own game is over, and its result has not made way for an answer.
    pub fn has_a_result(&self) -> bool {
        self.board.phase().is_over() && self.activity.is_live() && !self.is_consulting()
    }
}
