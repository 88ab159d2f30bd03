//! A month, with a mark for each task that was done. A press on a day brings up its tasks.

use akna_contests::{DailyTask, DayResults, day_of};
use akna_language::{Text, text};
use akna_platform::Role;
use bevy_egui::egui::{Align2, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};
use jiff::ToSpan;

use super::{ChosenDay, Standings};
use crate::daily::long_date_name;
use crate::names::month_name;
use crate::shell::Hud;
use crate::ui::*;

const WEEK: usize = 7;

pub(super) fn show(hud: &mut Hud, ui: &mut Ui, chosen: &mut ChosenDay, standings: &Standings) {
    let today = standings.today.day;
    card(ui, |ui| {
        match standings.streak {
            0 => Type::HEADING.add_heading(ui, &text!("no-streak")),
            days => Type::HEADING
                .inked(Tone::Good.ink(ui))
                .add_heading(ui, &text!("daily-streak", days = days)),
        };
        standings.mastery.iter().for_each(|mastery| Type::CAPTION.add(ui, mastery));

        let title = text!(
            "month-and-year",
            month = month_name(chosen.month),
            year = chosen.month.year().to_string()
        );
        let step = pager(ui, &title, [text!("previous-month"), text!("next-month")]);
        let month = chosen.month.saturating_add(step.months());
        if day_of(month).is_some_and(|first| first <= today.max(chosen.day)) {
            chosen.month = month;
        }
        if let Some(day) = show_the_month(ui, chosen, standings) {
            chosen.choose(day);
            chosen.is_to_be_scrolled_to = true;
            hud.announce(long_date_name(day));
        }
        if step != 0 || chosen.is_to_be_scrolled_to {
            ui.ctx().request_repaint();
        }
        Type::SMALL.add(ui, &text!("calendar-legend"));
    });
}

/// Gives the day that was pressed. Weeks begin on Monday.
fn show_the_month(ui: &mut Ui, chosen: &ChosenDay, standings: &Standings) -> Option<u32> {
    let blanks = chosen.month.weekday().to_monday_zero_offset() as usize;
    let dates = chosen.month.days_in_month() as usize;
    // The days reach into the card's padding, so that a finger can hit them on a phone.
    let head = strip(ui, 22.0).expand2(vec2(6.0, 0.0));
    let size = vec2(head.width() / WEEK as f32, TARGET);
    strip(ui, (blanks + dates).div_ceil(WEEK) as f32 * size.y + 4.0);
    for weekday in 0..WEEK {
        let place = Rect::from_min_size(
            head.min + vec2(weekday as f32 * size.x, 0.0),
            vec2(size.x, head.height()),
        );
        Type::SMALL.paint(
            ui,
            place,
            Align2::CENTER_CENTER,
            &text!("weekday-initial", weekday = weekday + 1),
        );
    }

    let (first, mut pressed) = (day_of(chosen.month)?, None);
    for (date, day) in (1..=dates).zip(first..) {
        let slot = blanks + date - 1;
        let corner = head.left_bottom() + vec2((slot % WEEK) as f32, (slot / WEEK) as f32) * size;
        let (rect, results) = (Rect::from_min_size(corner, size), standings.history.on(day));
        if day > standings.today.day && results.tasks_done() == 0 {
            Type::TAG.weak().label(ui, rect.shrink(7.0), Align2::CENTER_TOP, &date.to_string());
        } else if show_a_day(ui, rect, (date, day), results, day == chosen.day) {
            pressed = Some(day);
        }
    }
    pressed
}

fn show_a_day(
    ui: &Ui,
    rect: Rect,
    (date, day): (usize, u32),
    results: DayResults,
    is_chosen: bool,
) -> bool {
    let (palette, face) = (Palette::of(ui), rect.shrink(2.0));
    let is_late = DailyTask::ALL.into_iter().any(|task| results.is_late(task, day));
    let done = text!("tasks-done", done = results.tasks_done(), tasks = DailyTask::ALL.len());
    let name: Vec<Text> =
        [long_date_name(day), done].into_iter().chain(is_late.then(|| text!("late"))).collect();
    let press = Press::at(ui, rect, &name);
    press.describe_as(Role::Choice, is_chosen);

    let is_whole = results.tasks_done() == DailyTask::ALL.len() && !is_late;
    press.paint(
        ui,
        face,
        RADIUS,
        if is_whole { palette.wash(palette.good) } else { palette.control() },
    );
    if is_chosen {
        ui.painter().rect_stroke(face, RADIUS, (2.0, palette.accent), StrokeKind::Inside);
    }
    Type::TAG.paint(ui, face.shrink(5.0), Align2::CENTER_TOP, &date.to_string());
    for task in DailyTask::ALL {
        let middle = face.center_bottom() + vec2(7.5 * (task as usize as f32 - 1.0), -9.0);
        if let Some(is_passed) = results.is_passed(task) {
            paint_a_mark(ui, middle, is_passed, results.is_late(task, day));
        }
    }
    press.is_clicked
}

/// A dot for a task that was passed, a ring if that was late, and a dash for one that was not.
fn paint_a_mark(ui: &Ui, middle: Pos2, is_passed: bool, is_late: bool) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    match (is_passed, is_late) {
        (true, false) => painter.circle_filled(middle, 2.8, palette.good),
        (true, true) => painter.circle_stroke(middle, 2.2, (1.3, AMBER)),
        (false, _) => painter.rect_filled(
            Rect::from_center_size(middle, Vec2::new(5.0, 2.0)),
            0.0,
            palette.bad,
        ),
    };
}
