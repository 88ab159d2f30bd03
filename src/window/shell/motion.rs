//! Draws the flags that are landing and the blast of a mine, over tiles that have already changed.

use std::f32::consts::TAU;

use akna_assets::Sprite;
use bevy::prelude::Res;
use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::pictures::{Art, WHOLE};
use super::{Hud, in_points};
use crate::board::{MotionKind, Motions, Viewport};

const SPARK: Color32 = Color32::from_rgb(255, 190, 70);
const SPARKS: u8 = 14;

pub(super) fn show(mut hud: Hud, motions: Res<Motions>, viewport: Res<Viewport>) {
    let ui = hud.whole_window("motion");
    let painter = ui.painter().with_clip_rect(in_points(ui.ctx(), viewport.free()));
    for motion in motions.iter() {
        let cell = in_points(ui.ctx(), viewport.rect_of(motion.position));
        match motion.kind {
            MotionKind::Landing => _ = paint_landing(&mut hud, &painter, cell, motion.progress),
            MotionKind::Blast => paint_blast(&painter, cell, motion.progress, hud.palette().bad),
        }
    }
}

fn paint_landing(hud: &mut Hud, painter: &Painter, cell: Rect, progress: f32) -> Option<()> {
    painter.rect_filled(cell, 0.0, hud.palette().background);
    hud.paint_stretched(painter, Art::Sprite(Sprite::Hidden), cell)?;
    let flag = Art::Sprite(Sprite::Flag);
    let size = hud.size_of(flag)?;
    let size = size * cell.width() / size.max_elem();
    let height = 1.0 - easing::quadratic_out(progress);
    let middle = cell.center() - vec2(0.0, 0.22 * height * cell.height());
    let place = Rect::from_center_size(middle, size * (1.0 + 0.35 * height));
    let texture = hud.texture(flag, size * painter.pixels_per_point())?;
    painter.image(texture.id(), place, WHOLE, Color32::WHITE);
    Some(())
}

fn paint_blast(painter: &Painter, cell: Rect, progress: f32, colour: Color32) {
    let (middle, side) = (cell.center(), cell.width().clamp(16.0, 48.0));
    let (reach, strength) = (side * (0.5 + 2.6 * easing::cubic_out(progress)), 1.0 - progress);
    painter.circle_filled(middle, reach * 0.8, SPARK.gamma_multiply(0.55 * strength * strength));
    painter.circle_stroke(middle, reach, (side * 0.22 * strength, colour.gamma_multiply(strength)));
    for spark in 0..SPARKS {
        let (far, ink) = if spark % 2 == 0 { (1.3, colour) } else { (0.95, SPARK) };
        let way = Vec2::angled(TAU * f32::from(spark) / f32::from(SPARKS) + 0.3);
        painter.circle_filled(middle + way * reach * far, side * 0.12 * strength, ink);
    }
}
