//! Learn: the puzzles, the player's mistakes and what they cost, and a card for each lesson.

use akna_language::text;
use akna_learning::{Cost, Course, LearningProgress, Lesson, LessonStatus};
use akna_platform::{Clock, Store};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::action::Screen;
use crate::course::{ActiveCourse, Practise};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

const COSTLIEST_PATTERNS: usize = 3;
const ICON_CELL: f32 = 18.0;
const CARD_WIDTH: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Learn, show);
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    course: Res<ActiveCourse>,
    mut store: ResMut<Store>,
    clock: Res<Clock>,
) {
    let progress = store.progress();
    let next = course.next_for(progress).map(|(_, lesson)| &lesson.id);
    frame.show(&mut hud, text!("learn"), 820.0, &mut |hud, ui| {
        show_practice(hud, ui, progress, clock.today());
        ui.add_space(GAP);
        show_costs(hud, ui, &progress.costs(), &course);
        let columns = columns_that_fit(ui, CARD_WIDTH, GAP);
        for chapter in course.chapters() {
            let heading =
                chapter[0].chapter.clone().unwrap_or_else(|| text!("other-lessons").words(ui));
            Type::LABEL.add_heading(ui, &heading);
            ui.add_space(8.0);
            grid_of_columns(ui, columns, [GAP; 2], chapter, |ui, lesson| {
                show_lesson(hud, ui, lesson, progress.lesson(&lesson.id), next == Some(&lesson.id));
            });
            ui.add_space(GAP + 4.0);
        }
    });
}

fn show_practice(hud: &mut Hud, ui: &mut Ui, progress: &LearningProgress, today: u32) {
    let due = progress.due(today).len();
    let mistakes = match progress.next_due() {
        _ if due > 0 => text!("mistakes-due", count = due),
        Some(day) => text!("mistakes-later", days = day - today),
        None => text!("mistakes-none"),
    };
    let puzzles = text!("puzzles-rated", rating = progress.ability().rating());
    let cards = [
        ([puzzles, text!("about-puzzles"), text!("next-puzzle")], Practise::Puzzles),
        ([text!("your-mistakes"), mistakes, text!("practise")], Practise::Mistakes),
    ];
    grid(ui, 300.0, [GAP; 2], cards, |ui, (words, practise)| {
        let [title, detail, verb] = &words;
        let is_the_next_step = due > 0 && matches!(practise, Practise::Mistakes);
        if (ActionCard { title, detail, verb, is_the_next_step, picture: None }).show(ui) {
            hud.queue.trigger(practise);
        }
    });
}

fn show_costs(hud: &mut Hud, ui: &mut Ui, costs: &[Cost], course: &Course) {
    if costs.is_empty() {
        return;
    }
    group(ui, &text!("dearest-patterns"), |ui| {
        for &Cost { family, games, seconds } in costs.iter().take(COSTLIEST_PATTERNS) {
            let games = (games > 0).then(|| text!("cost-games", games = games));
            let seconds = (seconds > 0).then(|| text!("cost-seconds", seconds = seconds));
            let label = Vec::from_iter([family.name()].into_iter().chain(games).chain(seconds));
            let lesson = course.lesson_on(family);
            let end = lesson.map(|_| text!("lesson").words(ui)).unwrap_or_default();
            if list_row(ui, Some(Icon::Learn), &label, end)
                && let Some(lesson) = lesson
            {
                hud.queue.trigger(Practise::Lesson(lesson.id.clone()));
            }
        }
    });
}

fn show_lesson(hud: &mut Hud, ui: &mut Ui, lesson: &Lesson, status: LessonStatus, is_next: bool) {
    let (palette, tiles) = (hud.palette(), hud.tile_sheet(ICON_CELL));
    let good = Type::TAG.inked(palette.readable(palette.good, palette.shade(0.14)));
    let (style, words) = match status {
        _ if status.is_learnt() => (good, text!("lesson-learnt")),
        LessonStatus { passed: 0, .. } => (Type::CAPTION, text!("lesson-new")),
        LessonStatus { passed, exercises } => {
            (Type::CAPTION, text!("step-of", step = passed, steps = exercises))
        }
    };
    let icon = Vec::from_iter(lesson.icon.iter().map(String::as_str));
    let press = pressable(ui, Surface::Card { is_chosen: is_next }, &mut |ui| {
        let picture = strip(ui, 3.0 * ICON_CELL + 6.0);
        tiles.paint(ui.painter(), picture.center(), &icon);
        add_a_centred_line(ui, Type::HEADING, &lesson.title);
        add_a_centred_line(ui, style, &words);
    });
    if press.is_clicked {
        hud.queue.trigger(Practise::Lesson(lesson.id.clone()));
    }
}
