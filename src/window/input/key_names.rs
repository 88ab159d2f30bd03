//! What the game calls a key, on any layout of keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::events::KeyDown;
use crate::preferences::{KeyName, Preferences};

/// French, Czech and other keyboards type their digits with Shift. Without it those keys count as
/// digits too, unless what they type has a command, as `+` and `-` do.
pub fn name_of(down: &KeyDown, preferences: &Preferences) -> Option<KeyName> {
    let printed = printed_name(&down.input);
    let means_something = printed.is_some_and(|name| match name {
        KeyName::Letter(sign) if sign.is_ascii_punctuation() => preferences.has_a_command_on(name),
        _ => true,
    });
    if means_something || down.has_a_modifier {
        return printed;
    }
    digit_at(down.input.key_code).map(KeyName::Letter).or(printed)
}

/// Letters go by what is printed on the key, and on a non-Latin layout by its place.
fn printed_name(input: &KeyboardInput) -> Option<KeyName> {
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

fn digit_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    ('0'..='9').zip(digits).find_map(|(digit, code)| (code == place).then_some(digit))
}
