//! Decides which buttons the footer has. A game always has four, so that each keeps its place.

use akna_game::Phase;
use akna_language::{Text, text};

use super::icons::Icon;
use super::situation::Situation;
use super::widgets::Emphasis::{self, Plain, Strong, Unusable};
use crate::action::Action;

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

/// At a desk, a review has its own two buttons on its card.
pub(super) fn tools(situation: &Situation, is_at_a_desk: bool) -> Vec<Tool> {
    let phase = situation.board.phase();
    let can_undo = situation.board.can_undo() || situation.can_take_back();
    let undo = Tool::new(Icon::Undo, text!("tool-undo"), Action::Undo)
        .usable_if(can_undo, text!("nothing-to-undo"));
    let odds =
        Tool::new(Icon::Odds, text!("tool-odds"), Action::Odds).on_if(situation.advice.shows_odds);
    let hint = Tool::new(Icon::Hint, text!("tool-hint"), Action::Hint);
    let review = Tool::new(Icon::Review, text!("tool-review"), Action::Review);
    if situation.activity.is_practice() {
        vec![
            hint,
            Tool::new(Icon::On, text!("tool-skip"), Action::Skip),
            Tool::new(Icon::Learn, text!("learn"), Action::ShowLearn),
            Tool::new(Icon::Close, text!("tool-close"), Action::LeavePractice),
        ]
    } else if situation.is_reviewing() {
        tools_of_a_review(situation, is_at_a_desk)
    } else if situation.activity.is_replay() {
        let mut tools = vec![
            Tool::new(Icon::Back, text!("tool-back"), Action::StepBack),
            if situation.replay_is_playing() { pause() } else { resume() },
            Tool::new(Icon::On, text!("tool-on"), Action::StepOn),
        ];
        if !situation.viewer.source().is_the_best_line() {
            tools.extend([
                hint.usable_if(phase != Phase::Won, text!("no-hint-after-a-win")),
                review,
            ]);
        }
        let take_over = Tool::new(Icon::Pointer, text!("tool-take-over"), Action::TakeOver);
        tools.extend([
            take_over.usable_if(!phase.is_over(), text!("no-take-over-at-the-end")),
            close(),
        ]);
        tools
    } else if phase.is_over() {
        vec![
            review,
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
        vec![hint, odds, undo, last]
    }
}

fn tools_of_a_review(situation: &Situation, is_at_a_desk: bool) -> Vec<Tool> {
    let is_about_clicks = situation.is_reviewing_clicks();
    let (has_earlier, has_later) = if is_about_clicks {
        let next = situation.clicks.chosen().map_or(0, |(place, _)| place + 1);
        (next > 0, next < situation.clicks.waste().len())
    } else {
        let next = situation.review.chosen().map_or(0, |(place, _)| place + 1);
        (next > 1, next > 0 && next < situation.review.findings().len())
    };
    let is_on_a_moment = situation.review.chosen().is_some() && !is_about_clicks;
    let on_a_moment = |icon, caption, action| {
        Tool::new(icon, caption, action).usable_if(is_on_a_moment, text!("no-moment"))
    };
    let mut tools = vec![
        Tool::new(Icon::Back, text!("tool-previous"), Action::PreviousMoment)
            .usable_if(has_earlier, text!("no-earlier-moment")),
        Tool::new(Icon::On, text!("tool-next"), Action::NextMoment)
            .usable_if(has_later, text!("no-later-moment")),
    ];
    if !is_at_a_desk {
        tools.push(match situation.is_trying() {
            true => Tool::new(Icon::Pointer, text!("tool-try"), Action::Review).on_if(true),
            false => on_a_moment(Icon::Pointer, text!("tool-try"), Action::TryMoment),
        });
        tools.push(on_a_moment(Icon::Hint, text!("show-me"), Action::ShowMoment));
    }
    let clicks = Tool::new(Icon::Mouse, text!("figure-clicks"), Action::ReviewClicks);
    tools.extend([
        clicks.on_if(is_about_clicks),
        Tool::new(Icon::Play, text!("tool-replay"), Action::WatchReplay),
        close(),
    ]);
    tools
}

pub(super) fn main_tool(situation: &Situation) -> Option<MainTool> {
    if situation.activity.is_replay() {
        None
    } else if situation.activity.is_practice() {
        situation.touch.in_use.then_some(MainTool::OpenOrFlag)
    } else if situation.has_a_result() {
        Some(MainTool::NewGame(Strong))
    } else if situation.touch.in_use && !situation.board.phase().is_over() {
        Some(MainTool::OpenOrFlag)
    } else {
        Some(MainTool::NewGame(Plain))
    }
}

fn close() -> Tool {
    Tool::new(Icon::Close, text!("tool-close"), Action::Escape)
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
