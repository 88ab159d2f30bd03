//! Decides which buttons the footer has.

use super::icons::Icon;
use super::message::Situation;
use super::widgets::Emphasis::{self, Disabled, Plain, Strong};
use crate::game::Phase;
use crate::language::{Text, text};
use crate::window::action::Action;

pub(super) struct Tool {
    pub icon: Icon,
    pub caption: Text,
    pub action: Action,
    pub emphasis: Emphasis,
}

pub(super) fn tools(situation: &Situation) -> Vec<Tool> {
    let phase = situation.board.phase();
    let new_game = |emphasis| tool(Icon::New, text!("tool-new"), Action::NewGame, emphasis);
    let can_undo = situation.board.can_undo() || situation.can_take_back();
    let undo = tool(Icon::Undo, text!("tool-undo"), Action::Undo, usable_if(can_undo));
    let odds =
        tool(Icon::Odds, text!("tool-odds"), Action::Odds, on_if(situation.advice.shows_odds));

    if situation.activity.is_replay() {
        let can_take_over = usable_if(!phase.is_over());
        vec![
            tool(Icon::Back, text!("tool-back"), Action::StepBack, Plain),
            if situation.replay_is_playing() { pause(Plain) } else { resume() },
            tool(Icon::On, text!("tool-on"), Action::StepOn, Plain),
            speed(situation.viewer.speed()),
            tool(Icon::Pointer, text!("tool-take-over"), Action::TakeOver, can_take_over),
            tool(Icon::Close, text!("tool-close"), Action::Escape, Plain),
        ]
    } else if phase == Phase::Dealing {
        vec![tool(Icon::Close, text!("tool-cancel"), Action::Escape, Plain)]
    } else if phase.is_over() {
        vec![
            undo,
            tool(Icon::Play, text!("tool-replay"), Action::WatchReplay, Plain),
            tool(Icon::Retry, text!("tool-retry"), Action::Retry, Plain),
            new_game(Strong),
        ]
    } else if situation.solver_is_playing() {
        let stop = tool(Icon::Stop, text!("tool-stop"), Action::WatchSolver, Strong);
        vec![odds, speed(situation.autopilot.speed()), stop, new_game(Plain)]
    } else {
        let mut tools = Vec::new();
        if situation.touch.in_use {
            let emphasis = on_if(situation.touch.flagging);
            tools.push(tool(Icon::Flag, text!("tool-flag"), Action::SwitchTapTool, emphasis));
        }
        let hint = tool(Icon::Hint, text!("tool-hint"), Action::Hint, Plain);
        let can_pause = usable_if(phase == Phase::Playing);
        let pause = if situation.activity.is_paused() { resume() } else { pause(can_pause) };
        tools.extend([hint, odds, undo, pause, new_game(Plain)]);
        tools
    }
}

fn tool(icon: Icon, caption: Text, action: Action, emphasis: Emphasis) -> Tool {
    Tool { icon, caption, action, emphasis }
}

fn speed(times: f32) -> Tool {
    tool(Icon::Speed, text!("tool-speed", times = times.to_string()), Action::Speed, Plain)
}

fn pause(emphasis: Emphasis) -> Tool {
    tool(Icon::Pause, text!("tool-pause"), Action::Pause, emphasis)
}

fn resume() -> Tool {
    tool(Icon::Play, text!("tool-resume"), Action::Pause, Strong)
}

fn on_if(is_on: bool) -> Emphasis {
    if is_on { Strong } else { Plain }
}

fn usable_if(is_usable: bool) -> Emphasis {
    if is_usable { Plain } else { Disabled }
}
