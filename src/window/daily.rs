//! What the Today page and the modes of the daily tasks share: the ways in, and the words.

use akna_contests::{DailyTask, GolfResult, Medal, SprintResult, date_of};
use akna_language::{Text, text};
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::shell::HudButton;

/// Each has its day, or `None` for a fresh seed. Send them with `Queue::trigger`.
#[derive(Event)]
pub struct PlayGolf(pub Option<u32>);
#[derive(Event)]
pub struct PlayStorm(pub Option<u32>);

pub fn task_name(task: DailyTask) -> Text {
    match task {
        DailyTask::Sprint => text!("sprint"),
        DailyTask::Golf => text!("golf"),
        DailyTask::Storm => text!("storm"),
    }
}

/// The title over a task of `day`, which is begun on `today`.
pub fn title_of(task: DailyTask, day: Option<u32>, today: u32) -> Vec<Text> {
    let when = day.map_or(text!("endless"), crate::names::date_name);
    let late = day.is_some_and(|day| day < today).then(|| text!("late"));
    [task_name(task), when].into_iter().chain(late).collect()
}

/// After a task: back to the others of its day, or on to another seed.
pub fn way_on(day: Option<u32>, another: Text) -> HudButton {
    match day {
        Some(_) => HudButton::new(text!("today"), Action::Show(Screen::Today)).strong(),
        None => HudButton::new(another, Action::Another).strong(),
    }
}

pub fn long_date_name(day: u32) -> Text {
    let weekday =
        text!("weekday-name", weekday = i32::from(date_of(day).weekday().to_monday_one_offset()));
    text!("weekday-and-date", weekday = weekday, date = crate::names::date_name(day))
}

pub fn medal_name(medal: Medal) -> Text {
    match medal {
        Medal::Bronze => text!("medal-bronze"),
        Medal::Silver => text!("medal-silver"),
        Medal::Gold => text!("medal-gold"),
    }
}

pub fn medal_time(medal: Medal, bbbv: usize) -> Text {
    text!("medal-under", medal = medal_name(medal), seconds = medal.seconds(bbbv))
}

/// The medal that was earned, and the time of the next one.
pub fn medal_standing(result: SprintResult) -> Vec<Text> {
    let next = result.next_medal().map(|medal| medal_time(medal, result.bbbv));
    result.medal().map(medal_name).into_iter().chain(next).collect()
}

pub fn against_par(result: GolfResult) -> Text {
    match result.over_par() {
        0 => text!("golf-at-par"),
        over => text!("golf-over-par", over = over, par = result.par),
    }
}
