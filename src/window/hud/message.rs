//! Decides what the footer says.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Hud, seconds};
use crate::formats::measures::Measures;
use crate::game::{Board, Phase};
use crate::language::{Text, text};
use crate::window::coach::{Advice, Autopilot, Guess, Pilot, Review};
use crate::window::input::TouchTools;
use crate::window::notices::Notices;
use crate::window::platform::Store;
use crate::window::replay::{Playback, Viewer};
use crate::window::session::{Activity, Outcome, can_take_back};

/// On a board with more cells than this, a newcomer needs to hear of the zoom.
const MANY_CELLS: usize = 1500;

/// Everything that decides what the HUD shows.
#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    pub board: Board<'w, 's>,
    pub advice: Res<'w, Advice>,
    pub touch: Res<'w, TouchTools>,
    pub activity: Activity<'w>,
    pub viewer: Res<'w, Viewer>,
    pub review: Res<'w, Review>,
    pub autopilot: Res<'w, Autopilot>,
    playback: Option<Res<'w, State<Playback>>>,
    pilot: Res<'w, State<Pilot>>,
    store: Res<'w, Store>,
    outcome: Res<'w, Outcome>,
    notices: Res<'w, Notices>,
}

#[derive(Default)]
pub struct Message {
    /// The colour of a win or a loss.
    pub tone: Option<Color32>,
    pub headline: String,
    pub lines: Vec<String>,
    /// It is only a tip.
    pub is_quiet: bool,
}

impl Situation<'_, '_> {
    /// How far long work has come, 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.board.dealing_progress().or(self.advice.progress())
    }

    pub fn replay_is_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| **playback == Playback::Playing)
    }

    pub fn solver_is_playing(&self) -> bool {
        *self.pilot == Pilot::Solver
    }

    pub fn can_take_back(&self) -> bool {
        can_take_back(&self.board, &self.store).is_some()
    }

    pub(super) fn message(&self, hud: &Hud) -> Message {
        let (tone, headline) = match self.board.phase() {
            _ if self.activity.is_replay() => (None, None),
            Phase::Won if self.outcome.is_best => {
                (Some(hud.palette().good), Some(text!("new-best")))
            }
            Phase::Won => (Some(hud.palette().good), Some(text!("you-won"))),
            Phase::Lost => (Some(hud.palette().bad), Some(text!("you-lost"))),
            _ => (None, None),
        };
        let mut lines = self.news();
        lines.extend(self.notices.texts().iter().cloned());
        let is_quiet = lines.is_empty();
        lines.extend(self.tip().filter(|_| is_quiet));

        let headline = headline.map(|headline| hud.say(headline)).unwrap_or_default();
        Message {
            tone,
            headline,
            lines: lines.into_iter().map(|line| hud.say(line)).collect(),
            is_quiet,
        }
    }

    fn news(&self) -> Vec<Text> {
        let result = self.outcome.measures.as_ref().map(result);
        if self.activity.is_replay() {
            let [forced, needless] = [Guess::Forced, Guess::Needless]
                .map(|kind| self.review.guesses.iter().filter(|guess| guess.1 == kind).count());
            let legend = text!("replay-legend", forced = forced, needless = needless);
            [result.unwrap_or(legend)].into_iter().chain(self.advice.words()).collect()
        } else if self.board.phase() == Phase::Dealing {
            vec![text!("dealing")]
        } else if self.activity.is_paused() {
            vec![text!("tip-paused")]
        } else {
            let assisted = self.board.tally.assisted;
            let result = result.map(|result| {
                if assisted { text!("result-assisted", result = result) } else { result }
            });
            result.into_iter().chain(self.advice.words()).collect()
        }
    }

    fn tip(&self) -> Option<Text> {
        match self.board.phase() {
            _ if self.solver_is_playing() => Some(text!("solver-is-playing")),
            Phase::Ready if self.can_take_back() && self.board.start().is_some() => {
                Some(text!("tip-start-or-take-back"))
            }
            Phase::Ready if self.can_take_back() => Some(text!("tip-take-back")),
            Phase::Ready if self.board.start().is_some() => Some(text!("tip-start")),
            Phase::Ready if self.board.grid().cells() > MANY_CELLS => Some(text!("tip-zoom")),
            Phase::Ready if self.touch.in_use => Some(text!("tip-touch")),
            Phase::Ready => Some(text!("tip-mouse")),
            _ => self.board.tally.assisted.then(|| text!("tip-assisted")),
        }
    }
}

pub fn speed(measures: &Measures) -> String {
    measures.bbbv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"))
}

fn result(measures: &Measures) -> Text {
    let Measures { solved_bbbv, bbbv, .. } = measures;
    text!(
        "result",
        seconds = seconds(measures.millis),
        bbbv = if solved_bbbv == bbbv { bbbv.to_string() } else { format!("{solved_bbbv}/{bbbv}") },
        speed = speed(measures),
        clicks = measures.clicks.total(),
        efficiency =
            measures.efficiency().map_or("–".into(), |share| format!("{:.0}%", share * 100.0)),
    )
}
