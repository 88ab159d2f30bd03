//! The bubble in which a figure explains itself, under the mouse, after a tap or with Tab.

use akna_platform::Role;
use bevy_egui::egui::{Id, LayerId, Order, Rect, Ui, pos2, vec2};

use super::{Palette, Press, RADIUS, Type, Wording};

const WIDEST: f32 = 280.0;
const PADDING: f32 = 10.0;

/// In egui's memory: the figure that was tapped, until the next press.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tapped(Option<Id>);

/// A screen reader gets the `name` and the `value`. It is the caller who paints them.
pub fn explained(ui: &Ui, rect: Rect, name: &dyn Wording, value: &str, explanation: &dyn Wording) {
    let (name, explanation) = (name.words(ui), &explanation.words(ui));
    let press = Press::at(ui, rect, &name);
    press.describe(|it| {
        (it.role, it.name, it.description) =
            (Role::Figure, format!("{name}: {value}"), explanation.into());
    });
    press.paint_the_focus_ring(ui, rect, RADIUS);
    let this = Tapped(Some(press.response.id));
    let (has_pressed, has_mouse) = ui.input(|input| {
        (input.pointer.any_pressed(), input.pointer.has_pointer() && !input.any_touches())
    });
    let is_tapped = ui.data_mut(|data| {
        let tapped = data.get_temp_mut_or_default::<Tapped>(Id::NULL);
        if press.is_clicked && !has_mouse {
            *tapped = this;
        } else if has_pressed && *tapped == this {
            *tapped = Tapped(None);
        }
        *tapped == this
    });
    if is_tapped || press.response.has_focus() || (has_mouse && press.response.hovered()) {
        paint_bubble(ui, rect, explanation, is_tapped);
    }
}

/// Below the figure where there is room, unless a finger is there.
fn paint_bubble(ui: &Ui, figure: Rect, explanation: &str, is_tapped: bool) {
    let (palette, screen) = (Palette::of(ui), ui.ctx().viewport_rect().shrink(4.0));
    let width = WIDEST.min(screen.width()) - 2.0 * PADDING;
    let text = ui.painter().layout(explanation.into(), Type::NOTE.font(), palette.panel, width);
    let size = text.size() + vec2(2.0, 2.0) * PADDING;
    let above = figure.top() - size.y - 2.0;
    let below = figure.bottom() + 2.0;
    let is_above = above >= screen.top() && (is_tapped || below + size.y > screen.bottom());
    let top = if is_above { above } else { below };
    let corner = pos2(figure.center().x - size.x / 2.0, top).min(screen.max - size).max(screen.min);
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("explanation")));
    painter.rect_filled(Rect::from_min_size(corner, size), RADIUS, palette.text);
    painter.galley(corner + vec2(PADDING, PADDING), text, palette.panel);
}
