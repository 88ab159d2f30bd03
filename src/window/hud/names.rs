//! What levels, rules and kinds of game are called.

use akna_field::{FirstClick, Grid, Level};
use akna_formats::options::LEVELS;
use akna_game::{Guessing, WinRule};
use akna_language::{Text, text};
use akna_solver::Grade;
use akna_storage::{Choice, Kind};

use super::Hud;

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

/// The grade, if the board is that grade's own, which then goes by its name.
pub fn own_grade(choice: Choice) -> Option<Grade> {
    choice.guessing.grade().filter(|grade| grade.level() == choice.level)
}

pub fn board_name(choice: Choice) -> Text {
    own_grade(choice).map_or(name_of(choice.level), Grade::name)
}

/// Without the mines, which the counter beside it has.
pub fn short_board_name(choice: Choice) -> Text {
    if is_usual(choice.level) || own_grade(choice).is_some() {
        board_name(choice)
    } else {
        text!("level-size", size = size_of(choice.level.grid()))
    }
}

/// What its name does not say of how a board treats guessing. `None` for a classic one.
pub fn guessing_name(choice: Choice) -> Option<Text> {
    match choice.guessing {
        Guessing::Luck => None,
        Guessing::Spared => Some(text!("kind-fair")),
        Guessing::Strict => Some(text!("kind-fair-strict")),
        Guessing::NoGuess(Some(grade)) if own_grade(choice).is_none() => {
            Some(text!("kind-graded", grade = grade.name()))
        }
        Guessing::NoGuess(_) => Some(text!("kind-no-guess")),
    }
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
    let mut parts = vec![if daily { text!("kind-daily") } else { board_name(choice) }];
    parts.extend(guessing_name(choice).filter(|_| !daily));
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
