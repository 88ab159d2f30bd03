//! What all buttons share: the click, a name, the looks of being pointed at, and the keyboard's ring.

use akna_platform::Role;
use bevy::prelude::Res;
use bevy_egui::egui::{
    Color32, CursorIcon, Id, PointerButton, Rect, Response, Sense, StrokeKind, Ui, vec2,
};

use super::{Control, GAP, Roll};
use crate::hud::Hud;
use crate::hud::palette::Palette;
use crate::input::ClickHistory;

pub struct Press {
    pub response: Response,
    pub rect: Rect,
    pub is_clicked: bool,
}

/// In egui's memory.
#[derive(Clone, Copy, Default)]
struct LastClick {
    is_second: bool,
    button: Option<Id>,
}

pub fn note_second_clicks(mut hud: Hud, clicks: Res<ClickHistory>) {
    hud.context().data_mut(|data| {
        data.get_temp_mut_or_default::<LastClick>(Id::NULL).is_second = clicks.is_second;
    });
}

impl Press {
    /// `meaning` is its name for a screen reader. A button whose meaning changes is another button.
    pub fn fixed(ui: &Ui, rect: Rect, meaning: &str) -> Self {
        Self::new(ui, rect, ui.id().with(meaning), meaning, Sense::click())
    }

    /// A row as wide as the `Ui`.
    pub fn add(ui: &mut Ui, height: f32, meaning: &str) -> Self {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        Self::new(ui, rect, id, meaning, Sense::click())
    }

    pub fn new(ui: &Ui, rect: Rect, id: Id, meaning: &str, sense: Sense) -> Self {
        let response = ui.interact(rect, id, sense);
        if response.gained_focus() {
            ui.scroll_to_rect(rect.expand(GAP), None);
        }
        Roll::enter(ui, &response, Role::Button, meaning);
        Self::of(response, meaning)
    }

    /// Tells a screen reader more than its meaning.
    pub fn describe(&self, change: impl FnOnce(&mut Control)) {
        Roll::with(&self.response.ctx, |roll| {
            roll.controls.iter_mut().rfind(|control| control.id == self.response.id).map(change)
        });
    }

    pub fn describe_as_a_choice(&self, is_chosen: bool) {
        self.describe(|it| (it.role, it.is_on) = (Role::Choice, Some(is_chosen)));
    }

    /// The second click of a double click counts only on the button that got the first.
    pub fn of(response: Response, meaning: &str) -> Self {
        let mut is_clicked = response.clicked();
        if response.clicked_by(PointerButton::Primary) {
            let this = Some(response.id.with(meaning));
            response.ctx.data_mut(|data| {
                let last = data.get_temp_mut_or_default::<LastClick>(Id::NULL);
                is_clicked = !last.is_second || last.button == this;
                last.button = this;
            });
        }
        Self { rect: response.rect, response, is_clicked }
    }

    pub fn is_down(&self) -> bool {
        self.response.is_pointer_button_down_on()
    }

    /// Paints the button's face, which may be smaller than what can be hit, and gives its colour.
    pub fn paint(&self, ui: &Ui, face: Rect, radius: f32, fill: Color32) -> Color32 {
        let palette = Palette::of(ui);
        let fill = match (self.is_down(), self.response.hovered()) {
            (true, _) => fill.lerp_to_gamma(palette.text, 0.14),
            (_, true) => fill.lerp_to_gamma(palette.text, 0.06),
            _ => fill,
        };
        if self.response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        ui.painter().rect_filled(face, radius, fill);
        self.paint_the_ring(ui, face, radius);
        fill
    }

    pub fn paint_the_ring(&self, ui: &Ui, face: Rect, radius: f32) {
        if self.response.has_focus() {
            ui.painter().rect_stroke(face, radius, (2.5, Palette::of(ui).text), StrokeKind::Inside);
        }
    }
}
