//! Buttons, and the small labels that look like them.

use akna_platform::Role;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::containers::row;
use super::icons::Icon;
use super::palette::Palette;
use super::press::{Press, Surface, pressable};
use super::typography::Type;
use super::widget_list::WidgetList;
use super::{GAP, RADIUS, TARGET};

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// Words in the accent colour, with no face.
    Link,
    Plain,
    /// Switched on, or the obvious next step.
    Strong,
    /// It can be pressed, but only to learn why it does nothing now.
    Unusable,
}

/// As wide as the `Ui`.
pub fn button(ui: &mut Ui, label: &str, emphasis: Emphasis) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let press = Press::new(ui, rect, id, label, Sense::click());
    paint_button(ui, &press, label, emphasis, Palette::of(ui).panel)
}

pub fn button_at(ui: &Ui, rect: Rect, label: &str, emphasis: Emphasis) -> bool {
    paint_button(ui, &Press::at(ui, rect, label), label, emphasis, Palette::of(ui).panel)
}

/// A link that stands on a page's background, not on a card.
pub fn page_link(ui: &Ui, rect: Rect, label: &str) -> bool {
    paint_button(ui, &Press::at(ui, rect, label), label, Emphasis::Link, Palette::of(ui).background)
}

pub fn button_width(ui: &Ui, label: &str) -> f32 {
    Type::LABEL.width_of(ui, label).ceil() + 2.0 * GAP
}

fn paint_button(ui: &Ui, press: &Press, label: &str, emphasis: Emphasis, ground: Color32) -> bool {
    let palette = Palette::of(ui);
    let face = Rect::from_center_size(press.rect.center(), vec2(press.rect.width(), TARGET - 4.0));
    let fill = match emphasis {
        Emphasis::Link => ground,
        Emphasis::Plain | Emphasis::Unusable => palette.control(),
        Emphasis::Strong => palette.accent,
    };
    // A link has no face until it is pointed at, which would cut into the shadow of a card.
    let has_a_face =
        emphasis != Emphasis::Link || press.response.hovered() || press.response.has_focus();
    let fill = if has_a_face { press.paint(ui, face, RADIUS, fill) } else { fill };
    let line = face.shrink2(vec2(3.0, 0.0));
    Type::LABEL.paint(ui, line, Align2::CENTER_CENTER, label, ink_of(emphasis, palette, fill));
    press.is_clicked
}

fn ink_of(emphasis: Emphasis, palette: Palette, fill: Color32) -> Color32 {
    match emphasis {
        Emphasis::Link => palette.readable(palette.accent, fill),
        Emphasis::Plain => palette.text,
        Emphasis::Strong => palette.on(fill),
        Emphasis::Unusable => palette.weak_on(fill),
    }
}

/// Flat, on a panel.
pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, name: &str) -> bool {
    let (press, palette) = (Press::at(ui, rect, name), Palette::of(ui));
    press.paint(ui, rect.shrink(2.0), RADIUS, palette.panel);
    icon.paint(ui.painter(), rect.center(), palette.text);
    press.is_clicked
}

/// A flat button with an icon and a caption under it.
pub fn tool(ui: &Ui, rect: Rect, icon: Icon, caption: &str, emphasis: Emphasis) -> Press {
    let (press, palette) = (Press::at(ui, rect, caption), Palette::of(ui));
    let ink = paint_flat(ui, &press, rect.shrink(0.5), emphasis);
    let icon_ink = if emphasis == Emphasis::Unusable { palette.shade(0.35) } else { ink };
    let content = Rect::from_center_size(rect.center(), rect.size().min(vec2(200.0, 38.0)));
    icon.paint(ui.painter(), content.center_top() + vec2(0.0, 10.5), icon_ink);
    Type::SMALL.paint(ui, content.shrink(1.0), Align2::CENTER_BOTTOM, caption, ink);
    press
}

