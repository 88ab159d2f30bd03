//! The modifier keys that are held at each event of a frame.

use akna_platform::ModifierKeys;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::preferences::Modifier;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct HeldModifiers {
    pub keys: ModifierKeys,
    /// The key that is held as AltGr, of which the system does not tell.
    alt_graph: Option<KeyCode>,
}

impl HeldModifiers {
    pub fn follow(&mut self, input: &KeyboardInput) {
        let is_down = input.state.is_pressed();
        if input.logical_key == Key::AltGraph || self.alt_graph == Some(input.key_code) {
            self.alt_graph = is_down.then_some(input.key_code);
            return;
        }
        match input.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.keys.shift = is_down,
            KeyCode::ControlLeft | KeyCode::ControlRight => self.keys.control = is_down,
            KeyCode::AltLeft | KeyCode::AltRight => self.keys.alt = is_down,
            KeyCode::SuperLeft | KeyCode::SuperRight => self.keys.command = is_down,
            _ => {}
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn for_the_mouse(self) -> Modifier {
        if self.keys.control || self.keys.command {
            Modifier::Control
        } else if self.keys.shift {
            Modifier::Shift
        } else {
            Modifier::None
        }
    }

    /// Many keyboards need AltGr, or Option on a Mac, to type a sign such as `[`.
    pub fn for_a_key(self, key: &Key, is_apple: bool) -> Modifier {
        let is_a_sign = matches!(key, Key::Character(typed) if typed.bytes().all(|it| it.is_ascii_punctuation()));
        match self.for_the_mouse() {
            // A browser on Windows reports a press of Ctrl with each AltGr.
            _ if self.alt_graph.is_some() && is_a_sign => Modifier::None,
            Modifier::Control => Modifier::Control,
            _ if self.keys.alt && is_apple && is_a_sign => Modifier::None,
            _ if self.keys.alt || self.alt_graph.is_some() => Modifier::Alt,
            other => other,
        }
    }
}
