//! The one table that binds keys to actions, and the player's changes to it. The keyboard, the
//! help and the options all read it. A mode adds keys of its own, which cannot be rebound.

use KeyReach::*;
use akna_field::Level;
use akna_language::{Text, text};
use bevy::prelude::Resource;

use super::KeyName::{self, *};
use super::{Keystroke, Modifier, Preferences};
use crate::action::{Action, Screen};

/// Where a key works. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyReach {
    OnTheBoard,
    InPlay,
    InAllPlaces,
    /// On every page, if it is a key that no text field needs.
    Everywhere,
}

#[rustfmt::skip]
pub const COMMANDS: &[KeyCommand] = &[
    command("open", Action::OpenAtCursor, OnTheBoard, &[plain(Space), plain(Enter)], || text!("command-open")),
    command("flag", Action::MarkAtCursor, OnTheBoard, &[letter('f')], || text!("command-flag")),
    command("open_at_mouse", Action::OpenAtMouse, OnTheBoard, &[letter('z')], || text!("command-open-at-mouse")),
    command("flag_at_mouse", Action::MarkAtMouse, OnTheBoard, &[letter('q')], || text!("command-flag-at-mouse")),
    command("up", Action::cursor(-1, 0), OnTheBoard, &[plain(Up)], || text!("command-up")),
    command("down", Action::cursor(1, 0), OnTheBoard, &[plain(Down)], || text!("command-down")),
    command("left", Action::cursor(0, -1), OnTheBoard, &[plain(Left)], || text!("command-left")),
    command("right", Action::cursor(0, 1), OnTheBoard, &[plain(Right)], || text!("command-right")),
    command("first_cell", Action::CURSOR_TO_THE_START, OnTheBoard, &[plain(Home)], || text!("command-first-cell")),
    command("last_cell", Action::CURSOR_TO_THE_END, OnTheBoard, &[plain(End)], || text!("command-last-cell")),
    command("unfinished", Action::NextUnfinished, OnTheBoard, &[letter('j')], || text!("command-unfinished")),
    command("neighbours", Action::ReadNeighbours, OnTheBoard, &[letter('d')], || text!("command-neighbours")),
    command("row", Action::ReadRow, OnTheBoard, &[letter('g')], || text!("command-row")),
    command("new_game", Action::NewGame, Everywhere, &[plain(F2)], || text!("new-game")),
    command("beginner", Action::Start(Level::BEGINNER), InPlay, &[letter('1')], || text!("level-beginner")),
    command("intermediate", Action::Start(Level::INTERMEDIATE), InPlay, &[letter('2')], || text!("level-intermediate")),
    command("expert", Action::Start(Level::EXPERT), InPlay, &[letter('3')], || text!("level-expert")),
    command("choose_game", Action::Show(Screen::Play), InAllPlaces, &[letter('n')], || text!("command-choose-game")),
    command("retry", Action::Retry, InPlay, &[letter('r')], || text!("retry-this-board")),
    command("continue", Action::Show(Screen::Unfinished), InAllPlaces, &[letter('c')], || text!("unfinished-games")),
    command("records", Action::Show(Screen::Progress), InAllPlaces, &[letter('b')], || text!("progress")),
    command("figures", Action::Show(Screen::Statistics), InAllPlaces, &[letter('i')], || text!("statistics")),
    command("learn", Action::Show(Screen::Learn), InAllPlaces, &[letter('l')], || text!("learn")),
    command("skip", Action::Skip, OnTheBoard, &[letter('k')], || text!("command-skip")),
    command("hint", Action::Hint, OnTheBoard, &[letter('h')], || text!("command-hint")),
    command("step_back", Action::PageBack, OnTheBoard, &[plain(Backspace)], || text!("command-page-back")),
    command("explain", Action::AskAboutACell, InPlay, &[letter('e')], || text!("ask-about-a-cell")),
    command("review", Action::Review, OnTheBoard, &[letter('a')], || text!("tool-review")),
    command("clicks", Action::ReviewClicks, OnTheBoard, &[letter('x')], || text!("command-clicks")),
    command("odds", Action::Odds, OnTheBoard, &[letter('o')], || text!("tool-odds")),
    command("undo", Action::Undo, OnTheBoard, &[letter('u'), CONTROL_Z], || text!("tool-undo")),
    command("pause", Action::Pause, OnTheBoard, &[letter('p')], || text!("tool-pause")),
    command("test_mode", Action::SwitchMode, OnTheBoard, &[letter('t')], || text!("command-test-mode")),
    command("watch_solver", Action::WatchSolver, InPlay, &[letter('w')], || text!("watch-the-solver")),
    command("replay", Action::WatchReplay, OnTheBoard, &[letter('v')], || text!("tool-replay")),
    command("speed", Action::Speed, OnTheBoard, &[letter('s')], || text!("command-speed")),
    command("slower", Action::Slower, OnTheBoard, &[letter(','), letter('[')], || text!("command-slower")),
    command("faster", Action::Faster, OnTheBoard, &[letter('.'), letter(']')], || text!("command-faster")),
    command("zoom_in", Action::ZoomIn, OnTheBoard, &[letter('+'), letter('=')], || text!("command-zoom-in")),
    command("zoom_out", Action::ZoomOut, OnTheBoard, &[letter('-')], || text!("command-zoom-out")),
    command("fit", Action::Fit, OnTheBoard, &[letter('0')], || text!("command-fit")),
    command("mute", Action::Mute, OnTheBoard, &[letter('m')], || text!("option-mute")),
    command("help", Action::Show(Screen::Help), Everywhere, &[plain(F1), letter('?')], || text!("help")),
];

