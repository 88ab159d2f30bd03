//! The HUD's own small parts.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, Response, Sense, Ui, vec2};

use super::icons::Icon;
use super::style::Palette;

/// Centred text, made smaller if it would be wider than `width`.
pub fn fitted_text(ui: &Ui, middle: Pos2, width: f32, text: &str, size: f32, colour: Color32) {
    let natural = ui.painter().layout_no_wrap(text.into(), FontId::proportional(size), colour);
    // In half points, so that the font's atlas holds few sizes.
    let size = ((size * width / natural.size().x).min(size) * 2.0).floor().max(8.0) / 2.0;
    ui.painter().text(middle, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    /// Switched on, or the obvious next step.
    Strong,
    Disabled,
}

/// A flat button with an icon, and a caption under it if there is one.
pub fn tool(
    ui: &mut Ui,
    rect: Rect,
    icon: Icon,
    caption: &str,
    emphasis: Emphasis,
    palette: Palette,
) -> bool {
    let sense = if emphasis == Emphasis::Disabled { Sense::hover() } else { Sense::CLICK };
    let response = ui.interact(rect, ui.id().with(icon), sense);
    let (fill, ink) = match emphasis {
        Emphasis::Strong => (palette.accent, palette.on(palette.accent)),
        Emphasis::Disabled => (Color32::TRANSPARENT, palette.shade(0.3)),
        Emphasis::Plain if response.hovered() => (palette.highlight(), palette.text),
        Emphasis::Plain => (Color32::TRANSPARENT, palette.text),
    };
    ui.painter().rect_filled(rect.shrink(2.0), 8.0, fill);
    let lift = if caption.is_empty() { 0.0 } else { 7.5 };
    icon.paint(ui.painter(), rect.center() - vec2(0.0, lift), ink);
    fitted_text(ui, rect.center() + vec2(0.0, 12.5), rect.width() - 8.0, caption, 11.0, ink);
    response.clicked()
}

/// A row of buttons of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (option, label) in options {
            let button = egui::Button::new(label).selected(*chosen == option);
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() && *chosen != option {
                (*chosen, changed) = (option, true);
            }
        }
    });
    changed
}

/// The small title of a group in a dialog.
pub fn section(ui: &mut Ui, title: String) {
    ui.add_space(4.0);
    ui.label(egui::RichText::new(title).small().weak());
}

/// A dialog's main button, as wide as the dialog.
pub fn main_button(ui: &mut Ui, label: String, is_enabled: bool) -> Response {
    ui.add_space(4.0);
    let button = egui::Button::new((egui::Atom::grow(), label, egui::Atom::grow())).selected(true);
    ui.add_enabled(is_enabled, button.min_size(vec2(ui.available_width(), 38.0)))
}
