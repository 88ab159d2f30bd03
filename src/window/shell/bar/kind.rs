//! The button that says what kind of game this is, and leads to the choice of another.

use akna_field::Grid;
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::action::{Action, Screen};
use crate::shell::Hud;
use crate::shell::plan::BarTag;
use crate::ui::{Icon, Press, RADIUS, Type, Wording, chip, chip_width};

const PADDING: f32 = 12.0;
const ARROW_WIDTH: f32 = 20.0;
const INSET: Vec2 = vec2(5.0, 2.0);
const GAP: f32 = 7.0;

pub(super) fn show(hud: &mut Hud, ui: &Ui, room: Rect, name: &Text, grid: Grid, tags: &[BarTag]) {
    let (palette, name) = (hud.palette(), name.words(ui));
    let has_room = Type::LABEL.fits(ui, &name, room.width() - 2.0 * INSET.x);
    let name = if has_room { name } else { grid.name() };
    let tag_words = Vec::from_iter(tags.iter().map(|BarTag(word, ..)| word.words(ui)));
    let name_width = Type::LABEL.width_of(ui, &name);
    let chips_width: f32 = tag_words.iter().map(|word| chip_width(ui, word) + GAP).sum();
    let words = tag_words.join(" · ");
    let round_the_text = 2.0 * PADDING + ARROW_WIDTH;
    let is_stacked = !tags.is_empty() && name_width + chips_width + round_the_text > room.width();
    let text_width = if is_stacked {
        name_width.max(Type::TAG.width_of(ui, &words))
    } else {
        name_width + chips_width
    };

    let rect = room.with_max_x(room.right().min(room.left() + text_width + round_the_text));
    let press = Press::at(ui, rect, &text!("name-choose-game", game = name.as_str()));
    press.describe(|widget| widget.description.clone_from(&words));
    let face = rect.shrink2(vec2(0.0, if is_stacked { 4.0 } else { 6.0 }));
    let fill = press.paint(ui, face, RADIUS, palette.control());
    let mut inside = face.shrink2(INSET);
    if text_width + round_the_text <= room.width() {
        let arrow = face.right_center() - vec2(PADDING + 5.0, 0.0);
        Icon::Down.paint(ui.painter(), arrow, palette.text);
        inside.min.x = face.left() + PADDING;
    }
    if is_stacked {
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.54);
        Type::LABEL.paint(ui, upper, Align2::LEFT_CENTER, &name);
        if Type::TAG.fits(ui, &words, lower.width()) {
            let ink = palette.readable(tags[0].1.colour(palette), fill);
            Type::TAG.inked(ink).paint(ui, lower, Align2::LEFT_CENTER, &words);
        } else {
            for (index, BarTag(_, tone, icon)) in tags.iter().enumerate() {
                let middle = pos2(lower.left() + 8.0 + 18.0 * index as f32, lower.center().y);
                icon.paint(ui.painter(), middle, tone.colour(palette));
            }
        }
    } else {
        let mut end = Type::LABEL.paint(ui, inside, Align2::LEFT_CENTER, &name).right();
        for (word, BarTag(_, tone, _)) in tag_words.iter().zip(tags) {
            let room = inside.with_min_x(end + GAP);
            end = chip(ui, room, Align2::LEFT_CENTER, word, tone.colour(palette)).right();
        }
    }
    if press.is_clicked {
        hud.act(Action::Show(Screen::Play));
    }
}
