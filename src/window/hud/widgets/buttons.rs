//! Buttons, and the small labels that look like them.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, pos2, vec2};

use super::{CARD_RADIUS, Press, RADIUS, TARGET, card_at};
use crate::hud::icons::Icon;
use crate::hud::palette::Palette;
use crate::hud::typography::Type;

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    /// Switched on, or the obvious next step.
    Strong,
    /// It can be pressed, but only to learn why it does nothing now.
    Unusable,
}

/// As wide as the `Ui`.
pub fn button(ui: &mut Ui, label: &str, emphasis: Emphasis) -> bool {
    let press = Press::add(ui, TARGET, label);
    paint_button(ui, &press, label, emphasis)
}

pub fn button_at(ui: &Ui, rect: Rect, label: &str, emphasis: Emphasis) -> bool {
    paint_button(ui, &Press::fixed(ui, rect, label), label, emphasis)
}

fn paint_button(ui: &Ui, press: &Press, label: &str, emphasis: Emphasis) -> bool {
    let palette = Palette::of(ui);
    let face = Rect::from_center_size(press.rect.center(), vec2(press.rect.width(), TARGET - 4.0));
    let fill = if emphasis == Emphasis::Strong { palette.accent } else { palette.control() };
    let fill = press.paint(ui, face, RADIUS, fill);
    let ink = match emphasis {
        Emphasis::Plain => palette.text,
        Emphasis::Strong => palette.on(fill),
        Emphasis::Unusable => palette.weak_on(fill),
    };
    Type::LABEL.paint(ui, face.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER, label, ink);
    press.is_clicked
}

/// Flat, on a panel.
pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, meaning: &str) -> bool {
    let (press, palette) = (Press::fixed(ui, rect, meaning), Palette::of(ui));
    press.paint(ui, rect.shrink(2.0), RADIUS, palette.panel);
    icon.paint(ui.painter(), rect.center(), palette.text);
    press.is_clicked
}

/// A flat button with an icon, and a caption under it where there is room.
pub fn tool(ui: &Ui, rect: Rect, icon: Icon, caption: &str, emphasis: Emphasis) -> bool {
    let (press, palette) = (Press::fixed(ui, rect, caption), Palette::of(ui));
    let fill = if emphasis == Emphasis::Strong { palette.accent } else { palette.panel };
    let fill = press.paint(ui, rect.shrink(1.0), RADIUS, fill);
    let (icon_ink, ink) = match emphasis {
        Emphasis::Plain => (palette.text, palette.text),
        Emphasis::Strong => (palette.on(fill), palette.on(fill)),
        Emphasis::Unusable => (palette.shade(0.35), palette.weak_on(fill)),
    };
    let line =
        Rect::from_center_size(rect.center() + vec2(0.0, 12.0), vec2(rect.width() - 4.0, 14.0));
    if rect.height() >= 40.0 && Type::SMALL.fits(ui, caption, line.width()) {
        icon.paint(ui.painter(), rect.center() - vec2(0.0, 8.0), icon_ink);
        Type::SMALL.paint(ui, line, Align2::CENTER_CENTER, caption, ink);
    } else {
        icon.paint(ui.painter(), rect.center(), icon_ink);
    }
    press.is_clicked
}

/// A line of a list: an icon, a label, and at its end a key or a value.
pub fn list_row(ui: &mut Ui, icon: Option<Icon>, label: &str, end: &str) -> bool {
    let palette = Palette::of(ui);
    let indent = if icon.is_some() { 42.0 } else { 8.0 };
    let end_width = if end.is_empty() { 0.0 } else { Type::TAG.width_of(ui, end) + 22.0 };
    let text = Type::BODY.paragraph(
        ui,
        label,
        ui.available_width() - indent - end_width - 8.0,
        palette.text,
    );
    let press = Press::add(ui, TARGET.max(text.size().y + 8.0), label);
    let (rect, middle) = (press.rect, press.rect.center().y);
    press.paint(ui, rect, RADIUS, palette.panel);
    if let Some(icon) = icon {
        icon.paint(ui.painter(), pos2(rect.left() + 20.0, middle), palette.weak());
    }
    ui.painter().galley(
        pos2(rect.left() + indent, middle - text.size().y / 2.0),
        text,
        palette.text,
    );
    if !end.is_empty() {
        chip(ui, rect.shrink2(vec2(8.0, 0.0)), Align2::RIGHT_CENTER, end, palette.weak());
    }
    press.is_clicked
}

/// A card that is one button: a title, a line about it, and a word for what a press does.
pub fn action_card(ui: &mut Ui, title: &str, detail: &str, verb: &str) -> bool {
    let palette = Palette::of(ui);
    let padding = if ui.available_width() < 280.0 { 10.0 } else { 16.0 };
    let pill_size = vec2(Type::LABEL.width_of(ui, verb) + 2.0 * padding, 38.0);
    let width = ui.available_width() - pill_size.x - 2.5 * padding;
    let heading = Type::HEADING.paragraph(ui, title, width, palette.text);
    let line = Type::CAPTION.paragraph(ui, detail, width, palette.weak_on(palette.control()));
    let press = Press::add(ui, heading.size().y + line.size().y + 36.0, title);
    let inside = press.rect.shrink2(vec2(padding, 16.0));
    card_at(ui, press.rect);
    let fill = press.paint(ui, press.rect, CARD_RADIUS, palette.panel);
    ui.painter().galley(inside.left_bottom() - vec2(0.0, line.size().y), line, palette.text);
    ui.painter().galley(inside.min, heading, palette.text);
    let pill = Align2::RIGHT_CENTER.align_size_within_rect(pill_size, inside);
    ui.painter().rect_filled(pill, RADIUS, fill.lerp_to_gamma(palette.track(), 0.6));
    Type::LABEL.paint(ui, pill, Align2::CENTER_CENTER, verb, palette.text);
    press.is_clicked
}

/// A card that is one button, for a picture and its words to go on. With the colour of its face.
pub fn picture_card(ui: &mut Ui, height: f32, meaning: &str, is_ringed: bool) -> (Press, Color32) {
    let (press, palette) = (Press::add(ui, height, meaning), Palette::of(ui));
    card_at(ui, press.rect);
    let fill = press.paint(ui, press.rect, CARD_RADIUS, palette.panel);
    if is_ringed {
        let ring = (2.0, palette.accent);
        ui.painter().rect_stroke(press.rect, CARD_RADIUS, ring, StrokeKind::Outside);
    }
    (press, fill)
}

/// A word on a wash of its own colour. Gives the part of `room` that it took.
pub fn chip(ui: &Ui, room: Rect, align: Align2, word: &str, tone: Color32) -> Rect {
    let palette = Palette::of(ui);
    let width = chip_width(ui, word).min(room.width());
    let (rect, fill) = (align.align_size_within_rect(vec2(width, 21.0), room), palette.wash(tone));
    ui.painter().rect_filled(rect, 7.0, fill);
    Type::TAG.paint(ui, rect, Align2::CENTER_CENTER, word, palette.readable(tone, fill));
    rect
}

pub fn chip_width(ui: &Ui, word: &str) -> f32 {
    (Type::TAG.width_of(ui, word) + 14.0).max(22.0)
}
