//! The tools that several modes offer.

use akna_language::text;

use crate::action::{Action, Screen};
use crate::shell::HudButton;
use crate::ui::Icon;

pub fn hint() -> HudButton {
    HudButton::tool(Icon::Hint, text!("tool-hint"), Action::Hint)
}

pub fn pause() -> HudButton {
    HudButton::tool(Icon::Pause, text!("tool-pause"), Action::Pause)
}

pub fn undo(is_usable: bool) -> HudButton {
    HudButton::tool(Icon::Undo, text!("tool-undo"), Action::Undo)
        .usable_if(is_usable, text!("nothing-to-undo"))
}

pub fn skip() -> HudButton {
    HudButton::tool(Icon::On, text!("tool-skip"), Action::Skip)
}

pub fn close() -> HudButton {
    HudButton::tool(Icon::Close, text!("tool-close"), Action::Back)
}

/// Back, Pause or Play, and Forward.
pub fn for_stepping(is_playing: bool) -> Vec<HudButton> {
    let play = HudButton::tool(Icon::Play, text!("tool-play"), Action::Pause).strong();
    vec![
        HudButton::tool(Icon::Back, text!("tool-back"), Action::StepBack),
        if is_playing { pause() } else { play },
        HudButton::tool(Icon::On, text!("tool-on"), Action::StepOn),
    ]
}

pub fn retry() -> HudButton {
    HudButton::tool(Icon::Retry, text!("tool-retry"), Action::Retry)
}

pub fn replay() -> HudButton {
    HudButton::tool(Icon::Play, text!("tool-replay"), Action::WatchReplay)
}

pub fn review() -> HudButton {
    HudButton::tool(Icon::Review, text!("tool-review"), Action::Review)
}

/// For a game that is over: the given tool, then Statistics and Share.
pub fn about_the_game(first: HudButton) -> Vec<HudButton> {
    vec![
        first,
        HudButton::tool(Icon::Records, text!("statistics-short"), Action::Show(Screen::Statistics)),
        HudButton::tool(Icon::Share, text!("share-short"), Action::Show(Screen::Share)),
    ]
}
