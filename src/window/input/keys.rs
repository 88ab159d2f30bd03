//! The keyboard: each key becomes the action that the bindings give it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::events::KeyDown;
use crate::game::{Phase, Queue, Tally};
use crate::window::action::Action;
use crate::window::preferences::{
    AwaitedKey, KeyContext, KeyName, Keystroke, Modifier, Preferences,
};
use crate::window::session::{Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(queue_a_key)
        .add_observer(act_on_a_key)
        .add_observer(rebind)
        .add_systems(OnExit(Screen::Keys), |mut awaited: ResMut<AwaitedKey>| awaited.0 = None);
}

/// It is looked up only when its turn comes, so it sees what the key before it did.
#[derive(Event)]
struct KeyPressed {
    keystroke: Keystroke,
    is_repeat: bool,
}

#[derive(Event)]
struct KeyChosen(Keystroke);

fn queue_a_key(down: On<KeyDown>, awaited: Res<AwaitedKey>, mut queue: ResMut<Queue>) {
    let Some(key) = name_of(&down.input) else { return };
    let (keystroke, is_repeat) = (Keystroke { key, modifier: down.modifier }, down.input.repeat);
    if awaited.0.is_none() {
        queue.trigger(KeyPressed { keystroke, is_repeat });
    } else if !is_repeat {
        queue.trigger(KeyChosen(keystroke));
    }
}

fn act_on_a_key(
    pressed: On<KeyPressed>,
    screen: Res<State<Screen>>,
    showing: Res<State<Showing>>,
    phase: Res<State<Phase>>,
    tally: Res<Tally>,
    preferences: Res<Preferences>,
    mut queue: ResMut<Queue>,
) {
    let context = match (**screen, **showing) {
        (Screen::Board, Showing::Live) if phase.is_over() => KeyContext::FinishedGame,
        (Screen::Board, Showing::Live) => KeyContext::Game,
        (Screen::Board, Showing::Replay) => KeyContext::Replay,
        (Screen::Menu, _) => KeyContext::Menu,
        (Screen::NewGame, _) => KeyContext::Levels,
        _ => KeyContext::Dialog,
    };
    let Some(action) = preferences.action_of(pressed.keystroke, context) else { return };
    let repeats = match action {
        Action::MoveCursor { .. } | Action::ZoomIn | Action::ZoomOut => true,
        Action::StepBack | Action::StepOn => true,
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
) {
    let Keystroke { key, modifier } = chosen.0;
    if modifier != Modifier::Control
        && let Some(command) = awaited.0.take()
        && key != KeyName::Escape
    {
        preferences.rebind(command, Keystroke::plain(key));
    }
}

/// Letters go by what is printed on the key, and on a non-Latin layout by its place.
fn name_of(input: &KeyboardInput) -> Option<KeyName> {
    Some(match &input.logical_key {
        Key::Character(typed) if typed.is_ascii() => {
            KeyName::Letter(typed.to_lowercase().parse().ok()?)
        }
        Key::Character(_) => KeyName::Letter(latin_letter_at(input.key_code)?),
        Key::F1 => KeyName::F1,
        Key::F2 => KeyName::F2,
        Key::Escape => KeyName::Escape,
        Key::Space => KeyName::Space,
        Key::Enter => KeyName::Enter,
        Key::Backspace => KeyName::Backspace,
        Key::Delete => KeyName::Delete,
        Key::ArrowUp => KeyName::Up,
        Key::ArrowDown => KeyName::Down,
        Key::ArrowLeft => KeyName::Left,
        Key::ArrowRight => KeyName::Right,
        Key::Home => KeyName::Home,
        Key::End => KeyName::End,
        _ => return None,
    })
}

fn latin_letter_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    const A_TO_Z: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    ('a'..='z').zip(A_TO_Z).find_map(|(letter, code)| (code == place).then_some(letter))
}
