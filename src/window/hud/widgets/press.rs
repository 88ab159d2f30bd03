//! What all buttons share: the click, the looks of being pointed at, and the keyboard's ring.

use bevy::prelude::Res;
use bevy_egui::egui::{
    Color32, CursorIcon, Id, PointerButton, Rect, Response, Sense, StrokeKind, Ui, vec2,
};

use crate::window::hud::Hud;
use crate::window::hud::palette::Palette;
use crate::window::input::Clicks;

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

pub fn note_second_clicks(mut hud: Hud, clicks: Res<Clicks>) {
    hud.context().data_mut(|data| {
        data.get_temp_mut_or_default::<LastClick>(Id::NULL).is_second = clicks.is_second;
    });
}

impl Press {
    /// One of the bars', which the keyboard does not visit: it has keys for them. A button whose
    /// `meaning` changes is another button.
    pub fn fixed(ui: &Ui, rect: Rect, meaning: &str) -> Self {
        Self::new(ui, rect, ui.id().with(meaning), meaning, Sense::CLICK)
    }

    /// A row as wide as the `Ui`.
    pub fn add(ui: &mut Ui, height: f32, meaning: &str) -> Self {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        Self::new(ui, rect, id, meaning, Sense::click())
    }

    pub fn new(ui: &Ui, rect: Rect, id: Id, meaning: &str, sense: Sense) -> Self {
        Self::of(ui.interact(rect, id, sense), meaning)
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
        if self.response.has_focus() {
            ui.painter().rect_stroke(face, radius, (2.5, palette.text), StrokeKind::Inside);
        }
        fill
    }
}
