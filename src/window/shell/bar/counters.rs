//! The mines left and the time, in the theme's digits if it has any.

use akna_assets::Sprite;
use akna_game::Board;
use akna_language::text;
use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::names::seconds;
use crate::shell::Hud;
use crate::shell::pictures::Art;
use crate::ui::{Icon, Type, Wording, explained};

/// The gap between a counter and the face.
const GAP: f32 = 8.0;
const ICON_WIDTH: f32 = 26.0;
const DIGIT_HEIGHT: f32 = 36.0;

pub(super) fn show_mines(hud: &mut Hud, ui: &Ui, rect: Rect, mines: i64) {
    let number = mines.to_string();
    explained(ui, rect, &text!("figure-mines"), &number, &text!("about-mines"));
    let room = rect.with_max_x(rect.right() - GAP);
    if !paint_themed(hud, ui, room, Align2::RIGHT_CENTER, &format!("{mines:03}")) {
        let has_icon = has_room_for_an_icon(ui, room, &number);
        let room = room.with_min_x(room.left() + if has_icon { ICON_WIDTH } else { 0.0 });
        let number = Type::COUNTER.paint(ui, room, Align2::RIGHT_CENTER, &number);
        if has_icon {
            let middle = pos2(number.left() - ICON_WIDTH / 2.0 - 1.0, rect.center().y);
            paint_flag(hud, ui, middle);
        }
    }
}

/// A hidden timer shows again at the end.
pub(super) fn show_time(hud: &mut Hud, ui: &Ui, rect: Rect, board: &Board, is_hidden: bool) {
    let (millis, mut room) = (board.timer_millis(), rect.with_min_x(rect.left() + GAP));
    let (plain, themed) = match board.phase().is_over() {
        true => (seconds(millis), format!("{:03}", millis / 1000)),
        false if is_hidden => ("–".into(), "---".into()),
        false => ((millis / 1000).to_string(), format!("{:03}", millis / 1000)),
    };
    explained(ui, rect, &text!("figure-time"), &plain, &text!("about-time"));
    if !paint_themed(hud, ui, room, Align2::LEFT_CENTER, &themed) {
        if has_room_for_an_icon(ui, room, &plain) {
            let middle = room.left_center() + vec2(10.0, 0.0);
            Icon::Clock.paint(ui.painter(), middle, hud.palette().text);
            room.min.x += ICON_WIDTH;
        }
        Type::COUNTER.paint(ui, room, Align2::LEFT_CENTER, &plain);
    }
}

/// The theme's own, unless that is a whole tile.
fn paint_flag(hud: &mut Hud, ui: &Ui, middle: Pos2) {
    if hud.active.flag_is_solid {
        Icon::Flag.paint(ui.painter(), middle, hud.palette().bad);
    } else {
        let place = Rect::from_center_size(middle, Vec2::splat(28.0));
        hud.paint(ui.painter(), Art::Sprite(Sprite::Flag), place);
    }
}

fn has_room_for_an_icon(ui: &Ui, room: Rect, number: &dyn Wording) -> bool {
    Type::HEADING.width_of(ui, number) + ICON_WIDTH <= room.width()
}

/// Returns whether the theme has digits.
fn paint_themed(hud: &mut Hud, ui: &Ui, room: Rect, align: Align2, signs: &str) -> bool {
    let Some(size) = hud.size_of(Art::Digit('0')) else { return false };
    let count = signs.len() as f32;
    let scale = (DIGIT_HEIGHT / size.y).min(room.width() / count / size.x);
    // In whole pixels, so that all digits are as wide and no gap opens between them.
    let size = (size * scale * ui.pixels_per_point()).floor() / ui.pixels_per_point();
    let corner = align.align_size_within_rect(vec2(size.x * count, size.y), room).min;
    for (place, sign) in signs.chars().enumerate() {
        let rect = Rect::from_min_size(corner + vec2(place as f32 * size.x, 0.0), size);
        hud.paint_stretched(ui.painter(), Art::Digit(sign), rect);
    }
    true
}
