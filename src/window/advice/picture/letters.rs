//! The coloured letters that stand for numbers, in a sentence and on the board.

use std::sync::Arc;

use akna_platform::Role;
use akna_teaching::Letter;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align2, Color32, Galley, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::shell::spoken::with_plain_letters;
use crate::ui::{Palette, Type, WidgetList};

/// None is a theme's green or red, and white can be read on each.
const COLOURS: [Color32; 4] = [
    Color32::from_rgb(124, 58, 237),
    Color32::from_rgb(194, 82, 0),
    Color32::from_rgb(0, 122, 140),
    Color32::from_rgb(196, 24, 140),
];
const LETTER: Type = Type::LABEL.sized(15.0);
const NO_BREAK_SPACE: char = '\u{a0}';

pub fn colour_of(letter: Letter) -> Color32 {
    COLOURS[usize::from(letter.0) % COLOURS.len()]
}

/// In the lower left corner of a cell, where it leaves the number clear.
pub fn paint_badge(painter: &Painter, cell: Rect, letter: Letter) {
    // Cells do not grow with the interface's scale, so the smallest badge must not either.
    let smallest = 12.0 / painter.ctx().zoom_factor();
    let side = (cell.width() * 0.4).min(24.0).max(smallest).round();
    let middle = cell.left_bottom() + vec2(0.3, -0.3) * side;
    let badge = Rect::from_center_size(middle, Vec2::splat(side));
    let font = Type::TAG.sized((side * 0.72).round()).font();
    painter.rect_filled(badge, side / 4.0, colour_of(letter));
    painter.text(middle, Align2::CENTER_CENTER, letter.symbol(), font, Color32::WHITE);
}

/// A paragraph in which each `[A]` has become a badge.
pub struct Sentence {
    galley: Arc<Galley>,
    spoken: String,
    /// Each letter with its index among the paragraph's characters.
    letters: Vec<(usize, Letter)>,
}

impl Sentence {
    pub fn new(ui: &Ui, mut text: &str, width: f32) -> Self {
        let plain = TextFormat::simple(Type::BODY.font(), Palette::of(ui).text);
        let lettered = TextFormat::simple(LETTER.font(), Color32::WHITE);
        let (mut gap, spoken) = (0.0, with_plain_letters(text));
        let (mut job, mut letters, mut run) = (LayoutJob::default(), Vec::new(), String::new());
        while let Some(character) = text.chars().next() {
            if let Some((letter, rest)) = Letter::at_the_start_of(text) {
                // The spaces on both sides make room for the badge, however narrow its letter is.
                job.append(&format!("{run}{NO_BREAK_SPACE}"), gap, plain.clone());
                let symbol = letter.symbol().to_string();
                gap = (11.0 - LETTER.width_of(ui, &symbol)).max(0.0) / 2.0;
                letters.push((job.text.chars().count(), letter));
                job.append(&symbol, gap, lettered.clone());
                (run, text) = (NO_BREAK_SPACE.into(), rest);
            } else {
                run.push(character);
                text = &text[character.len_utf8()..];
            }
        }
        job.append(&run, gap, plain);
        job.wrap.max_width = width.max(1.0);
        Self { galley: ui.painter().layout_job(job), spoken, letters }
    }

    pub fn height(&self) -> f32 {
        self.galley.size().y
    }

    pub fn paint(self, ui: &Ui, corner: Pos2) {
        let glyphs = self.galley.rows.iter().flat_map(|row| {
            row.glyphs.iter().map(|glyph| glyph.logical_rect().translate(row.pos.to_vec2()))
        });
        let glyphs = Vec::from_iter(glyphs);
        for (place, letter) in self.letters {
            let middle = corner + glyphs[place].center().to_vec2();
            let badge = Rect::from_center_size(middle, Vec2::splat(17.5));
            ui.painter().rect_filled(badge, 4.5, colour_of(letter));
        }
        let place = Rect::from_min_size(corner, self.galley.size());
        WidgetList::add_text(ui, Role::Text, &self.spoken, place);
        ui.painter().galley(corner, self.galley, Palette::of(ui).text);
    }
}
