//! The face, which follows the game and starts the next one.

use std::f32::consts::PI;

use akna_assets::Face;
use akna_game::Phase;
use akna_language::text;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::shell::Hud;
use crate::shell::pictures::Art;
use crate::ui::Press;

const YELLOW: Color32 = Color32::from_rgb(255, 215, 94);
const INK: Color32 = Color32::from_rgb(35, 44, 61);

/// Returns whether it was pressed.
pub(super) fn show(hud: &mut Hud, ui: &Ui, rect: Rect, phase: Phase, is_tense: bool) -> bool {
    let press = Press::at(ui, rect, &text!("new-game"));
    let face = match phase {
        _ if press.is_down() => Face::Pressed,
        Phase::Won => Face::Won,
        Phase::Lost => Face::Lost,
        _ if is_tense => Face::Tense,
        _ => Face::Calm,
    };
    let square = Rect::from_center_size(rect.center(), Vec2::splat(42.0));
    if hud.paint(ui.painter(), Art::Face(face), square).is_none() {
        press.paint(ui, square.shrink(if press.is_down() { 1.5 } else { 0.0 }), 12.0, YELLOW);
        paint_features(ui.painter(), square.center(), face);
    }
    press.paint_the_focus_ring(ui, square, 12.0);
    press.is_clicked
}

fn paint_features(painter: &Painter, middle: Pos2, face: Face) {
    let stroke = Stroke::new(1.9, INK);
    let at = |x: f32, y: f32| middle + vec2(x, y);
    let line = |from: Pos2, to: Pos2| Shape::line_segment([from, to], stroke);
    // `bend` is how far its middle hangs below its corners.
    let mouth = |y: f32, bend: f32| {
        let point = |step: u8| {
            let along = f32::from(step) / 10.0;
            at(10.0 * along - 5.0, y + bend * (along * PI).sin())
        };
        Shape::line((0..=10).map(point).collect(), stroke)
    };
    painter.circle_stroke(middle, 11.5, stroke);
    for x in [-4.2, 4.2] {
        painter.extend(match face {
            Face::Calm | Face::Pressed => vec![Shape::circle_filled(at(x, -3.0), 1.6, INK)],
            Face::Tense => vec![Shape::circle_filled(at(x, -3.5), 2.1, INK)],
            Face::Lost => [-2.0, 2.0]
                .map(|slant| line(at(x - 2.0, -3.2 - slant), at(x + 2.0, -3.2 + slant)))
                .into(),
            Face::Won => {
                let glass = Rect::from_center_size(at(x * 1.1, -2.6), vec2(7.4, 5.6));
                vec![Shape::rect_filled(glass, 2.4, INK), line(at(0.0, -4.6), at(x * 2.7, -4.6))]
            }
        });
    }
    painter.add(match face {
        Face::Tense => Shape::circle_stroke(at(0.0, 4.4), 1.8, stroke),
        Face::Lost => mouth(6.0, -2.6),
        Face::Calm | Face::Pressed | Face::Won => mouth(3.0, 3.0),
    });
}
