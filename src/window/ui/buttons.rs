//! Buttons, and the small labels that look like them.

use akna_platform::Role;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// Words in the accent colour, with no face.
    Link,
    /// A link on a page's background, not on a card.
    PageLink,
    Plain,
    /// Switched on, or the obvious next step.
    Strong,
    /// It can be pressed, but only to learn why it does nothing now.
    Unusable,
}

/// Adds a button that is as wide as the `Ui`.
pub fn button(ui: &mut Ui, label: &dyn Wording, emphasis: Emphasis) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let press = Press::new(ui, rect, id, label, Sense::click());
    paint_button(ui, &press, label, emphasis)
}

pub fn button_at(ui: &Ui, rect: Rect, label: &dyn Wording, emphasis: Emphasis) -> bool {
    paint_button(ui, &Press::at(ui, rect, label), label, emphasis)
}

/// For one of several with the same label. A screen reader gets what it is `about` as well.
pub fn button_about(
    ui: &Ui,
    rect: Rect,
    label: &dyn Wording,
    about: &dyn Wording,
    emphasis: Emphasis,
) -> bool {
    let press = Press::at(ui, rect, label);
    press.add_a_description(ui, about);
    paint_button(ui, &press, label, emphasis)
}

pub fn button_width(ui: &Ui, label: &dyn Wording) -> f32 {
    Type::LABEL.width_of(ui, label).ceil() + 2.0 * GAP
}

fn paint_button(ui: &Ui, press: &Press, label: &dyn Wording, emphasis: Emphasis) -> bool {
    let palette = Palette::of(ui);
    let face = Rect::from_center_size(press.rect.center(), vec2(press.rect.width(), TARGET - 4.0));
    let fill = match emphasis {
        Emphasis::Link => palette.panel,
        Emphasis::PageLink => palette.background,
        Emphasis::Plain | Emphasis::Unusable => palette.control(),
        Emphasis::Strong => palette.accent,
    };
    // A link has no face until it is pointed at, which would cut into the shadow of a card.
    let has_a_face = !matches!(emphasis, Emphasis::Link | Emphasis::PageLink)
        || press.response.hovered()
        || press.response.has_focus();
    let fill = if has_a_face { press.paint(ui, face, RADIUS, fill) } else { fill };
    let line = face.shrink2(vec2(3.0, 0.0));
    let style = Type::LABEL.inked(ink_of(emphasis, palette, fill));
    style.paint(ui, line, Align2::CENTER_CENTER, label);
    press.is_clicked
}

fn ink_of(emphasis: Emphasis, palette: Palette, fill: Color32) -> Color32 {
    match emphasis {
        Emphasis::Link | Emphasis::PageLink => palette.readable(palette.accent, fill),
        Emphasis::Plain => palette.text,
        Emphasis::Strong => palette.on(fill),
        Emphasis::Unusable => palette.weak_on(fill),
    }
}

/// A flat button on a panel, with only an icon.
pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, name: &dyn Wording) -> bool {
    let (press, palette) = (Press::at(ui, rect, name), Palette::of(ui));
    press.paint(ui, rect.shrink(2.0), RADIUS, palette.panel);
    icon.paint(ui.painter(), rect.center(), palette.text);
    press.is_clicked
}

/// A flat button with an icon and a caption under it.
pub fn tool(ui: &Ui, rect: Rect, icon: Icon, caption: &dyn Wording, emphasis: Emphasis) -> Press {
    let (press, palette) = (Press::at(ui, rect, caption), Palette::of(ui));
    let ink = paint_flat(ui, &press, rect.shrink(0.5), emphasis);
    let icon_ink = if emphasis == Emphasis::Unusable { palette.shade(0.35) } else { ink };
    let content = Rect::from_center_size(rect.center(), rect.size().min(vec2(200.0, 38.0)));
    icon.paint(ui.painter(), content.center_top() + vec2(0.0, 10.5), icon_ink);
    Type::SMALL.inked(ink).paint(ui, content.shrink(1.0), Align2::CENTER_BOTTOM, caption);
    press
}

/// A flat button with a caption beside its icon.
pub fn tab(ui: &Ui, rect: Rect, icon: Icon, caption: &dyn Wording, emphasis: Emphasis) -> Press {
    let press = Press::at(ui, rect, caption);
    let ink = paint_flat(ui, &press, rect.shrink2(vec2(2.0, 3.0)), emphasis);
    let left = rect.center().x - tab_width(ui, caption) / 2.0;
    icon.paint(ui.painter(), [left + 21.0, rect.center().y].into(), ink);
    Type::LABEL.inked(ink).paint(ui, rect.with_min_x(left + 38.0), Align2::LEFT_CENTER, caption);
    press
}

pub fn tab_width(ui: &Ui, caption: &dyn Wording) -> f32 {
    button_width(ui, caption) + 28.0
}

