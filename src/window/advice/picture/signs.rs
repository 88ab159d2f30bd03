//! The signs on single cells. Each has a shape of its own, so that colour is never all.

use std::f32::consts::TAU;

use akna_field::Position;
use akna_teaching::{Mark, Sign};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::shell::BoardPainter;
use crate::ui::{Palette, Type};

pub fn paint_sign(marks: &BoardPainter, cell: Position, sign: Sign) {
    let mark = Mark::new(cell, sign);
    paint_ring(marks, &mark);
    paint_mark(marks, &mark, false);
}

pub fn paint_ring(marks: &BoardPainter, mark: &Mark) {
    marks.ring(mark.cell, tone_of(mark.sign, marks.palette));
}

/// What an earlier step found is small, and what is only supposed is hollow.
pub fn paint_mark(marks: &BoardPainter, mark: &Mark, is_flagged: bool) {
    let (painter, palette, cell) = (&marks.painter, marks.palette, marks.cell(mark.cell));
    let tone = tone_of(mark.sign, palette);
    let (middle, radius) = (cell.center(), cell.width() * if mark.is_old { 0.23 } else { 0.35 });
    let disc = || paint_disc(marks, middle, radius, tone, mark.is_supposed);
    match mark.sign {
        Sign::Played => {}
        Sign::Mine if is_flagged && mark.is_old && !mark.is_supposed => {}
        Sign::WrongFlag => {
            paint_cross(painter, middle, radius, Stroke::new(radius / 2.0, palette.panel));
            paint_cross(painter, middle, radius * 0.92, Stroke::new(radius / 3.5, tone));
        }
        Sign::Safe => {
            let tick = [vec2(-0.48, 0.03), vec2(-0.14, 0.38), vec2(0.48, -0.34)];
            let stroke = Stroke::new(radius / 4.5, disc());
            painter.add(Shape::line(tick.map(|it| middle + it * radius).into(), stroke));
        }
        Sign::Mine => paint_mine(painter, middle, radius * 0.72, disc()),
        Sign::Guess => paint_star(painter, middle, radius * 0.78, disc()),
        Sign::Doubt => {
            let font = Type::LABEL.sized((radius * 1.4).round().max(4.0)).font();
            painter.text(middle, Align2::CENTER_CENTER, "?", font, disc());
        }
    }
}

fn tone_of(sign: Sign, palette: Palette) -> Color32 {
    match sign {
        Sign::Safe => palette.good,
        Sign::Mine | Sign::WrongFlag | Sign::Played => palette.bad,
        Sign::Guess | Sign::Doubt => palette.accent,
    }
}

/// Paints a cross in the upper right corner of a number that cannot be met.
pub fn paint_breach(marks: &BoardPainter, cell: Rect) {
    let radius = (cell.width() * 0.22).clamp(6.5, 13.0);
    let middle = cell.right_top() + vec2(-0.5, 0.5) * radius;
    let ink = paint_disc(marks, middle, radius, marks.palette.bad, false);
    paint_cross(&marks.painter, middle, radius * 0.4, Stroke::new(radius / 4.0, ink));
}

/// Gives the colour for the sign that goes on the disc.
fn paint_disc(
    marks: &BoardPainter,
    middle: Pos2,
    radius: f32,
    tone: Color32,
    is_hollow: bool,
) -> Color32 {
    let (painter, palette) = (&marks.painter, marks.palette);
    if !is_hollow {
        painter.circle(middle, radius, tone, (1.0, palette.panel));
        return palette.on(tone);
    }
    painter.circle_filled(middle, radius, palette.panel);
    let rim = (0..=32).map(|step| middle + Vec2::angled(TAU * step as f32 / 32.0) * radius);
    let (stroke, dash) = (Stroke::new((radius / 7.0).max(1.0), tone), TAU * radius / 16.0);
    painter.extend(Shape::dashed_line(&Vec::from_iter(rim), stroke, dash * 1.3, dash * 0.7));
    tone
}

fn paint_cross(painter: &Painter, middle: Pos2, reach: f32, stroke: Stroke) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([middle - arm, middle + arm], stroke);
    }
}

fn paint_mine(painter: &Painter, middle: Pos2, radius: f32, ink: Color32) {
    painter.circle_filled(middle, radius * 0.64, ink);
    for eighths in 0..4 {
        let spike = Vec2::angled(TAU * eighths as f32 / 8.0) * radius;
        painter.line_segment([middle - spike, middle + spike], (radius / 4.5, ink));
    }
}

/// Five spikes that overlap in the middle.
fn paint_star(painter: &Painter, middle: Pos2, radius: f32, ink: Color32) {
    let at = |tenths: i32, reach: f32| {
        middle + Vec2::angled(TAU * (tenths as f32 / 10.0 - 0.25)) * reach * radius
    };
    for tip in [0, 2, 4, 6, 8] {
        let spike = vec![at(tip - 3, 0.4), at(tip, 1.0), at(tip + 3, 0.4)];
        painter.add(Shape::convex_polygon(spike, ink, Stroke::NONE));
    }
}
