//! Cards, and the grid that lays them out on any width.

use bevy_egui::egui::{Color32, Frame, Margin, Rect, Shadow, Ui, UiBuilder, pos2, vec2};

use super::{CARD_RADIUS, GAP};
use crate::hud::palette::Palette;
use crate::hud::typography::Type;

const SHADOW: Shadow =
    Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(20) };

pub fn card_frame(palette: Palette) -> Frame {
    Frame::new().fill(palette.panel).corner_radius(CARD_RADIUS).shadow(SHADOW)
}

pub fn card_at(ui: &Ui, rect: Rect) {
    ui.painter().add(card_frame(Palette::of(ui)).paint(rect));
}

/// As wide as the `Ui`.
pub fn card(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let padding = if ui.available_width() < 280.0 { 8 } else { 16 };
    card_frame(Palette::of(ui)).inner_margin(Margin::symmetric(padding, padding.min(12))).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            content(ui);
        },
    );
}

/// A card with a heading, and a gap below it.
pub fn group(ui: &mut Ui, heading: &str, content: impl FnOnce(&mut Ui)) {
    card(ui, |ui| {
        Type::HEADING.add(ui, heading, Palette::of(ui).text);
        ui.add_space(6.0);
        content(ui);
    });
    ui.add_space(GAP);
}

/// Takes a strip as wide as the `Ui`, to paint in.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Items in rows of equal columns, each at least `least_width` wide. `gap` is beside and below.
pub fn grid<T>(
    ui: &mut Ui,
    least_width: f32,
    gap: [f32; 2],
    items: impl IntoIterator<Item = T>,
    show: impl FnMut(&mut Ui, T),
) {
    let (items, [beside, _]) = (Vec::from_iter(items), gap);
    let most = columns_that_fit(ui, least_width, beside);
    // Four items make two rows of two rather than one of three and one of one.
    let columns = items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1);
    grid_of_columns(ui, columns, gap, items, show);
}

/// At least one.
pub fn columns_that_fit(ui: &Ui, least_width: f32, gap: f32) -> usize {
    (((ui.available_width() + gap) / (least_width + gap)) as usize).max(1)
}

/// For grids whose columns must line up with each other.
pub fn grid_of_columns<T>(
    ui: &mut Ui,
    columns: usize,
    [beside, below]: [f32; 2],
    items: impl IntoIterator<Item = T>,
    mut show: impl FnMut(&mut Ui, T),
) {
    let width = ((ui.available_width() + beside) / columns as f32 - beside).max(1.0);
    let (corner, full_width) = (ui.cursor().min, ui.available_width());
    let (mut top, mut bottom) = (corner.y, corner.y - below);
    for (index, item) in items.into_iter().enumerate() {
        if index % columns == 0 {
            top = bottom + below;
        }
        let left = corner.x + (index % columns) as f32 * (width + beside);
        let cell = Rect::from_min_size(pos2(left, top), vec2(width, 0.0));
        let mut cell = ui.new_child(UiBuilder::new().id_salt(index).max_rect(cell));
        show(&mut cell, item);
        bottom = bottom.max(cell.min_rect().bottom());
    }
    ui.allocate_space(vec2(full_width, (bottom - corner.y).max(0.0)));
}
