//! The keyboard: each key becomes the action that the bindings give it.

use akna_game::{Phase, Queue, Tally};
use akna_language::text;
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::cursor::HideCursor;
use super::events::KeyDown;
use super::key_names::name_of;
use crate::action::Action;
use crate::coach::{Advice, Practice, ReviewStage};
use crate::notices::Notices;
use crate::preferences::{AwaitedKey, KeyContext, KeyName, Keystroke, Modifier, Preferences};
use crate::session::{Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ControlHasTheKeys>()
        .add_observer(queue_a_key)
        .add_observer(act_on_a_key)
        .add_observer(rebind)
        .add_systems(OnExit(Screen::Keys), |mut awaited: ResMut<AwaitedKey>| awaited.0 = None);
}

/// On the board: Tab has gone to a button, which Space and Enter now press.
#[derive(Resource, Default)]
pub struct ControlHasTheKeys(pub bool);

/// It is looked up only when its turn comes, so it sees what the key before it did.
#[derive(Event)]
struct KeyPressed {
    keystroke: Keystroke,
    is_repeat: bool,
}

/// `None` for a key that the game has no name for.
#[derive(Event)]
struct KeyChosen(Option<Keystroke>);

/// The states that decide what a key means.
#[derive(SystemParam)]
struct KeyStates<'w> {
    screen: Res<'w, State<Screen>>,
    stage: Option<Res<'w, State<ReviewStage>>>,
    phase: Res<'w, State<Phase>>,
    showing: Res<'w, State<Showing>>,
}

impl KeyStates<'_> {
    fn context(&self) -> KeyContext {
        match (**self.screen, self.stage.as_ref().map(|stage| ***stage)) {
            (Screen::Board, _) if *self.showing == Showing::Practice => KeyContext::Practice,
            (Screen::Board, None) if self.phase.is_over() => KeyContext::FinishedGame,
            (Screen::Board, None) => KeyContext::Game,
            (Screen::Board, Some(ReviewStage::Closed)) => KeyContext::Replay,
            (Screen::Board, Some(ReviewStage::Browsing | ReviewStage::Clicks)) => {
                KeyContext::Review
            }
            (Screen::Board, Some(ReviewStage::Trying)) => KeyContext::Trying,
            (Screen::Menu, _) => KeyContext::Menu,
            (Screen::NewGame, _) => KeyContext::Levels,
            _ => KeyContext::Dialog,
        }
    }
}

fn queue_a_key(
    down: On<KeyDown>,
    awaited: Res<AwaitedKey>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    mut control: ResMut<ControlHasTheKeys>,
    mut queue: ResMut<Queue>,
) {
    let keystroke =
        name_of(&down, &preferences).map(|key| Keystroke { key, modifier: down.modifier });
    let is_repeat = down.input.repeat;
    if awaited.0.is_some() {
        if !is_repeat && !matches!(down.input.logical_key, Key::Shift | Key::AltGraph) {
            queue.trigger(KeyChosen(keystroke));
        }
    } else if down.input.logical_key == Key::Tab && *screen == Screen::Board {
        control.0 = true;
        queue.trigger(HideCursor);
    } else if let Some(keystroke) = keystroke {
        match keystroke.key {
            KeyName::Space | KeyName::Enter if control.0 => {}
            KeyName::Escape if control.0 => control.0 = false,
            _ => {
                control.0 = false;
                queue.trigger(KeyPressed { keystroke, is_repeat });
            }
        }
    }
}

fn act_on_a_key(
    pressed: On<KeyPressed>,
    states: KeyStates,
    tally: Res<Tally>,
    preferences: Res<Preferences>,
    advice: Res<Advice>,
    practice: Res<Practice>,
    mut queue: ResMut<Queue>,
) {
    let context = states.context();
    let Some(action) = preferences.action_of(pressed.keystroke, context) else { return };
    let action = match (action, advice.reading()) {
        (Action::OpenAtCursor, _)
            if context == KeyContext::Practice && practice.awaits_the_way_on() =>
        {
            Action::PageOn
        }
        (Action::NextGame, Some(reading)) => reading.way_on(),
        (Action::Escape, Some(_)) if context != KeyContext::Game => Action::PutAway,
        _ => action,
    };
    let repeats = match action {
        Action::MoveCursor { .. } | Action::ZoomIn | Action::ZoomOut => true,
        Action::StepBack | Action::StepOn => true,
        Action::PreviousMoment | Action::NextMoment => true,
        // A key that is held after bringing a game back must not go on to spoil its record.
        Action::Undo => tally.assisted,
        _ => false,
    };
    if pressed.is_repeat && !repeats {
        return;
    }
    if context == KeyContext::Menu {
        queue.trigger(Action::ShowBoard);
    }
    queue.trigger(action);
}

/// Escape keeps the old key. Ctrl is left to the system and the browser, which keeps most of it.
fn rebind(
    chosen: On<KeyChosen>,
    mut awaited: ResMut<AwaitedKey>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let Some(Keystroke { key, .. }) = chosen.0.filter(|it| it.modifier != Modifier::Control) else {
        return notices.add(text!("key-cannot-be-bound"));
    };
    notices.withdraw(&[text!("key-cannot-be-bound")]);
    if let Some(command) = awaited.0.take().filter(|_| key != KeyName::Escape) {
        preferences.rebind(command, Keystroke::plain(key));
    }
}
