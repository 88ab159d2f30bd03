//! Learn: the puzzles, the player's mistakes and what they cost, and a card for each lesson.

use akna_language::{Text, text};
use akna_learning::{Cost, Course, Lesson, LessonStatus};
use akna_platform::{Clock, Store};
use bevy::prelude::{Commands, Local, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{Hud, Page};
use crate::action::Action;
use crate::coach::{ActiveCourse, Practise};
use crate::hud::icons::Icon;
use crate::hud::pictures::TileSheet;
use crate::hud::typography::Type;
use crate::hud::widgets::{
    GAP, action_card, columns_that_fit, grid, grid_of_columns, group, list_row, picture_card,
};

const DEAREST_PATTERNS: usize = 3;
const ICON_CELL: f32 = 18.0;
const ICON_HEIGHT: f32 = 3.0 * ICON_CELL + 16.0;
const CARD_WIDTH: f32 = 150.0;

/// What Learn and Play say of the player's progress. Worked out when either opens.
#[derive(Resource)]
pub(super) struct LearnPage {
    rating: i32,
    has_begun: bool,
    next_lesson: Text,
    mistakes: Text,
    pub has_mistakes_due: bool,
    costs: Vec<Cost>,
}

pub(super) fn prepare(
    mut commands: Commands,
    mut store: ResMut<Store>,
    course: Res<ActiveCourse>,
    clock: Res<Clock>,
) {
    let (progress, today) = (store.progress(), clock.today());
    let due = progress.due(today).len();
    let mistakes = match progress.next_due() {
        _ if due > 0 => text!("mistakes-due", count = due),
        Some(day) => text!("mistakes-later", days = day - today),
        None => text!("mistakes-none"),
    };
    let rating = progress.ability().rating();
    let next_lesson = match course.next_for(progress) {
        Some((number, next)) => text!("learn-next", number = number, title = next.title.as_str()),
        None => text!("learn-all-learnt", rating = rating),
    };
    commands.insert_resource(LearnPage {
        rating,
        next_lesson,
        has_begun: progress.has_begun(),
        mistakes,
        has_mistakes_due: due > 0,
        costs: progress.costs().into_iter().take(DEAREST_PATTERNS).collect(),
    });
}

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    learn: Res<LearnPage>,
    course: Res<ActiveCourse>,
    store: Res<Store>,
    mut tiles: Local<Option<((u32, f32), TileSheet)>>,
) {
    let made_for = (hud.active.revision, hud.context().pixels_per_point());
    tiles.take_if(|(it, _)| *it != made_for);
    let (_, tiles) = tiles.get_or_insert_with(|| {
        (made_for, TileSheet::new(&hud.context(), &hud.active.theme, ICON_CELL))
    });
    let progress = store.known_progress();
    page.show(&mut hud, text!("learn"), [820.0, 1200.0], |hud, ui| {
        grid(ui, 300.0, [GAP; 2], [true, false], |ui, is_puzzles| match is_puzzles {
            true => learn.show_puzzles(hud, ui),
            false => learn.show_mistakes(hud, ui),
        });
        ui.add_space(GAP);
        learn.show_costs(hud, ui, &course);
        let next = course.next_for(progress).map(|(_, lesson)| &lesson.id);
        let columns = columns_that_fit(ui, CARD_WIDTH, GAP);
        for chapter in course.chapters() {
            let heading =
                chapter[0].chapter.clone().unwrap_or_else(|| hud.say(text!("other-lessons")));
            Type::LABEL.add(ui, &heading, hud.palette().weak_on(hud.palette().background));
            ui.add_space(8.0);
            grid_of_columns(ui, columns, [GAP; 2], chapter, |ui, lesson| {
                show_lesson(
                    hud,
                    ui,
                    tiles,
                    lesson,
                    progress.lesson(&lesson.id),
                    next == Some(&lesson.id),
                );
            });
            ui.add_space(GAP + 4.0);
        }
    });
}

impl LearnPage {
    /// The card in Play.
    pub fn show_the_way_in(&self, hud: &mut Hud, ui: &mut Ui) {
        let verb = hud.say(if self.has_begun { text!("go-on") } else { text!("learn-start") });
        if action_card(ui, &hud.say(text!("learn")), &hud.say(self.next_lesson.clone()), &verb) {
            hud.act(Action::ShowLearn);
        }
    }

    fn show_puzzles(&self, hud: &mut Hud, ui: &mut Ui) {
        let title = hud.say(text!("puzzles-rated", rating = self.rating));
        if action_card(ui, &title, &hud.say(text!("about-puzzles")), &hud.say(text!("next-puzzle")))
        {
            hud.queue.trigger(Practise::Puzzles);
        }
    }

    pub fn show_mistakes(&self, hud: &mut Hud, ui: &mut Ui) {
        let (title, detail) = (hud.say(text!("your-mistakes")), hud.say(self.mistakes.clone()));
        if action_card(ui, &title, &detail, &hud.say(text!("practise"))) {
            hud.queue.trigger(Practise::Mistakes);
        }
    }

    fn show_costs(&self, hud: &mut Hud, ui: &mut Ui, course: &Course) {
        if self.costs.is_empty() {
            return;
        }
        group(ui, &hud.say(text!("dearest-patterns")), |ui| {
            for &Cost { family, games, seconds } in &self.costs {
                let games = (games > 0).then(|| text!("cost-games", games = games));
                let seconds = (seconds > 0).then(|| text!("cost-seconds", seconds = seconds));
                let label = hud.say_all([family.name()].into_iter().chain(games).chain(seconds));
                let lesson = course.lesson_on(family);
                let end = lesson.map(|_| hud.say(text!("lesson"))).unwrap_or_default();
                if list_row(ui, Some(Icon::Learn), &label, &end)
                    && let Some(lesson) = lesson
                {
                    hud.queue.trigger(Practise::Lesson(lesson.id.clone()));
                }
            }
        });
    }
}

fn show_lesson(
    hud: &mut Hud,
    ui: &mut Ui,
    tiles: &TileSheet,
    lesson: &Lesson,
    status: LessonStatus,
    is_next: bool,
) {
    let (press, fill) = picture_card(ui, ICON_HEIGHT + 54.0, &lesson.title, is_next);
    let palette = hud.palette();
    let (picture, rest) = press.rect.split_top_bottom_at_y(press.rect.top() + ICON_HEIGHT);
    let rows = Vec::from_iter(lesson.icon.iter().map(String::as_str));
    tiles.paint(ui.painter(), picture.center() + vec2(0.0, 4.0), &rows);
    let rest = rest.shrink2(vec2(6.0, 2.0)).with_max_y(rest.bottom() - 10.0);
    Type::HEADING.paint(ui, rest, Align2::CENTER_TOP, &lesson.title, palette.text);
    let (style, words, ink) = match status {
        _ if status.is_learnt() => {
            (Type::TAG, text!("lesson-learnt"), palette.readable(palette.good, fill))
        }
        LessonStatus { passed: 0, .. } => {
            (Type::CAPTION, text!("lesson-new"), palette.weak_on(fill))
        }
        LessonStatus { passed, exercises } => (
            Type::CAPTION,
            text!("step-of", step = passed, steps = exercises),
            palette.weak_on(fill),
        ),
    };
    style.paint(ui, rest, Align2::CENTER_BOTTOM, &hud.say(words), ink);
    if press.is_clicked {
        hud.queue.trigger(Practise::Lesson(lesson.id.clone()));
    }
}
