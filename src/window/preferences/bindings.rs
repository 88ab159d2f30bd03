//! The one table that binds keys to actions. The keyboard, the help and the menu all read it.

use KeyName::*;

use crate::language::{Text, text};
use crate::window::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: KeyName,
    pub modifier: Modifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    /// In lower case.
    Letter(char),
    F1,
    F2,
    Escape,
    Space,
    Enter,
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
    /// Or Cmd.
    Control,
}

/// What the keys are acting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Game,
    Replay,
    Dialog,
}

const ANYWHERE: &[KeyContext] = &[KeyContext::Game, KeyContext::Replay, KeyContext::Dialog];
const ON_THE_BOARD: &[KeyContext] = &[KeyContext::Game, KeyContext::Replay];
const IN_A_GAME: &[KeyContext] = &[KeyContext::Game];
const IN_A_REPLAY: &[KeyContext] = &[KeyContext::Replay];

const BINDINGS: &[(Keystroke, Action, &[KeyContext])] = &[
    (plain(F2), Action::NewGame, ANYWHERE),
    (letter('r'), Action::Retry, ON_THE_BOARD),
    (letter('p'), Action::Pause, ON_THE_BOARD),
    (letter('t'), Action::SwitchMode, IN_A_GAME),
    (letter('u'), Action::Undo, IN_A_GAME),
    (control(Letter('z')), Action::Undo, IN_A_GAME),
    (plain(Escape), Action::Escape, ON_THE_BOARD),
    (letter('h'), Action::Hint, IN_A_GAME),
    (letter('o'), Action::Odds, ON_THE_BOARD),
    (letter('w'), Action::WatchSolver, IN_A_GAME),
    (letter('s'), Action::Speed, ON_THE_BOARD),
    (letter('v'), Action::WatchReplay, IN_A_GAME),
    (plain(Left), Action::StepBack, IN_A_REPLAY),
    (plain(Right), Action::StepOn, IN_A_REPLAY),
    (plain(Space), Action::Pause, IN_A_REPLAY),
    (plain(Enter), Action::TakeOver, IN_A_REPLAY),
    (letter('n'), Action::ShowNewGame, ON_THE_BOARD),
    (letter('c'), Action::ShowContinue, ON_THE_BOARD),
    (letter('b'), Action::ShowRecords, ON_THE_BOARD),
    (plain(F1), Action::ShowHelp, ON_THE_BOARD),
    (letter('?'), Action::ShowHelp, ON_THE_BOARD),
    (plain(Up), Action::cursor(-1, 0), ON_THE_BOARD),
    (plain(Down), Action::cursor(1, 0), ON_THE_BOARD),
    (plain(Left), Action::cursor(0, -1), IN_A_GAME),
    (plain(Right), Action::cursor(0, 1), IN_A_GAME),
    (shift(Up), Action::cursor(-10, 0), ON_THE_BOARD),
    (shift(Down), Action::cursor(10, 0), ON_THE_BOARD),
    (shift(Left), Action::cursor(0, -10), IN_A_GAME),
    (shift(Right), Action::cursor(0, 10), IN_A_GAME),
    (plain(Home), Action::CURSOR_TO_THE_START, ON_THE_BOARD),
    (plain(End), Action::CURSOR_TO_THE_END, ON_THE_BOARD),
    (plain(Space), Action::OpenAtCursor, IN_A_GAME),
    (plain(Enter), Action::OpenAtCursor, IN_A_GAME),
    (letter('f'), Action::MarkAtCursor, IN_A_GAME),
    (letter('m'), Action::Mute, ON_THE_BOARD),
    (letter('+'), Action::ZoomIn, ON_THE_BOARD),
    (letter('='), Action::ZoomIn, ON_THE_BOARD),
    (letter('-'), Action::ZoomOut, ON_THE_BOARD),
    (letter('0'), Action::Fit, ON_THE_BOARD),
];

/// A modifier that means nothing with a key is ignored, but a letter with Ctrl is the system's.
pub fn action_of(pressed: Keystroke, context: KeyContext) -> Option<Action> {
    let find = |pressed| {
        let binding = BINDINGS
            .iter()
            .find(|(keystroke, _, contexts)| *keystroke == pressed && contexts.contains(&context));
        binding.map(|&(_, action, _)| action)
    };
    match pressed {
        Keystroke { key: Letter(_), modifier: Modifier::Control } => find(pressed),
        _ => find(pressed).or_else(|| find(plain(pressed.key))),
    }
}

/// The keys that do `action` in a game, the usual one first.
pub fn keys_of(action: Action) -> impl Iterator<Item = Keystroke> {
    BINDINGS
        .iter()
        .filter(move |(_, bound, contexts)| {
            *bound == action && contexts.contains(&KeyContext::Game)
        })
        .map(|&(keystroke, ..)| keystroke)
}

impl Keystroke {
    pub fn label(self) -> Text {
        let printed = |label: &str| text!("key-named", name = label);
        let key = match self.key {
            Letter(letter) => printed(&letter.to_uppercase().to_string()),
            F1 => printed("F1"),
            F2 => printed("F2"),
            Escape => printed("Esc"),
            Space => text!("key-space"),
            Enter => printed("Enter"),
            Up => printed("↑"),
            Down => printed("↓"),
            Left => printed("←"),
            Right => printed("→"),
            Home => printed("Home"),
            End => printed("End"),
        };
        match self.modifier {
            Modifier::None => key,
            Modifier::Shift => text!("key-with", modifier = "Shift", key = key),
            Modifier::Control => text!("key-with", modifier = "Ctrl", key = key),
        }
    }
}

const fn plain(key: KeyName) -> Keystroke {
    Keystroke { key, modifier: Modifier::None }
}

const fn letter(letter: char) -> Keystroke {
    plain(Letter(letter))
}

const fn shift(key: KeyName) -> Keystroke {
    Keystroke { key, modifier: Modifier::Shift }
}

const fn control(key: KeyName) -> Keystroke {
    Keystroke { key, modifier: Modifier::Control }
}