/// The same with the caption beside the icon.
pub fn tab(ui: &Ui, rect: Rect, icon: Icon, caption: &str, emphasis: Emphasis) -> Press {
    let press = Press::at(ui, rect, caption);
    let ink = paint_flat(ui, &press, rect.shrink2(vec2(2.0, 3.0)), emphasis);
    let left = rect.center().x - tab_width(ui, caption) / 2.0;
    icon.paint(ui.painter(), [left + 21.0, rect.center().y].into(), ink);
    Type::LABEL.paint(ui, rect.with_min_x(left + 38.0), Align2::LEFT_CENTER, caption, ink);
    press
}

pub fn tab_width(ui: &Ui, caption: &str) -> f32 {
    button_width(ui, caption) + 28.0
}

/// Gives the ink for what goes on it. A flat link marks the tab that is chosen.
fn paint_flat(ui: &Ui, press: &Press, face: Rect, emphasis: Emphasis) -> Color32 {
    let palette = Palette::of(ui);
    let fill = match emphasis {
        Emphasis::Link => palette.wash(palette.accent),
        Emphasis::Plain | Emphasis::Unusable => palette.panel,
        Emphasis::Strong => palette.accent,
    };
    ink_of(emphasis, palette, press.paint(ui, face, RADIUS, fill))
}

/// A line of a list: an icon, a label, and at its end a key or a value.
pub fn list_row(ui: &mut Ui, icon: Option<Icon>, label: &str, end: &str) -> bool {
    let palette = Palette::of(ui);
    let end_width = if end.is_empty() { 0.0 } else { chip_width(ui, end) + 8.0 };
    let ends = [if icon.is_some() { 32.0 } else { 0.0 }, end_width];
    let press = pressable(ui, Surface::Row { is_chosen: false }, &mut |ui| {
        let [left, right] = row(ui, ends, TARGET, &|ui| Type::BODY.add(ui, label, palette.text));
        icon.inspect(|icon| icon.paint(ui.painter(), left.center(), palette.weak()));
        if !end.is_empty() {
            WidgetList::add_text(ui, Role::Text, end, right);
            chip(ui, right, Align2::RIGHT_CENTER, end, palette.weak());
        }
    });
    press.is_clicked
}

/// A card that is one button: a title, a line about it, and a word for what a press does.
pub struct ActionCard<'a> {
    pub title: &'a str,
    pub detail: &'a str,
    pub verb: &'a str,
    pub is_the_next_step: bool,
}

impl ActionCard<'_> {
    pub fn show(&self, ui: &mut Ui) -> bool {
        self.show_with_a_picture(ui, 0.0, &|_, _| {})
    }

    /// A narrow card goes without the picture.
    pub fn show_with_a_picture(
        &self,
        ui: &mut Ui,
        width: f32,
        picture: &dyn Fn(&Ui, Rect),
    ) -> bool {
        let least = if ui.available_width() >= 300.0 { 2.0 * TARGET } else { 0.0 };
        let (palette, pill_width) = (Palette::of(ui), button_width(ui, self.verb).max(least));
        let width = if ui.available_width() >= 440.0 { width } else { 0.0 };
        let press = pressable(ui, Surface::Card { is_chosen: false }, &mut |ui| {
            let ends = [width, pill_width + 8.0];
            let [left, right] = row(ui, ends, TARGET.max(width / 2.0), &|ui| {
                Type::HEADING.add(ui, self.title, palette.text);
                ui.add_space(2.0);
                Type::CAPTION.add(ui, self.detail, palette.weak());
            });
            if width > 0.0 {
                picture(ui, left.with_max_x(left.right() - GAP));
            }
            let (fill, ink) = match self.is_the_next_step {
                true => (palette.accent, palette.on(palette.accent)),
                false => (palette.control(), palette.text),
            };
            let pill = Align2::RIGHT_CENTER.align_size_within_rect(vec2(pill_width, 40.0), right);
            ui.painter().rect_filled(pill, RADIUS, fill);
            Type::LABEL.label(ui, pill, Align2::CENTER_CENTER, self.verb, ink);
        });
        press.is_clicked
    }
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
