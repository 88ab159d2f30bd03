//! What levels, rules and kinds of game are called, and how times are written.

use akna_contests::date_of;
use akna_field::{FirstClick, Level};
use akna_formats::options::LEVELS;
use akna_game::{Board, Guessing, Setup, WinRule};
use akna_language::{Text, text};
use akna_platform::local_time;
use akna_solver::Grade;
use akna_storage::{Choice, Kind};
use jiff::Timestamp;
use jiff::civil::Date;

fn is_usual(level: Level) -> bool {
    LEVELS.iter().any(|&(_, usual)| usual == level)
}

/// The grade, if the board is that grade's own, which then goes by its name.
fn own_grade(choice: Choice) -> Option<Grade> {
    choice.guessing.grade().filter(|grade| grade.level() == choice.level)
}

pub fn board_name(choice: Choice) -> Text {
    own_grade(choice).map_or(choice.level.name(), Grade::name)
}

/// Leaves out the mines of a custom board, since the counter beside the name shows them.
pub fn short_board_name(choice: Choice) -> Text {
    if is_usual(choice.level) || own_grade(choice).is_some() {
        board_name(choice)
    } else {
        text!("level-size", size = choice.level.grid().name())
    }
}

/// What the bar calls a game.
pub fn game_name(setup: &Setup) -> Text {
    if setup.daily.is_some() { text!("sprint") } else { short_board_name(Choice::of(setup)) }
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

pub fn about_the_fair_rule(rule: Guessing) -> Text {
    if rule == Guessing::Strict { text!("about-strict") } else { text!("about-spared") }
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
pub fn kind_names(Kind { choice, daily }: Kind) -> Vec<Text> {
    let mut parts = vec![if daily { text!("sprint") } else { board_name(choice) }];
    parts.extend(guessing_name(choice).filter(|_| !daily));
    parts.extend(unusual_rules(choice));
    parts
}

pub fn unusual_rules(choice: Choice) -> Vec<Text> {
    let usual = Choice::default();
    let mut rules = Vec::new();
    if choice.first_click != usual.first_click {
        let name = first_click_name(choice.first_click);
        rules.push(text!("rule-is", rule = text!("first-click"), choice = name));
    }
    if choice.win != usual.win {
        rules.push(text!("rule-is", rule = text!("win-rule"), choice = win_name(choice.win)));
    }
    rules
}

/// The share of the safe cells that are open.
pub fn percent_cleared(board: &Board) -> usize {
    let safe = board.setup().level().safe_cells();
    100 * (safe - board.tally.remaining) / safe
}

/// Seconds to the millisecond.
pub fn exact_seconds(millis: u32) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}

/// Seconds to the hundredth, cut off as a stopwatch does.
pub fn seconds(millis: u32) -> String {
    format!("{}.{:02}", millis / 1000, millis % 1000 / 10)
}

pub fn month_name(date: Date) -> Text {
    text!("month-name", month = i32::from(date.month()))
}

/// A day without its year.
pub fn date_name(day: u32) -> Text {
    let date = date_of(day);
    text!("day-and-month", day = i32::from(date.day()), month = month_name(date))
}

/// The local date and the time of day.
pub fn date_and_time(instant: Timestamp) -> [String; 2] {
    let time = local_time(instant);
    [time.date().to_string(), format!("{:02}:{:02}", time.hour(), time.minute())]
}
