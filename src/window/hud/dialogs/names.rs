//! What levels, rules and kinds of game are called.

use super::Hud;
use crate::field::{FirstClick, Level};
use crate::game::WinRule;
use crate::language::{Text, text};
use crate::storage::{Choice, Kind};

pub fn name_of(level: Level) -> Text {
    match level {
        Level::BEGINNER => text!("level-beginner"),
        Level::INTERMEDIATE => text!("level-intermediate"),
        Level::EXPERT => text!("level-expert"),
        _ => text!("level-custom", size = level.grid().to_string(), mines = level.mines()),
    }
}

pub fn first_click_name(rule: FirstClick) -> Text {
    match rule {
        FirstClick::Opening => text!("first-click-opening"),
        FirstClick::Safe => text!("first-click-safe"),
        FirstClick::Any => text!("first-click-any"),
    }
}

pub fn win_name(rule: WinRule) -> Text {
    match rule {
        WinRule::Reveal => text!("win-reveal"),
        WinRule::Flags => text!("win-flags"),
        WinRule::Either => text!("win-either"),
    }
}

/// The level, and whichever rules are not the usual ones.
pub(super) fn describe_kind(hud: &Hud, Kind { choice, daily }: Kind) -> String {
    let usual = Choice::default();
    let parts = [
        Some(if daily { text!("kind-daily") } else { name_of(choice.level) }),
        (choice.no_guess && !daily).then(|| text!("kind-no-guess")),
        (choice.first_click != usual.first_click).then(|| first_click_name(choice.first_click)),
        (choice.win != usual.win).then(|| win_name(choice.win)),
    ];
    parts.into_iter().flatten().map(|part| hud.say(part)).collect::<Vec<_>>().join(" · ")
}
