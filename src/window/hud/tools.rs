//! Decides which buttons the footer has. A game always has four, so that each keeps its place.

use super::icons::Icon;
use super::situation::Situation;
use super::widgets::Emphasis::{self, Plain, Strong, Unusable};
use crate::game::Phase;
use crate::language::{Text, text};
use crate::window::action::Action;

pub struct Tool {
    pub icon: Icon,
    pub caption: Text,
    /// Or why it does nothing now.
    pub action: Result<Action, Text>,
    pub emphasis: Emphasis,
}

/// The wide button among the tools.
#[derive(Clone, Copy, PartialEq)]
pub enum MainTool {
    OpenOrFlag,
    NewGame(Emphasis),
}

impl Tool {
    pub fn new(icon: Icon, caption: Text, action: Action) -> Self {
        Self { icon, caption, action: Ok(action), emphasis: Plain }
    }

    pub fn on_if(self, is_on: bool) -> Self {
        Self { emphasis: if is_on { Strong } else { Plain }, ..self }
    }

    fn usable_if(self, is_usable: bool, why_not: Text) -> Self {
        if is_usable { self } else { Self { action: Err(why_not), emphasis: Unusable, ..self } }
    }
}

pub(super) fn tools(situation: &Situation) -> Vec<Tool> {
    let phase = situation.board.phase();
    let can_undo = situation.board.can_undo() || situation.can_take_back();
    let undo = Tool::new(Icon::Undo, text!("tool-undo"), Action::Undo)
        .usable_if(can_undo, text!("nothing-to-undo"));
    let odds =
        Tool::new(Icon::Odds, text!("tool-odds"), Action::Odds).on_if(situation.advice.shows_odds);
    if situation.activity.is_replay() {
        vec![
            Tool::new(Icon::Back, text!("tool-back"), Action::StepBack),
            if situation.replay_is_playing() { pause() } else { resume() },
            Tool::new(Icon::On, text!("tool-on"), Action::StepOn),
            speed(situation.viewer.speed()),
            Tool::new(Icon::Pointer, text!("tool-take-over"), Action::TakeOver)
                .usable_if(!phase.is_over(), text!("no-take-over-at-the-end")),
            Tool::new(Icon::Close, text!("tool-close"), Action::Escape),
        ]
    } else if phase.is_over() {
        vec![
            Tool::new(Icon::Play, text!("tool-replay"), Action::WatchReplay),
            Tool::new(Icon::Retry, text!("tool-retry"), Action::Retry),
            undo,
            Tool::new(Icon::Share, text!("share"), Action::ShowShare),
        ]
    } else if situation.solver_is_playing() && phase != Phase::Dealing {
        let stop = Tool::new(Icon::Stop, text!("tool-stop"), Action::WatchSolver).on_if(true);
        vec![speed(situation.autopilot.speed()), odds, undo, stop]
    } else {
        let last = match phase {
            Phase::Dealing => {
                Tool::new(Icon::Close, text!("tool-cancel"), Action::Escape).on_if(true)
            }
            _ if situation.activity.is_paused() => resume(),
            _ => pause().usable_if(phase == Phase::Playing, text!("no-pause-before-the-start")),
        };
        vec![Tool::new(Icon::Hint, text!("tool-hint"), Action::Hint), odds, undo, last]
    }
}

pub(super) fn main_tool(situation: &Situation) -> Option<MainTool> {
    if situation.activity.is_replay() {
        None
    } else if situation.has_a_result() {
        Some(MainTool::NewGame(Strong))
    } else if situation.touch.in_use {
        Some(MainTool::OpenOrFlag)
    } else {
        Some(MainTool::NewGame(Plain))
    }
}

fn speed(times: f32) -> Tool {
    Tool::new(Icon::Speed, text!("tool-speed", times = times.to_string()), Action::Speed)
}

fn pause() -> Tool {
    Tool::new(Icon::Pause, text!("tool-pause"), Action::Pause)
}

fn resume() -> Tool {
    Tool::new(Icon::Play, text!("tool-resume"), Action::Pause).on_if(true)
}
