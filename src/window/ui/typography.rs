//! The type styles, and the ways to set text in them.

use akna_platform::Role;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align, Align2, Color32, FontFamily, FontId, Rect, Ui, vec2};

use super::palette::Palette;
use super::widget_list::WidgetList;

/// A line that is too long is set smaller, down to this, and then cut short.
const SMALLEST: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    is_strong: bool,
}

impl Type {
    pub const SMALL: Self = Self { size: 11.5, is_strong: false };
    pub const CAPTION: Self = Self { size: 12.5, is_strong: false };
    pub const NOTE: Self = Self { size: 14.0, is_strong: false };
    pub const BODY: Self = Self { size: 15.0, is_strong: false };
    pub const TAG: Self = Self { size: 12.0, is_strong: true };
    pub const LABEL: Self = Self { size: 14.5, is_strong: true };
    pub const HEADING: Self = Self { size: 16.5, is_strong: true };
    pub const FIGURE: Self = Self { size: 21.0, is_strong: true };
    pub const COUNTER: Self = Self { size: 26.0, is_strong: true };
    pub const HERO: Self = Self { size: 50.0, is_strong: true };

    pub fn strong_family() -> FontFamily {
        FontFamily::Name("strong".into())
    }

    /// For text that has to suit the size of a cell.
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn font(self) -> FontId {
        let family = if self.is_strong { Self::strong_family() } else { FontFamily::Proportional };
        FontId::new(self.size, family)
    }

    pub fn width_of(self, ui: &Ui, text: &str) -> f32 {
        ui.painter().layout_no_wrap(text.into(), self.font(), Color32::PLACEHOLDER).size().x
    }

    /// Whether [`Self::paint`] would show all of it.
    pub fn fits(self, ui: &Ui, text: &str, width: f32) -> bool {
        self.sized(SMALLEST).width_of(ui, text) <= width
    }

    /// Smaller if need be. In half points, so that the font's atlas holds few sizes.
    pub fn fitted(mut self, ui: &Ui, text: &str, width: f32) -> Self {
        while self.size > SMALLEST && self.width_of(ui, text) > width {
            self.size -= 0.5;
        }
        self
    }

    /// Paints one line within `rect`, and gives the part that it took. It is for the words on a
    /// widget that names itself to a screen reader.
    pub fn paint(self, ui: &Ui, rect: Rect, align: Align2, text: &str, ink: Color32) -> Rect {
        let fitted = self.fitted(ui, text, rect.width());
        let mut job = LayoutJob::simple_singleline(text.into(), fitted.font(), ink);
        job.wrap = TextWrapping::truncate_at_width(rect.width().max(1.0).ceil() + 1.0);
        let line = ui.painter().layout_job(job);
        let place = align.align_size_within_rect(line.size(), rect);
        ui.painter().galley(place.min, line, ink);
        place
    }

    /// The same as a widget of its own, which a screen reader gets.
    pub fn label(self, ui: &Ui, rect: Rect, align: Align2, text: &str, ink: Color32) -> Rect {
        let place = self.paint(ui, rect, align, text, ink);
        WidgetList::add_text(ui, Role::Text, text, place);
        place
    }

    /// Adds a paragraph to the `Ui`.
    pub fn add(self, ui: &mut Ui, text: &str, ink: Color32) {
        self.add_as(ui, Role::Text, Align::Min, text, ink);
    }

    pub fn add_centred(self, ui: &mut Ui, text: &str, ink: Color32) {
        self.add_as(ui, Role::Text, Align::Center, text, ink);
    }

    pub fn add_heading(self, ui: &mut Ui, text: &str) {
        self.add_as(ui, Role::Heading, Align::Min, text, Palette::of(ui).text);
    }

    fn add_as(self, ui: &mut Ui, role: Role, halign: Align, text: &str, ink: Color32) {
        let width = ui.available_width().max(1.0);
        let job = LayoutJob { halign, ..LayoutJob::simple(text.into(), self.font(), ink, width) };
        let paragraph = ui.painter().layout_job(job);
        let (_, rect) = ui.allocate_space(vec2(width, paragraph.size().y));
        ui.painter().galley(rect.lerp_inside([halign.to_factor(), 0.0]), paragraph, ink);
        WidgetList::add_text(ui, role, text, rect);
    }
}
