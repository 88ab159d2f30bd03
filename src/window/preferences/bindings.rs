//! The one table that binds keys to actions, and the player's changes to it. The keyboard, the
//! help, the menu and the options all read it.

use KeyContext::*;
use akna_field::Level;
use akna_language::{Text, text};
use bevy::prelude::Resource;

use super::KeyName::{self, *};
use super::{Keystroke, Modifier, Preferences};
use crate::action::Action;

/// What the keys are acting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Game,
    FinishedGame,
    Replay,
    Review,
    /// A position of a review is being tried.
    Trying,
    Practice,
    Menu,
    /// The choice of a level.
    Levels,
    Dialog,
}

const IN_A_GAME: &[KeyContext] = &[Game, FinishedGame];
const AT_THE_CURSOR: &[KeyContext] = &[Game, FinishedGame, Trying, Practice];
const WHILE_TIME_RUNS: &[KeyContext] = &[Game, FinishedGame, Replay];
const ON_THE_BOARD: &[KeyContext] = &[Game, FinishedGame, Replay, Review, Trying, Practice];
const ALSO_IN_THE_MENU: &[KeyContext] =
    &[Game, FinishedGame, Replay, Review, Trying, Practice, Menu];
/// Not in practice, where a stray key would give up a game that is out of sight.
const ALSO_IN_LEVELS: &[KeyContext] = &[Game, FinishedGame, Replay, Review, Trying, Menu, Levels];
const ALSO_IN_DIALOGS: &[KeyContext] =
    &[Game, FinishedGame, Replay, Review, Trying, Menu, Levels, Dialog];

/// These cannot be rebound, and come before the [`COMMANDS`].
const FIXED: &[(KeyName, Action, &[KeyContext])] = &[
    (Escape, Action::Review, &[Trying]),
    (Escape, Action::Escape, ON_THE_BOARD),
    (Escape, Action::Back, &[Menu, Levels, Dialog]),
    (Space, Action::NextGame, &[FinishedGame]),
    (Left, Action::StepBack, &[Replay]),
    (Right, Action::StepOn, &[Replay]),
    (Space, Action::Pause, &[Replay]),
    (Enter, Action::TakeOver, &[Replay]),
    (Up, Action::PreviousMoment, &[Review]),
    (Left, Action::PreviousMoment, &[Review]),
    (Down, Action::NextMoment, &[Review]),
    (Right, Action::NextMoment, &[Review]),
    (Enter, Action::TryMoment, &[Review]),
    (Space, Action::ShowMoment, &[Review]),
];

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    command("open", Action::OpenAtCursor, AT_THE_CURSOR, &[plain(Space), plain(Enter)], || text!("command-open")),
    command("flag", Action::MarkAtCursor, AT_THE_CURSOR, &[letter('f')], || text!("command-flag")),
    command("up", Action::cursor(-1, 0), ON_THE_BOARD, &[plain(Up)], || text!("command-up")),
    command("down", Action::cursor(1, 0), ON_THE_BOARD, &[plain(Down)], || text!("command-down")),
    command("left", Action::cursor(0, -1), AT_THE_CURSOR, &[plain(Left)], || text!("command-left")),
    command("right", Action::cursor(0, 1), AT_THE_CURSOR, &[plain(Right)], || text!("command-right")),
    command("first_cell", Action::CURSOR_TO_THE_START, ON_THE_BOARD, &[plain(Home)], || text!("command-first-cell")),
    command("last_cell", Action::CURSOR_TO_THE_END, ON_THE_BOARD, &[plain(End)], || text!("command-last-cell")),
    command("unfinished", Action::NextUnfinished, ON_THE_BOARD, &[letter('j')], || text!("command-unfinished")),
    command("neighbours", Action::ReadNeighbours, ON_THE_BOARD, &[letter('d')], || text!("command-neighbours")),
    command("row", Action::ReadRow, ON_THE_BOARD, &[letter('g')], || text!("command-row")),
    command("new_game", Action::NewGame, ALSO_IN_DIALOGS, &[plain(F2)], || text!("new-game")),
    command("beginner", Action::Start(Level::BEGINNER), ALSO_IN_LEVELS, &[letter('1')], || text!("level-beginner")),
    command("intermediate", Action::Start(Level::INTERMEDIATE), ALSO_IN_LEVELS, &[letter('2')], || text!("level-intermediate")),
    command("expert", Action::Start(Level::EXPERT), ALSO_IN_LEVELS, &[letter('3')], || text!("level-expert")),
    command("choose_game", Action::ShowNewGame, ALSO_IN_THE_MENU, &[letter('n')], || text!("command-choose-game")),
    command("retry", Action::Retry, ALSO_IN_THE_MENU, &[letter('r')], || text!("menu-retry")),
    command("continue", Action::ShowContinue, ALSO_IN_THE_MENU, &[letter('c')], || text!("continue")),
    command("records", Action::ShowRecords, ALSO_IN_THE_MENU, &[letter('b')], || text!("records")),
    command("figures", Action::ShowFigures, ALSO_IN_THE_MENU, &[letter('i')], || text!("figures")),
    command("learn", Action::ShowLearn, ALSO_IN_THE_MENU, &[letter('l')], || text!("learn")),
    command("skip", Action::Skip, &[Practice], &[letter('k')], || text!("command-skip")),
    command("hint", Action::Hint, ON_THE_BOARD, &[letter('h')], || text!("command-hint")),
    command("step_back", Action::PageBack, ON_THE_BOARD, &[plain(Backspace)], || text!("command-page-back")),
    command("explain", Action::AskAboutACell, ALSO_IN_THE_MENU, &[letter('e')], || text!("ask-about-a-cell")),
    command("review", Action::Review, ON_THE_BOARD, &[letter('a')], || text!("tool-review")),
    command("clicks", Action::ReviewClicks, ON_THE_BOARD, &[letter('x')], || text!("command-clicks")),
    command("odds", Action::Odds, ON_THE_BOARD, &[letter('o')], || text!("tool-odds")),
    command("undo", Action::Undo, IN_A_GAME, &[letter('u'), CONTROL_Z], || text!("tool-undo")),
    command("pause", Action::Pause, WHILE_TIME_RUNS, &[letter('p')], || text!("tool-pause")),
    command("test_mode", Action::SwitchMode, IN_A_GAME, &[letter('t')], || text!("command-test-mode")),
    command("watch_solver", Action::WatchSolver, ALSO_IN_THE_MENU, &[letter('w')], || text!("menu-watch-solver")),
    command("replay", Action::WatchReplay, ON_THE_BOARD, &[letter('v')], || text!("tool-replay")),
    command("speed", Action::Speed, WHILE_TIME_RUNS, &[letter('s')], || text!("command-speed")),
    command("slower", Action::Slower, &[Replay], &[letter(','), letter('[')], || text!("command-slower")),
    command("faster", Action::Faster, &[Replay], &[letter('.'), letter(']')], || text!("command-faster")),
    command("zoom_in", Action::ZoomIn, ON_THE_BOARD, &[letter('+'), letter('=')], || text!("command-zoom-in")),
    command("zoom_out", Action::ZoomOut, ON_THE_BOARD, &[letter('-')], || text!("command-zoom-out")),
    command("fit", Action::Fit, ON_THE_BOARD, &[letter('0')], || text!("command-fit")),
    command("mute", Action::Mute, ON_THE_BOARD, &[letter('m')], || text!("option-mute")),
    command("help", Action::ShowHelp, ALSO_IN_THE_MENU, &[plain(F1), letter('?')], || text!("help")),
];

