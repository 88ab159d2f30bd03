//! The button that says what is being practised, and leads to Learn.

use akna_language::Text;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::action::Action;
use crate::hud::Hud;
use crate::hud::icons::Icon;
use crate::hud::typography::Type;
use crate::hud::widgets::{Press, RADIUS};

const ICON_WIDTH: f32 = 36.0;
const PADDING: f32 = 12.0;

pub(super) fn show(hud: &mut Hud, ui: &Ui, room: Rect, title: Text) {
    let (title, palette) = (hud.say(title), hud.palette());
    let width = ICON_WIDTH + Type::LABEL.width_of(ui, &title) + PADDING;
    let press = Press::fixed(ui, room.with_max_x(room.right().min(room.left() + width)), &title);
    let face = press.rect.shrink2(vec2(0.0, 6.0));
    press.paint(ui, face, RADIUS, palette.control());
    Icon::Learn.paint(ui.painter(), face.left_center() + vec2(19.0, 0.0), palette.text);
    let line = face.with_min_x(face.left() + ICON_WIDTH).with_max_x(face.right() - 4.0);
    if Type::LABEL.fits(ui, &title, line.width()) {
        Type::LABEL.paint(ui, line, Align2::LEFT_CENTER, &title, palette.text);
    }
    if press.is_clicked {
        hud.act(Action::ShowLearn);
    }
}
