//! The numbers of the rows and the columns, beside the part of the board that is in view.

use bevy::math::Vec2 as Place;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Vec2, pos2, vec2};

use super::{Hud, in_points};
use crate::board::Viewport;
use crate::preferences::Preferences;
use crate::ui::Type;

/// What the layout leaves for them, to the left of the board and above it.
pub const GUTTER: Vec2 = vec2(30.0, 16.0);
/// Where cells are too small for a number each, only every so many gets one.
const STEPS: [u32; 8] = [1, 2, 5, 10, 20, 50, 100, 200];

pub(super) fn show(mut hud: Hud, viewport: Res<Viewport>, preferences: Res<Preferences>) {
    if !preferences.coordinates {
        return;
    }
    let (ui, palette) = (hud.whole_window("rulers"), hud.palette());
    let seen = in_points(ui.ctx(), viewport.board().intersect(viewport.free()));
    let (part, cell) = (viewport.visible_part(), viewport.cell() / ui.pixels_per_point());
    let (style, ink) = (Type::SMALL, palette.weak_on(palette.background));
    for (range, axis) in [(part.min.x..part.max.x, Place::X), (part.min.y..part.max.y, Place::Y)] {
        let is_above = (axis == Place::X) != viewport.is_turned();
        let needed =
            if is_above { style.width_of(&ui, &range.end.to_string()) + 2.0 } else { 13.0 };
        let step = STEPS.into_iter().find(|&step| step as f32 * cell >= needed).unwrap_or(500);
        for number in range.map(|index| index + 1).filter(|number| number % step == 0) {
            let middle = viewport.pixel_of(axis * (number as f32 - 0.5)) / ui.pixels_per_point();
            let (at, align) = match is_above {
                true => (pos2(middle.x, seen.top() - 2.0), Align2::CENTER_BOTTOM),
                false => (pos2(seen.left() - 3.0, middle.y), Align2::RIGHT_CENTER),
            };
            let (in_view, along) =
                if is_above { (seen.x_range(), at.x) } else { (seen.y_range(), at.y) };
            if in_view.contains(along) {
                ui.painter().text(at, align, number, style.font(), ink);
            }
        }
    }
}
