//! The page of an answer: the pattern, the sentence, and the buttons that go back and on.

use akna_language::{Text, text};
use akna_learning::Course;
use akna_solver::Grade;
use akna_teaching::Pattern;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::letters::Sentence;
use crate::action::Action;
use crate::coach::{Card, Practise, Reading, Tone};
use crate::hud::Hud;
use crate::hud::icons::Icon;
use crate::hud::palette::Palette;
use crate::hud::situation::Situation;
use crate::hud::typography::Type;
use crate::hud::widgets::{
    Emphasis, GAP, Press, RADIUS, TARGET, button_at, chip, chip_width, strip,
};

/// From this width on, all stands in one row.
const ONE_ROW: f32 = 500.0;
/// From this width on, the label stands beside the buttons.
const TWO_ROWS: f32 = 290.0;
/// The length of a sentence of 25 words, set in one line.
const LONG_SENTENCE: f32 = 950.0;
const BUTTON_WIDTH: f32 = 88.0;
const BUTTON_GAP: f32 = 6.0;

#[derive(Clone)]
pub struct PageView {
    /// Of all pages. The longest sets the height, so that the board stays where it is.
    sentences: Vec<String>,
    shown: usize,
    /// The pattern, or what kind of page this is.
    tag: Option<(String, Color32)>,
    /// The grade, and which step this is.
    caption: String,
    /// The lesson on the pattern, to which the tag leads.
    lesson: Option<String>,
    /// The lesser one, and the way on.
    buttons: [Option<(String, Action)>; 2],
    /// It keeps its shape and its height, whatever it comes to say.
    is_steady: bool,
}

impl PageView {
    pub fn new(hud: &Hud, reading: Reading, course: &Course) -> Self {
        let Reading { answer, page } = reading;
        let is_preface = answer.has_a_preface && page == 0;
        let pattern = answer.explanation.as_ref().filter(|_| !is_preface).map(|it| it.pattern);
        let place = answer.place_of(page);
        let grade = pattern.map(|pattern| pattern.grade().name());
        let step = place.map(|(step, steps)| text!("step-of", step = step, steps = steps));
        let button = |label: Text, action| Some((hud.say(label), action));
        let second = match place {
            Some((1, _)) => button(text!("tool-close"), Action::PutAway),
            Some(_) => button(text!("page-back"), Action::PageBack),
            None => button(text!("ask-short"), Action::AskAboutACell),
        };
        let way_on = match (reading.is_at_the_end(), is_preface) {
            (true, _) => text!("got-it"),
            (_, true) => text!("show-why"),
            _ => text!("page-on"),
        };
        Self {
            sentences: answer.pages.iter().map(|page| hud.say(page.sentence.clone())).collect(),
            shown: page,
            tag: pattern.map(|it| (hud.say(it.name()), tone_of(it, hud.palette()))),
            caption: hud.say_all(grade.into_iter().chain(step)),
            lesson: pattern.and_then(|it| course.lesson_on(it.family)).map(|it| it.id.clone()),
            buttons: [second, button(way_on, reading.way_on())],
            is_steady: false,
        }
    }

    pub fn of_practice(hud: &Hud, card: Card, situation: &Situation) -> Self {
        let buttons = card.buttons.map(|it| it.map(|(label, action)| (hud.say(label), action)));
        let read = card.reading.map(|reading| Self::new(hud, reading, &situation.course));
        if let Some(read) = read.filter(|read| read.tag.is_some()) {
            let lesson = read.lesson.filter(|_| !situation.practice.is_a_lesson());
            return Self { buttons, lesson, is_steady: true, ..read };
        }
        let tone = match card.tag.1 {
            Tone::Plain => hud.palette().accent,
            Tone::Good => hud.palette().good,
            Tone::Bad => hud.palette().bad,
        };
        Self {
            sentences: vec![hud.say(card.sentence)],
            shown: 0,
            tag: Some((hud.say(card.tag.0), tone)),
            caption: hud.say_all(card.caption),
            lesson: None,
            buttons,
            is_steady: true,
        }
    }