const CONTROL_Z: Keystroke = Keystroke { key: Letter('z'), modifier: Modifier::Control };
/// How many cells an arrow key goes with Shift.
const LONG_STEP: i16 = 10;

/// An action whose key the player can choose.
pub struct KeyCommand {
    /// The command's name in `settings.toml`.
    name: &'static str,
    pub action: Action,
    reach: KeyReach,
    /// The first is the one that a player's choice replaces.
    usual_keys: &'static [Keystroke],
    pub label: fn() -> Text,
}

/// The command whose new key Options is waiting for.
#[derive(Resource, Default)]
pub struct AwaitedKey(pub Option<&'static KeyCommand>);

impl Preferences {
    /// Shift is ignored where it means nothing. A key with Ctrl or Alt does only what is bound to
    /// the two together, since most such pairs are the system's.
    pub fn action_of(&self, pressed: Keystroke, needed: KeyReach) -> Option<Action> {
        let is_a_shortcut = pressed.modifier.makes_a_shortcut();
        let command = self.command_on(if is_a_shortcut { pressed } else { plain(pressed.key) });
        let action = command.filter(|command| command.reach >= needed)?.action;
        Some(match action {
            Action::MoveCursor { down, right } if pressed.modifier == Modifier::Shift => {
                Action::cursor(down.saturating_mul(LONG_STEP), right.saturating_mul(LONG_STEP))
            }
            _ => action,
        })
    }

    pub fn has_a_command_on(&self, key: KeyName) -> bool {
        self.command_on(plain(key)).is_some()
    }

    /// The keys that do `action`, the main one first.
    pub fn keys_of(&self, action: Action) -> Vec<Keystroke> {
        let Some(command) = COMMANDS.iter().find(|command| command.action == action) else {
            return Vec::new();
        };
        let mut keys = vec![self.main_key(command)];
        keys.extend(&command.usual_keys[1..]);
        keys.dedup();
        keys.retain(|&key| self.command_on(key).is_some_and(|owner| owner.action == action));
        keys
    }

    pub fn main_key_of(&self, action: Action) -> Text {
        self.keys_of(action).first().map_or(text!("no-key"), |key| key.label())
    }

    /// A command that has this key as its main one gets the old key in exchange. Gives the command
    /// that has lost the key.
    pub fn rebind(&mut self, command: &KeyCommand, key: Keystroke) -> Option<&'static KeyCommand> {
        let loser = self.command_on(key).filter(|other| other.action != command.action);
        if let Some(other) = loser.filter(|other| self.main_key(other) == key) {
            self.set_main_key(other, self.main_key(command));
        }
        self.set_main_key(command, key);
        loser
    }

    /// A key that the player chose comes before a usual one.
    fn command_on(&self, key: Keystroke) -> Option<&'static KeyCommand> {
        let find = |has: &dyn Fn(&KeyCommand) -> bool| COMMANDS.iter().find(|command| has(command));
        find(&|command| self.chosen_key(command) == Some(key))
            .or_else(|| find(&|command| self.main_key(command) == key))
            .or_else(|| find(&|command| command.usual_keys[1..].contains(&key)))
    }

    fn chosen_key(&self, command: &KeyCommand) -> Option<Keystroke> {
        Keystroke::read(self.keys.get(command.name)?).filter(|chosen| chosen.key != Escape)
    }

    fn main_key(&self, command: &KeyCommand) -> Keystroke {
        self.chosen_key(command).unwrap_or(command.usual_keys[0])
    }

    fn set_main_key(&mut self, command: &KeyCommand, key: Keystroke) {
        if key == command.usual_keys[0] {
            self.keys.remove(command.name);
        } else {
            self.keys.insert(command.name.into(), key.to_string());
        }
    }
}

const fn command(
    name: &'static str,
    action: Action,
    reach: KeyReach,
    usual_keys: &'static [Keystroke],
    label: fn() -> Text,
) -> KeyCommand {
    KeyCommand { name, action, reach, usual_keys, label }
}

const fn plain(key: KeyName) -> Keystroke {
    Keystroke::plain(key)
}

const fn letter(letter: char) -> Keystroke {
    plain(Letter(letter))
}
