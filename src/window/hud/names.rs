//! What levels, rules and kinds of game are called.

use super::Hud;
use crate::field::{FirstClick, Grid, Level};
use crate::formats::options::LEVELS;
use crate::game::WinRule;
use crate::language::{Text, text};
use crate::storage::{Choice, Kind};

pub fn name_of(level: Level) -> Text {
    match level {
        Level::BEGINNER => text!("level-beginner"),
        Level::INTERMEDIATE => text!("level-intermediate"),
        Level::EXPERT => text!("level-expert"),
        _ => text!("level-custom", size = size_of(level.grid()), mines = level.mines()),
    }
}

pub fn is_usual(level: Level) -> bool {
    LEVELS.iter().any(|&(_, usual)| usual == level)
}

/// Without the mines, which the counter beside it has.
pub fn short_name_of(level: Level) -> Text {
    if is_usual(level) { name_of(level) } else { text!("level-size", size = size_of(level.grid())) }
}

pub fn size_of(grid: Grid) -> String {
    format!("{} × {}", grid.columns(), grid.rows())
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
    let mut parts = vec![if daily { text!("kind-daily") } else { name_of(choice.level) }];
    parts.extend((choice.no_guess && !daily).then(|| text!("kind-no-guess")));
    parts.extend(unusual_rules(choice));
    hud.say_all(parts)
}

pub fn unusual_rules(choice: Choice) -> Vec<Text> {
    let usual = Choice::default();
    let mut rules = Vec::new();
    if choice.first_click != usual.first_click {
        rules.push(text!(
            "rule-is",
            rule = text!("first-click"),
            choice = first_click_name(choice.first_click)
        ));
    }
    if choice.win != usual.win {
        rules.push(text!("rule-is", rule = text!("win-rule"), choice = win_name(choice.win)));
    }
    rules
}
