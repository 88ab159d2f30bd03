//! A link as a QR code, for a phone's camera.

use akna_language::text;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::{Type, strip};

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
/// In points. The modules of a long link get more room, if there is any.
const USUAL_SIDE: f32 = 260.0;
const LEAST_MODULE: f32 = 3.0;

pub struct QrPicture(QrCode);

impl QrPicture {
    /// `None` for a link that is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Self)
    }

    /// Black on white in any theme, and with each module on whole pixels.
    pub fn show(&self, ui: &mut Ui) {
        let (modules, scale) = ((self.0.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
        let side = USUAL_SIDE.max(LEAST_MODULE * modules).min(ui.available_width());
        let module = (side * scale / modules).floor().max(1.0) / scale;
        let size = Vec2::splat(module * modules);
        let corner = (strip(ui, size.y + 6.0).center() - size / 2.0).round_to_pixels(scale);

        let mut mesh = Mesh::default();
        mesh.add_colored_rect(Rect::from_min_size(corner, size), Color32::WHITE);
        for y in 0..self.0.size() {
            for x in (0..self.0.size()).filter(|&x| self.0.get_module(x, y)) {
                let place =
                    corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
                mesh.add_colored_rect(
                    Rect::from_min_size(place, Vec2::splat(module)),
                    Color32::BLACK,
                );
            }
        }
        ui.painter().add(mesh);
        Type::CAPTION.add_centred(ui, &text!("scan-the-code"));
    }
}