/// Gives the ink for what goes on it. A flat link marks the tab that is chosen.
fn paint_flat(ui: &Ui, press: &Press, face: Rect, emphasis: Emphasis) -> Color32 {
    let palette = Palette::of(ui);
    let fill = match emphasis {
        Emphasis::Link | Emphasis::PageLink => palette.wash(palette.accent),
        Emphasis::Plain | Emphasis::Unusable => palette.panel,
        Emphasis::Strong => palette.accent,
    };
    ink_of(emphasis, palette, press.paint(ui, face, RADIUS, fill))
}

/// A line of a list: an icon, a label, and at its end a key or a value.
pub fn list_row(ui: &mut Ui, icon: Option<Icon>, label: &dyn Wording, end: String) -> bool {
    let palette = Palette::of(ui);
    let end_width = if end.is_empty() { 0.0 } else { chip_width(ui, &end) + 8.0 };
    let ends = [if icon.is_some() { 32.0 } else { 0.0 }, end_width];
    let press = pressable(ui, Surface::Row { is_chosen: false }, &mut |ui| {
        let [left, right] = row(ui, ends, TARGET, &|ui| Type::BODY.add(ui, label));
        icon.inspect(|icon| icon.paint(ui.painter(), left.center(), palette.weak()));
        if !end.is_empty() {
            WidgetList::add_text(ui, Role::Text, &end, right);
            chip(ui, right, Align2::RIGHT_CENTER, &end, palette.weak());
        }
    });
    press.is_clicked
}

type PaintIn<'a> = &'a dyn Fn(&Ui, Rect);

/// A card that is one button: a title, a line about it, and a word for what a press does.
pub struct ActionCard<'a> {
    pub title: &'a dyn Wording,
    pub detail: &'a dyn Wording,
    pub verb: &'a dyn Wording,
    pub is_the_next_step: bool,
    /// Its width, and what paints it. A narrow card goes without.
    pub picture: Option<(f32, PaintIn<'a>)>,
}

impl ActionCard<'_> {
    pub fn show(&self, ui: &mut Ui) -> bool {
        let least = if ui.available_width() >= 300.0 { 2.0 * TARGET } else { 0.0 };
        let (palette, width) = (Palette::of(ui), button_width(ui, self.verb).max(least));
        let (fill, ink) = match self.is_the_next_step {
            true => (palette.accent, palette.on(palette.accent)),
            false => (palette.control(), palette.text),
        };
        self.show_with_an_end(ui, width, &|ui, room| {
            let pill = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 40.0), room);
            ui.painter().rect_filled(pill, RADIUS, fill);
            Type::LABEL.inked(ink).label(ui, pill, Align2::CENTER_CENTER, self.verb);
        })
    }

    /// For what has been done: its result stands in place of the verb.
    pub fn show_a_result(&self, ui: &mut Ui, result: &dyn Wording, tone: Tone) -> bool {
        let palette = Palette::of(ui);
        let style = Type::FIGURE.inked(palette.readable(tone.colour(palette), palette.shade(0.14)));
        let width = style.width_of(ui, result).min(0.4 * ui.available_width());
        self.show_with_an_end(ui, width, &|ui, room| {
            _ = style.label(ui, room, Align2::RIGHT_CENTER, result)
        })
    }

    fn show_with_an_end(&self, ui: &mut Ui, end_width: f32, paint_the_end: PaintIn) -> bool {
        let picture = self.picture.filter(|_| ui.available_width() >= 440.0);
        let width = picture.map_or(0.0, |(width, _)| width);
        let press = pressable(ui, Surface::Card { is_chosen: false }, &mut |ui| {
            let ends = [width, end_width + 8.0];
            let [left, right] = row(ui, ends, TARGET.max(width / 2.0), &|ui| {
                Type::HEADING.add(ui, self.title);
                ui.add_space(2.0);
                Type::CAPTION.add(ui, self.detail);
            });
            if let Some((_, paint)) = picture {
                paint(ui, left.with_max_x(left.right() - GAP));
            }
            paint_the_end(ui, right);
        });
        press.is_clicked
    }
}

/// A word on a wash of its own colour. Gives the part of `room` that it took.
pub fn chip(ui: &Ui, room: Rect, align: Align2, word: &dyn Wording, tone: Color32) -> Rect {
    let palette = Palette::of(ui);
    let width = chip_width(ui, word).min(room.width());
    let (rect, fill) = (align.align_size_within_rect(vec2(width, 21.0), room), palette.wash(tone));
    ui.painter().rect_filled(rect, 7.0, fill);
    Type::TAG.inked(palette.readable(tone, fill)).paint(ui, rect, Align2::CENTER_CENTER, word);
    rect
}

pub fn chip_width(ui: &Ui, word: &dyn Wording) -> f32 {
    (Type::TAG.width_of(ui, word) + 14.0).max(22.0)
}
