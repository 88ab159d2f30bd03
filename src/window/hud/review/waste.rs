//! Where the clicks went: the card of that stage of a review, and its marks on the board.

use akna_clicks::{Waste, WasteKind};
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::moments::AMBER;
use crate::action::Action;
use crate::coach::ClickStudy;
use crate::hud::Hud;
use crate::hud::figures::{Figure, add_figures};
use crate::hud::marks::Marks;
use crate::hud::palette::Palette;
use crate::hud::typography::Type;
use crate::hud::widgets::{Emphasis, button, strip};

/// For the marker.
const INDENT: f32 = 24.0;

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
        painter.add(Shape::convex_polygon(
            corners.map(|it| middle + size * it).into(),
            colour,
            edge,
        ))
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

/// All of it, or only what is chosen.
pub fn mark_the_waste(marks: &Marks, study: &ClickStudy) {
    let chosen = study.chosen().map(|(_, waste)| waste);
    let shown = chosen.map_or(study.waste(), std::slice::from_ref);
    for waste in shown.iter().filter(|waste| marks.is_in_view(waste.cell)) {
        marks.ring(waste.cell, colour_of(waste.kind, marks.palette));
        let cell = marks.cell(waste.cell);
        let radius = (cell.width() / 5.0).clamp(3.0, 9.0);
        // One number can have had a chord too many and one too few.
        let side = if waste.kind == WasteKind::MissedChord { 0.08 } else { 0.92 };
        paint_marker(
            &marks.painter,
            cell.lerp_inside([side, 0.08]),
            radius,
            waste.kind,
            marks.palette,
        );
    }
}

/// A line for each kind, with the clicks that it cost.
pub fn add_the_waste(hud: &Hud, ui: &mut Ui, waste: &[Waste], explains: bool) {
    for kind in WasteKind::ALL {
        let clicks: usize = waste.iter().filter(|it| it.kind == kind).map(|it| it.clicks).sum();
        add_a_line(
            hud,
            ui,
            kind,
            &if clicks > 0 { format!("+{clicks}") } else { "0".into() },
            explains,
        );
    }
}

fn add_a_line(hud: &Hud, ui: &mut Ui, kind: WasteKind, aside: &str, explains: bool) {
    let (palette, (title, meaning)) = (hud.palette(), words_for(kind));
    let width = ui.available_width() - INDENT;
    let for_the_title = width - Type::LABEL.width_of(ui, aside) - 6.0;
    let title = Type::BODY.paragraph(ui, &hud.say(title), for_the_title, palette.text);
    let line = strip(ui, title.size().y + 4.0);
    paint_marker(ui.painter(), line.min + vec2(8.0, 11.0), 6.0, kind, palette);
    ui.painter().galley(line.min + vec2(INDENT, 2.0), title, palette.text);
    let end = Rect::from_min_max(line.min + vec2(0.0, 2.0), line.max);
    Type::LABEL.paint(ui, end, Align2::RIGHT_TOP, aside, palette.text);
    if explains {
        let meaning = Type::CAPTION.paragraph(ui, &hud.say(meaning), width, palette.weak());
        let below = strip(ui, meaning.size().y + 8.0);
        ui.painter().galley(below.min + vec2(INDENT, 0.0), meaning, palette.weak());
    }
}

pub fn add_the_best_lines_button(hud: &mut Hud, ui: &mut Ui, study: &ClickStudy) {
    let emphasis = if study.fewest().is_some() { Emphasis::Strong } else { Emphasis::Unusable };
    if button(ui, &hud.say(text!("watch-best-line")), emphasis) {
        hud.act(Action::WatchBestLine);
    }
}

/// `is_tall` for the card beside the board.
pub fn show(hud: &mut Hud, ui: &mut Ui, study: &ClickStudy, is_tall: bool) {
    let Some(game) = study.game() else {
        Type::BODY.add(ui, &hud.say(text!("review-under-way")), hud.palette().text);
        return;
    };
    let [zini, human] = Figure::zinis(study.fewest());
    let figures = [Figure::clicks(&game.measures), Figure::fewest(study.fewest()), zini, human];
    if is_tall {
        add_figures(hud, ui, 2, &figures, Type::FIGURE);
        ui.add_space(8.0);
    } else {
        add_figures(hud, ui, 4, &figures, Type::HEADING);
    }
    match study.chosen() {
        Some((place, waste)) => {
            let aside = format!("+{}", waste.clicks);
            add_a_line(hud, ui, waste.kind, &aside, true);
            let place = text!("waste-place", place = place + 1, places = game.waste.len());
            Type::CAPTION.add(ui, &hud.say(place), hud.palette().weak());
        }
        None => add_the_waste(hud, ui, &game.waste, is_tall),
    }
    ui.add_space(4.0);
    add_the_best_lines_button(hud, ui, study);
}
