//! The keyboard: each key becomes the action that the bindings give it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::game::{Queue, Tally};
use crate::window::action::Action;
use crate::window::preferences::{KeyContext, KeyName, Keystroke, Modifier, action_of};
use crate::window::session::{Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act_on_a_key);
}

/// It is looked up only when its turn comes, so it sees what the key before it did.
#[derive(Event)]
struct KeyPressed {
    keystroke: Keystroke,
    is_repeat: bool,
}

pub(super) fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut queue: ResMut<Queue>,
) {
    use KeyCode::*;
    let was_held =
        |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let modifier = if was_held(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        Modifier::Control
    } else if was_held(&[ShiftLeft, ShiftRight]) {
        Modifier::Shift
    } else {
        Modifier::None
    };
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        if let Some(key) = name_of(input) {
            queue.trigger(KeyPressed {
                keystroke: Keystroke { key, modifier },
                is_repeat: input.repeat,
            });
        }
    }
}

fn act_on_a_key(
    pressed: On<KeyPressed>,
    screen: Res<State<Screen>>,
    showing: Res<State<Showing>>,
    tally: Res<Tally>,
    mut queue: ResMut<Queue>,
) {
    let context = match (**screen, **showing) {
        (Screen::Board, Showing::Live) => KeyContext::Game,
        (Screen::Board, Showing::Replay) => KeyContext::Replay,
        _ => KeyContext::Dialog,
    };
    let Some(action) = action_of(pressed.keystroke, context) else { return };
    let repeats = match action {
        Action::MoveCursor { .. } | Action::ZoomIn | Action::ZoomOut => true,
        Action::StepBack | Action::StepOn => true,
        // A key that is held after bringing a game back must not go on to spoil its record.
        Action::Undo => tally.assisted,
        _ => false,
    };
    if repeats || !pressed.is_repeat {
        queue.trigger(action);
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