const CONTROL_Z: Keystroke = Keystroke { key: Letter('z'), modifier: Modifier::Control };
/// With Shift.
const LONG_STEP: i16 = 10;

/// An action whose key the player can choose.
pub struct Command {
    /// In `settings.toml`.
    name: &'static str,
    pub action: Action,
    contexts: &'static [KeyContext],
    /// The first is the one that a player's choice replaces.
    usual_keys: &'static [Keystroke],
    pub label: fn() -> Text,
}

/// While the options wait for the new key of a command.
#[derive(Resource, Default)]
pub struct AwaitedKey(pub Option<&'static Command>);

impl Preferences {
    /// Shift is ignored where it means nothing. A key with Ctrl or Alt does only what is bound to
    /// the two together, since most such pairs are the system's.
    pub fn action_of(&self, pressed: Keystroke, context: KeyContext) -> Option<Action> {
        let is_a_shortcut = pressed.modifier.makes_a_shortcut();
        let fixed =
            FIXED.iter().find(|(key, _, within)| *key == pressed.key && within.contains(&context));
        if let Some(&(_, action, _)) = fixed.filter(|_| !is_a_shortcut) {
            return Some(action);
        }
        if context.keeps(pressed.key) {
            return None;
        }
        let command = self.command_on(if is_a_shortcut { pressed } else { plain(pressed.key) });
        let action = command.filter(|command| command.contexts.contains(&context))?.action;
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

    /// A command that has this key as its main one gets the old key in exchange.
    pub fn rebind(&mut self, command: &Command, key: Keystroke) {
        let old_key = self.main_key(command);
        if let Some(other) = COMMANDS.iter().find(|other| self.main_key(other) == key) {
            self.set_main_key(other, old_key);
        }
        self.set_main_key(command, key);
    }

    /// A key that the player chose comes before a usual one.
    fn command_on(&self, key: Keystroke) -> Option<&'static Command> {
        let find = |has: &dyn Fn(&Command) -> bool| COMMANDS.iter().find(|command| has(command));
        find(&|command| self.chosen_key(command) == Some(key))
            .or_else(|| find(&|command| self.main_key(command) == key))
            .or_else(|| find(&|command| command.usual_keys[1..].contains(&key)))
    }

    fn chosen_key(&self, command: &Command) -> Option<Keystroke> {
        Keystroke::read(self.keys.get(command.name)?).filter(|chosen| chosen.key != Escape)
    }

    fn main_key(&self, command: &Command) -> Keystroke {
        self.chosen_key(command).unwrap_or(command.usual_keys[0])
    }

    fn set_main_key(&mut self, command: &Command, key: Keystroke) {
        if key == command.usual_keys[0] {
            self.keys.remove(command.name);
        } else {
            self.keys.insert(command.name.into(), key.to_string());
        }
    }
}

impl KeyContext {
    /// Whether a dialog needs this key for its buttons and fields, whatever it is bound to.
    fn keeps(self, key: KeyName) -> bool {
        match self {
            Game | FinishedGame | Replay | Review | Trying | Practice => false,
            Menu | Levels => !matches!(key, Letter(_) | F1 | F2),
            Dialog => !matches!(key, F1 | F2),
        }
    }
}

const fn command(
    name: &'static str,
    action: Action,
    contexts: &'static [KeyContext],
    usual_keys: &'static [Keystroke],
    label: fn() -> Text,
) -> Command {
    Command { name, action, contexts, usual_keys, label }
}

const fn plain(key: KeyName) -> Keystroke {
    Keystroke::plain(key)
}

const fn letter(letter: char) -> Keystroke {
    plain(Letter(letter))
}
