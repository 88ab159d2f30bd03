//! The marker of each kind of moment in a review, on the timeline, the plot and the list.

use akna_teaching::FindingKind;
use bevy_egui::egui::{Painter, Pos2, Rect, Shape, Vec2, vec2};

use crate::ui::{AMBER, Palette};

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
