//! Shows wasted clicks: as marks on the board, and as a line for each kind.

use akna_clicks::{Waste, WasteKind};
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Ui, Vec2, vec2};

use crate::shell::BoardPainter;
use crate::ui::{AMBER, Palette, Type, row};

fn words_for(kind: WasteKind) -> (Text, Text) {
    match kind {
        WasteKind::UnusedFlag => (text!("waste-flags"), text!("about-waste-flag")),
        WasteKind::EmptyChord => (text!("waste-empty-chords"), text!("about-waste-empty-chord")),
        WasteKind::MissedChord => (text!("waste-missed-chords"), text!("about-waste-missed-chord")),
    }
}

fn colour_of(kind: WasteKind, palette: Palette) -> Color32 {
    match kind {
        WasteKind::UnusedFlag => AMBER,
        WasteKind::EmptyChord => palette.bad,
        WasteKind::MissedChord => palette.accent,
    }
}

/// A square for a flag, a dot for a chord that opened nothing, and a diamond for one that was missed.
fn paint_marker(painter: &Painter, middle: Pos2, radius: f32, kind: WasteKind, palette: Palette) {
    let (colour, edge) = (colour_of(kind, palette), (1.5, palette.panel));
    let polygon = |corners: [Vec2; 4], size: f32| {
        let corners = corners.map(|corner| middle + size * corner);
        painter.add(Shape::convex_polygon(corners.into(), colour, edge))
    };
    let square = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    match kind {
        WasteKind::UnusedFlag => polygon(square, 0.9 * radius),
        WasteKind::EmptyChord => painter.circle(middle, radius - 0.5, colour, edge),
        WasteKind::MissedChord => {
            polygon([Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT], 1.3 * radius)
        }
    };
}

pub fn mark_the_waste(marks: &BoardPainter, shown: &[Waste]) {
    for waste in shown.iter().filter(|waste| marks.is_in_view(waste.cell)) {
        marks.ring(waste.cell, colour_of(waste.kind, marks.palette));
        let cell = marks.cell(waste.cell);
        let radius = (cell.width() / 5.0).clamp(3.0, 9.0);
        // One number can have had a chord too many and one too few.
        let side = if waste.kind == WasteKind::MissedChord { 0.08 } else { 0.92 };
        let middle = cell.lerp_inside([side, 0.08]);
        paint_marker(&marks.painter, middle, radius, waste.kind, marks.palette);
    }
}

/// A line for each kind, with the clicks that it cost.
pub fn add_the_waste(ui: &mut Ui, waste: &[Waste], explains: bool) {
    for kind in WasteKind::ALL {
        let clicks = waste.iter().filter(|it| it.kind == kind).map(|it| it.clicks).sum();
        add_a_kind_of_waste(ui, kind, clicks, explains);
    }
}

pub fn add_a_kind_of_waste(ui: &mut Ui, kind: WasteKind, clicks: usize, explains: bool) {
    let (palette, (title, meaning)) = (Palette::of(ui), words_for(kind));
    let clicks = if clicks > 0 { format!("+{clicks}") } else { "0".into() };
    let [left, right] = row(ui, [24.0, Type::LABEL.width_of(ui, &clicks) + 6.0], 0.0, &|ui| {
        Type::BODY.add(ui, &title);
        if explains {
            Type::CAPTION.add(ui, &meaning);
        }
    });
    paint_marker(ui.painter(), left.min + vec2(8.0, 12.0), 6.0, kind, palette);
    Type::LABEL.label(ui, right.shrink2(vec2(0.0, 3.0)), Align2::RIGHT_TOP, &clicks);
}