    pub fn show(&self, hud: &mut Hud, ui: &mut Ui) {
        let width = ui.available_width();
        let buttons_width = (2.0 * BUTTON_WIDTH + BUTTON_GAP).min(width);
        if width >= ONE_ROW && !self.is_steady {
            let label_width = self.label_width(ui);
            let for_the_sentence = width - label_width - buttons_width - GAP;
            let height = self.height_of_the_longest(ui, for_the_sentence).max(TARGET);
            let row = strip(ui, height);
            let line = Rect::from_center_size(row.center(), vec2(width, TARGET));
            self.show_label(hud, ui, line.with_max_x(line.left() + label_width - GAP));
            let right = row.right() - buttons_width - GAP;
            self.paint_sentence(ui, row.with_min_x(row.left() + label_width).with_max_x(right));
            return self.show_buttons(hud, ui, line.with_min_x(line.right() - buttons_width));
        }

        let lines = if self.is_steady { (LONG_SENTENCE / width).ceil() } else { 0.0 };
        let line_height = Sentence::new(ui, " ", width).height();
        let height = self.height_of_the_longest(ui, width).max(lines * line_height);
        let place = strip(ui, height + 6.0);
        self.paint_sentence(ui, place);
        let mut line = strip(ui, TARGET);
        if width >= TWO_ROWS {
            self.show_label(hud, ui, line.with_max_x(line.right() - buttons_width - BUTTON_GAP));
            line.min.x = line.right() - buttons_width;
        } else {
            self.show_label(hud, ui, line);
            line = strip(ui, TARGET);
        }
        self.show_buttons(hud, ui, line);
    }

    fn height_of_the_longest(&self, ui: &Ui, width: f32) -> f32 {
        self.sentences.iter().map(|it| Sentence::new(ui, it, width).height()).fold(0.0, f32::max)
    }

    fn paint_sentence(&self, ui: &Ui, room: Rect) {
        let sentence = Sentence::new(ui, &self.sentences[self.shown], room.width());
        let corner = pos2(room.left(), room.center().y - sentence.height() / 2.0);
        sentence.paint(ui, corner);
    }

    /// With the gap after it.
    fn label_width(&self, ui: &Ui) -> f32 {
        let Some((name, _)) = &self.tag else { return 0.0 };
        let (icon, padding) = self.room_for_the_link();
        let widest = (chip_width(ui, name) + icon).max(Type::CAPTION.width_of(ui, &self.caption));
        widest.ceil() + 2.0 * padding + GAP
    }

    /// For its icon, and on each side.
    fn room_for_the_link(&self) -> (f32, f32) {
        if self.lesson.is_some() { (24.0, 5.0) } else { (0.0, 0.0) }
    }

    fn show_label(&self, hud: &mut Hud, ui: &Ui, room: Rect) {
        let Some((name, tone)) = &self.tag else { return };
        let (palette, (icon, padding)) = (hud.palette(), self.room_for_the_link());
        let room = room.with_max_x(room.right().min(room.left() + self.label_width(ui) - GAP));
        let inside = room.shrink2(vec2(padding, 3.0));
        let mut fill = palette.panel;
        if let Some(lesson) = &self.lesson {
            let press =
                Press::fixed(ui, room, &hud.say(text!("name-lesson-on", pattern = name.as_str())));
            fill = press.paint(ui, room, RADIUS, palette.control());
            Icon::Learn.paint(ui.painter(), inside.right_top() + vec2(-10.0, 11.0), palette.text);
            if press.is_clicked {
                hud.queue.trigger(Practise::Lesson(lesson.clone()));
            }
        }
        let align = if self.caption.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP };
        chip(ui, inside.with_max_x(inside.right() - icon), align, name, *tone);
        Type::CAPTION.paint(ui, inside, Align2::LEFT_BOTTOM, &self.caption, palette.weak_on(fill));
    }

    fn show_buttons(&self, hud: &mut Hud, ui: &Ui, row: Rect) {
        let size = vec2((row.width() - BUTTON_GAP) / 2.0, TARGET);
        let places =
            [(Align2::LEFT_CENTER, Emphasis::Plain), (Align2::RIGHT_CENTER, Emphasis::Strong)];
        for ((side, emphasis), button) in places.into_iter().zip(&self.buttons) {
            if let Some((label, action)) = button
                && button_at(ui, side.align_size_within_rect(size, row), label, emphasis)
            {
                hud.act(*action);
            }
        }
    }
}

fn tone_of(pattern: Pattern, palette: Palette) -> Color32 {
    match pattern.grade() {
        Grade::Easy => palette.good,
        Grade::Medium | Grade::Hard => palette.accent,
        Grade::Evil => palette.bad,
    }
}
