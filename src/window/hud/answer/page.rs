//! The page of an answer: the pattern, the sentence, and the buttons that go back and on.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::letters::Sentence;
use crate::language::{Text, text};
use crate::solver::Grade;
use crate::teaching::Pattern;
use crate::window::action::Action;
use crate::window::coach::Reading;
use crate::window::hud::Hud;
use crate::window::hud::palette::Palette;
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{Emphasis, GAP, TARGET, button_at, chip, chip_width, strip};

/// From this width on, all stands in one row.
const ONE_ROW: f32 = 500.0;
/// From this width on, the label stands beside the buttons.
const TWO_ROWS: f32 = 290.0;
const BUTTON_WIDTH: f32 = 88.0;
const BUTTON_GAP: f32 = 6.0;

#[derive(Clone)]
pub struct PageView {
    /// Of all pages. The longest sets the height, so that the board stays where it is.
    sentences: Vec<String>,
    shown: usize,
    pattern: Option<(String, Color32)>,
    /// The grade, and which step this is.
    caption: String,
    buttons: [(String, Action, Emphasis); 2],
}

impl PageView {
    pub fn new(hud: &Hud, reading: Reading) -> Self {
        let Reading { answer, page } = reading;
        let is_preface = answer.has_a_preface && page == 0;
        let pattern = answer.explanation.as_ref().filter(|_| !is_preface).map(|it| it.pattern);
        let place = answer.place_of(page);
        let grade = pattern.map(|pattern| pattern.grade().name());
        let step = place.map(|(step, steps)| text!("step-of", step = step, steps = steps));
        let button = |label: Text, action, emphasis| (hud.say(label), action, emphasis);
        let second = match place {
            Some((1, _)) => button(text!("tool-close"), Action::PutAway, Emphasis::Plain),
            Some(_) => button(text!("page-back"), Action::PageBack, Emphasis::Plain),
            None => button(text!("ask-short"), Action::AskAboutACell, Emphasis::Plain),
        };
        let way_on = match (reading.is_at_the_end(), is_preface) {
            (true, _) => text!("got-it"),
            (_, true) => text!("show-why"),
            _ => text!("page-on"),
        };
        Self {
            sentences: answer.pages.iter().map(|page| hud.say(page.sentence.clone())).collect(),
            shown: page,
            pattern: pattern.map(|it| (hud.say(it.name()), tone_of(it, hud.palette()))),
            caption: hud.say_all(grade.into_iter().chain(step)),
            buttons: [second, button(way_on, reading.way_on(), Emphasis::Strong)],
        }
    }

    pub fn show(&self, hud: &mut Hud, ui: &mut Ui) {
        let width = ui.available_width();
        let buttons_width = (2.0 * BUTTON_WIDTH + BUTTON_GAP).min(width);
        if width >= ONE_ROW {
            let label_width = self.label_width(ui);
            let for_the_sentence = width - label_width - buttons_width - GAP;
            let height = self.height_of_the_longest(ui, for_the_sentence).max(TARGET);
            let row = strip(ui, height);
            let line = Rect::from_center_size(row.center(), vec2(width, TARGET));
            self.paint_label(ui, line.with_max_x(line.left() + label_width - GAP));
            let right = row.right() - buttons_width - GAP;
            self.paint_sentence(ui, row.with_min_x(row.left() + label_width).with_max_x(right));
            return self.show_buttons(hud, ui, line.with_min_x(line.right() - buttons_width));
        }

        let height = self.height_of_the_longest(ui, width);
        let place = strip(ui, height + 6.0);
        self.paint_sentence(ui, place);
        let mut line = strip(ui, TARGET);
        if width >= TWO_ROWS {
            self.paint_label(ui, line.with_max_x(line.right() - buttons_width - BUTTON_GAP));
            line.min.x = line.right() - buttons_width;
        } else {
            self.paint_label(ui, line);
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
        let Some((name, _)) = &self.pattern else { return 0.0 };
        chip_width(ui, name).max(Type::CAPTION.width_of(ui, &self.caption)).ceil() + GAP
    }

    fn paint_label(&self, ui: &Ui, room: Rect) {
        if let Some((name, tone)) = &self.pattern {
            let room = room.shrink2(vec2(0.0, 2.0));
            chip(ui, room, Align2::LEFT_TOP, name, *tone);
            let ink = Palette::of(ui).weak();
            Type::CAPTION.paint(ui, room, Align2::LEFT_BOTTOM, &self.caption, ink);
        }
    }

    fn show_buttons(&self, hud: &mut Hud, ui: &Ui, row: Rect) {
        let size = vec2((row.width() - BUTTON_GAP) / 2.0, TARGET);
        let sides = [Align2::LEFT_CENTER, Align2::RIGHT_CENTER];
        for (side, (label, action, emphasis)) in sides.into_iter().zip(&self.buttons) {
            if button_at(ui, side.align_size_within_rect(size, row), label, *emphasis) {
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
