//! A chip and a caption that say what a card is about.

use akna_language::{Text, text};
use akna_platform::Role;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::Hud;
use crate::action::Action;
use crate::ui::*;

/// The caption begins where the word on the chip does.
const INDENT: f32 = 7.0;

pub struct CardLabel {
    pub chip: (Text, Tone),
    pub caption: Vec<Text>,
    /// The action that opens a lesson on it.
    pub lesson: Option<Action>,
}

impl CardLabel {
    /// The room for the lesson's icon, and the padding on each side.
    fn room_for_the_link(&self) -> (f32, f32) {
        if self.lesson.is_some() { (24.0, 5.0) } else { (0.0, 0.0) }
    }

    pub(super) fn width(&self, ui: &Ui) -> f32 {
        let (icon, padding) = self.room_for_the_link();
        let caption = Type::CAPTION.width_of(ui, &self.caption) + INDENT;
        (chip_width(ui, &self.chip.0) + icon).max(caption).ceil() + 2.0 * padding
    }

    pub(super) fn show(&self, hud: &mut Hud, ui: &Ui, room: Rect) {
        let ((name, tone), palette) = (&self.chip, hud.palette());
        let (icon, padding) = self.room_for_the_link();
        let room = room.with_max_x(room.right().min(room.left() + self.width(ui)));
        let inside = room.shrink2(vec2(padding, 3.0));
        if let Some(lesson) = self.lesson {
            let press = Press::at(ui, room, &text!("name-lesson-on", pattern = name.clone()));
            press.paint(ui, room, RADIUS, palette.control());
            Icon::Learn.paint(ui.painter(), inside.right_top() + vec2(-10.0, 11.0), palette.text);
            if press.is_clicked {
                hud.act(lesson);
            }
        } else {
            WidgetList::add_text(ui, Role::Text, name, room);
        }
        let align = if self.caption.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP };
        chip(ui, inside.with_max_x(inside.right() - icon), align, name, tone.colour(palette));
        let below = inside.with_min_x(inside.left() + INDENT);
        Type::CAPTION.label(ui, below, Align2::LEFT_BOTTOM, &self.caption);
    }
}
