//! The moments that mattered, each with a marker whose shape tells its kind.

use std::sync::Arc;

use akna_language::text;
use akna_teaching::{Finding, FindingKind};
use bevy_egui::egui::{
    Align2, Color32, Galley, Id, Painter, Pos2, Rect, Shape, Ui, Vec2, pos2, vec2,
};

use crate::coach::{ChooseMoment, GameReview};
use crate::hud::Hud;
use crate::hud::palette::Palette;
use crate::hud::typography::Type;
use crate::hud::widgets::{Press, RADIUS, strip};

pub const AMBER: Color32 = Color32::from_rgb(226, 150, 0);
/// For the marker.
const INDENT: f32 = 26.0;
const PADDING: f32 = 7.0;

/// A triangle for a mistake, a dot for a forced guess, red if poor, and a square for a pause.
pub fn paint_marker(painter: &Painter, middle: Pos2, kind: FindingKind, palette: Palette) {
    let corners = [vec2(0.0, -6.0), vec2(6.5, 5.0), vec2(-6.5, 5.0)].map(|it| middle + it);
    painter.add(match kind {
        FindingKind::Pause { .. } => {
            Shape::rect_filled(Rect::from_center_size(middle, Vec2::splat(9.0)), 1.5, AMBER)
        }
        _ if kind.is_a_mistake() => {
            Shape::convex_polygon(corners.into(), palette.bad, (1.0, palette.panel))
        }
        FindingKind::ForcedGuess { better_odds: Some(_), .. } => {
            Shape::circle_filled(middle, 4.5, palette.bad)
        }
        _ => Shape::circle_filled(middle, 4.5, palette.shade(0.6)),
    });
}

/// While a moment `is_tried`, what would give its answer away is left out.
pub fn show_all(hud: &mut Hud, ui: &mut Ui, review: &GameReview, is_tried: bool) {
    let (palette, chosen) = (hud.palette(), review.chosen().map(|(place, _)| place));
    let was_chosen = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::new("chosen moment")), chosen)
    });
    for (place, finding) in review.findings().iter().enumerate() {
        let row = Row::new(hud, ui, finding, finding.time());
        let press = Press::add(ui, row.height, &row.title);
        let is_chosen = chosen == Some(place);
        press.describe_as_a_choice(is_chosen);
        if is_chosen && was_chosen != chosen {
            ui.scroll_to_rect(press.rect, None);
        }
        if ui.is_rect_visible(press.rect) {
            let fill = if is_chosen { palette.wash(palette.accent) } else { palette.panel };
            let fill = press.paint(ui, press.rect, RADIUS, fill);
            row.paint(ui, press.rect, fill, !is_tried);
        }
        if press.is_clicked {
            hud.queue.trigger(ChooseMoment(place));
        }
    }
}

pub fn show_the_chosen(hud: &Hud, ui: &mut Ui, review: &GameReview) {
    let Some((place, finding)) = review.chosen() else {
        if review.findings().is_empty() {
            ui.add_space(PADDING);
            Type::BODY.add(ui, &hud.say(text!("review-nothing-found")), hud.palette().text);
        }
        return;
    };
    let row = Row::new(hud, ui, finding, format!("{}/{}", place + 1, review.findings().len()));
    let rect = strip(ui, row.height);
    row.paint(ui, rect, hud.palette().panel, true);
}

struct Row {
    kind: FindingKind,
    title: String,
    detail: String,
    /// At the end of the title's line.
    aside: String,
    height: f32,
}

impl Row {
    fn new(hud: &Hud, ui: &Ui, finding: &Finding, aside: String) -> Self {
        let (title, detail) = (hud.say(finding.title()), hud.say(finding.detail()));
        let mut row = Self { kind: finding.kind, title, detail, aside, height: 0.0 };
        let (title, detail) = row.set(ui, ui.available_width(), hud.palette().panel);
        row.height = (title.size().y + detail.size().y + 2.0 * PADDING).ceil();
        row
    }

    fn set(&self, ui: &Ui, width: f32, fill: Color32) -> (Arc<Galley>, Arc<Galley>) {
        let (palette, width) = (Palette::of(ui), width - INDENT - PADDING);
        let for_the_title = width - Type::CAPTION.width_of(ui, &self.aside) - PADDING;
        (
            Type::LABEL.paragraph(ui, &self.title, for_the_title, palette.text),
            Type::CAPTION.paragraph(ui, &self.detail, width, palette.weak_on(fill)),
        )
    }

    fn paint(&self, ui: &Ui, rect: Rect, fill: Color32, shows_the_detail: bool) {
        let (palette, inside) = (Palette::of(ui), rect.shrink(PADDING));
        let (title, detail) = self.set(ui, rect.width(), fill);
        let corner = pos2(rect.left() + INDENT, inside.top());
        paint_marker(ui.painter(), corner + vec2(-INDENT / 2.0, 9.0), self.kind, palette);
        let weak = palette.weak_on(fill);
        Type::CAPTION.paint(
            ui,
            inside.shrink2(vec2(0.0, 2.0)),
            Align2::RIGHT_TOP,
            &self.aside,
            weak,
        );
        if shows_the_detail {
            ui.painter().galley(corner + vec2(0.0, title.size().y), detail, weak);
        }
        ui.painter().galley(corner, title, palette.text);
    }
}
