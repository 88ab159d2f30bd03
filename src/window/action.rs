//! Everything a key or a button can do besides a move on a cell, and the keys that do it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::hud::Dialog;
use super::input::TouchTools;
use super::settings::Preferences;
use super::sleep::Alarm;
use super::view::Framing;
use super::{advice, replay, session};
use crate::game::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    NewGame,
    Retry,
    Daily,
    Pause,
    SwitchMode,
    Undo,
    Hint,
    Odds,
    WatchSolver,
    /// The next speed of the solver or of a replay.
    Speed,
    WatchReplay,
    StepBack,
    StepOn,
    /// Play on from where a replay stands.
    TakeOver,
    /// Leaves a replay or a search, or else opens the menu.
    Escape,
    Show(Dialog),
    SwitchTapTool,
    Mute,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Action {
    pub fn of_key(key: &Key) -> Option<Self> {
        Some(match key {
            Key::F1 => Self::Show(Dialog::Help),
            Key::F2 => Self::NewGame,
            Key::Escape => Self::Escape,
            Key::Character(letter) => match letter.as_str() {
                "n" => Self::Show(Dialog::NewGame),
                "b" => Self::Show(Dialog::Records),
                "?" => Self::Show(Dialog::Help),
                "r" => Self::Retry,
                "p" => Self::Pause,
                "t" => Self::SwitchMode,
                "u" => Self::Undo,
                "h" => Self::Hint,
                "o" => Self::Odds,
                "w" => Self::WatchSolver,
                "s" => Self::Speed,
                "v" => Self::WatchReplay,
                "m" => Self::Mute,
                "+" | "=" => Self::ZoomIn,
                "-" => Self::ZoomOut,
                "0" => Self::Fit,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Whether holding the key down does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::ZoomIn | Self::ZoomOut | Self::Undo | Self::StepBack | Self::StepOn)
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut alarm: ResMut<Alarm>,
    mut framing: ResMut<Framing>,
    mut preferences: ResMut<Preferences>,
    mut touch: ResMut<TouchTools>,
) {
    // A button is pressed after the frame's rules and views have run.
    alarm.stay_awake();
    let middle = framing.free.center();
    match *action {
        Action::NewGame => commands.run_system_cached(session::new_game),
        Action::Retry => commands.run_system_cached(session::retry),
        Action::Daily => commands.run_system_cached(session::daily),
        Action::Pause => commands.run_system_cached(session::pause_or_resume),
        Action::SwitchMode => commands.queue(session::switch_mode),
        Action::Escape => commands.run_system_cached(session::escape),
        Action::Undo => commands.trigger(session::Play(Move::Undo)),
        Action::Hint => commands.run_system_cached(advice::ask_for_hint),
        Action::Odds => commands.run_system_cached(advice::switch_odds),
        Action::WatchSolver => commands.run_system_cached(advice::switch_autopilot),
        Action::Speed => {
            commands.run_system_cached(advice::next_speed);
            commands.run_system_cached(replay::next_speed);
        }
        Action::WatchReplay => commands.queue(replay::watch_this_game),
        Action::StepBack => commands.run_system_cached_with(replay::step, false),
        Action::StepOn => commands.run_system_cached_with(replay::step, true),
        Action::TakeOver => commands.queue(replay::take_over),
        Action::Show(dialog) => commands.insert_resource(dialog),
        Action::SwitchTapTool => touch.flagging ^= true,
        Action::Mute => preferences.muted ^= true,
        Action::ZoomIn => framing.zoom_by(1.25, middle),
        Action::ZoomOut => framing.zoom_by(0.8, middle),
        Action::Fit => framing.fit(),
    }
}
