//! A key with its modifier, and how it is written in the settings and on the screen.

use std::fmt;

use KeyName::*;
use akna_language::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: KeyName,
    pub modifier: Modifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    /// A letter is in lower case.
    Letter(char),
    F1,
    F2,
    Escape,
    Space,
    Enter,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    None,
    Shift,
    /// Ctrl, or Cmd on a Mac.
    Control,
    /// No binding has it: it belongs to the system.
    Alt,
}

impl Modifier {
    /// Whether it makes another command of a key, such as a shortcut of the system.
    pub fn makes_a_shortcut(self) -> bool {
        matches!(self, Self::Control | Self::Alt)
    }
}

const NAMED_KEYS: [KeyName; 13] =
    [F1, F2, Escape, Space, Enter, Backspace, Delete, Up, Down, Left, Right, Home, End];

impl Keystroke {
    pub const fn plain(key: KeyName) -> Self {
        Self { key, modifier: Modifier::None }
    }

    /// Reads a key as [`fmt::Display`] writes it, in any letter case.
    pub fn read(written: &str) -> Option<Self> {
        let written = written.trim().to_lowercase();
        let (modifier, name) = match written.strip_prefix("ctrl+") {
            Some(name) => (Modifier::Control, name),
            None => (Modifier::None, written.as_str()),
        };
        let named = NAMED_KEYS.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name));
        let letter = name.parse().ok().filter(char::is_ascii_graphic).map(Letter);
        Some(Self { key: named.or(letter)?, modifier })
    }

    pub fn label(self) -> Text {
        let printed = |label: &str| text!("key-named", name = label);
        let key = match self.key {
            Space => text!("key-space"),
            Escape => printed("Esc"),
            Up => printed("↑"),
            Down => printed("↓"),
            Left => printed("←"),
            Right => printed("→"),
            other => printed(&other.to_string()),
        };
        match self.modifier {
            Modifier::None => key,
            Modifier::Shift => text!("key-with", modifier = "Shift", key = key),
            Modifier::Control => text!("key-with", modifier = "Ctrl", key = key),
            Modifier::Alt => text!("key-with", modifier = "Alt", key = key),
        }
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Letter(letter) => write!(f, "{}", letter.to_uppercase()),
            named => write!(f, "{named:?}"),
        }
    }
}

/// Shift is left out: no binding has it, because it makes the cursor's steps longer.
impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.modifier == Modifier::Control { "Ctrl+" } else { "" };
        write!(f, "{prefix}{}", self.key)
    }
}
