//! The theme's background picture. egui draws after the board, so it paints only round that.

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Rect, StrokeKind};

use super::pictures::{Art, WHOLE};
use super::{Hud, in_points};
use crate::board::Viewport;

pub(super) fn show(mut hud: Hud, viewport: Res<Viewport>) {
    let Some(size) = hud.size_of(Art::Background) else { return };
    let Some(texture) = hud.texture(Art::Background, size) else { return };
    let ui = hud.whole_window("backdrop");
    let screen = ui.max_rect();
    let covering =
        Rect::from_center_size(screen.center(), size * (screen.size() / size).max_elem());
    let mut parts = vec![screen];
    for hole in [viewport.board().intersect(viewport.free())].into_iter().chain(viewport.minimap())
    {
        let hole = in_points(ui.ctx(), hole);
        parts = parts.into_iter().flat_map(|part| round(hole, part)).collect();
    }
    for part in parts {
        ui.painter().with_clip_rect(part).image(texture.id(), covering, WHOLE, Color32::WHITE);
    }
    // A tile has its gap on two sides only, which against a picture would look lopsided.
    let board = in_points(ui.ctx(), viewport.board());
    let painter = ui.painter().with_clip_rect(in_points(ui.ctx(), viewport.free()));
    painter.rect_stroke(board, 0.0, (4.0, hud.palette().background), StrokeKind::Outside);
}

/// What is left of `whole` above, below and to the sides of `hole`.
fn round(hole: Rect, whole: Rect) -> impl Iterator<Item = Rect> {
    let level = Rect::from_x_y_ranges(whole.x_range(), hole.y_range());
    let sides = [
        whole.with_max_y(hole.top()),
        whole.with_min_y(hole.bottom()),
        level.with_max_x(hole.left()),
        level.with_min_x(hole.right()),
    ];
    sides.into_iter().map(move |side| side.intersect(whole)).filter(Rect::is_positive)
}
