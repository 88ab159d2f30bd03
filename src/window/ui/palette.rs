//! The theme's six colours, and all that the HUD makes of them.

use akna_assets::Colours;
use bevy_egui::egui::{self, Color32, Id, Rgba};

/// For a pause or a wasted flag. No theme sets it.
pub const AMBER: Color32 = Color32::from_rgb(226, 150, 0);
/// What WCAG asks of text.
const READABLE: f32 = 4.5;

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Color32,
    pub panel: Color32,
    pub text: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
}

impl Palette {
    pub fn new(colours: Colours) -> Self {
        let Colours { background, panel, text, accent, good, bad } = colours;
        let [background, panel, text, accent, good, bad] =
            [background, panel, text, accent, good, bad]
                .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
        Self { background, panel, text, accent, good, bad }
    }

    /// Makes it the one that [`Self::of`] gives, so that a widget needs nothing but its `Ui`.
    pub fn install(self, context: &egui::Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn of(ui: &egui::Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).expect("the HUD waits for the first theme")
    }

    /// The panel's colour, this far towards the text's.
    pub fn shade(self, share: f32) -> Color32 {
        self.panel.lerp_to_gamma(self.text, share)
    }

    /// The fill of a quiet button on a panel.
    pub fn control(self) -> Color32 {
        self.shade(0.06).lerp_to_gamma(self.accent, 0.04)
    }

    /// The fill under the choices of a switch.
    pub fn track(self) -> Color32 {
        self.shade(if self.is_dark() { 0.07 } else { 0.12 }).lerp_to_gamma(self.accent, 0.05)
    }

    /// The panel with a little of a colour in it.
    pub fn wash(self, tone: Color32) -> Color32 {
        self.panel.lerp_to_gamma(tone, 0.16)
    }

    /// For captions on a panel, also one that the pointer has darkened.
    pub fn weak(self) -> Color32 {
        self.weak_on(self.shade(0.14))
    }

    pub fn weak_on(self, fill: Color32) -> Color32 {
        self.readable(self.shade(0.7), fill)
    }

    /// `ink`, made as much darker or lighter as it takes to be read on `fill`.
    pub fn readable(self, ink: Color32, fill: Color32) -> Color32 {
        let steps = (0..10).map(|step| ink.lerp_to_gamma(self.on(fill), step as f32 / 10.0));
        steps.into_iter().find(|&ink| contrast(ink, fill) >= READABLE).unwrap_or(self.on(fill))
    }

    /// Black or white, for text on `fill`, whatever a theme has made that.
    pub fn on(self, fill: Color32) -> Color32 {
        if contrast(Color32::WHITE, fill) >= READABLE { Color32::WHITE } else { Color32::BLACK }
    }

    /// A see-through wash for the cell that the mouse is over.
    pub fn highlight(self) -> Color32 {
        if self.is_dark() { Color32::from_white_alpha(36) } else { Color32::from_white_alpha(70) }
    }

    pub fn is_dark(self) -> bool {
        self.panel.intensity() < 0.5
    }
}

/// The contrast ratio, from 1 to 21, as WCAG defines it.
pub fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

/// A colour by its meaning, for code that has no palette at hand.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    /// The tone's colour, made readable as text on a panel.
    pub fn ink(self, ui: &egui::Ui) -> Color32 {
        let palette = Palette::of(ui);
        palette.readable(self.colour(palette), palette.panel)
    }

    pub fn colour(self, palette: Palette) -> Color32 {
        match self {
            Self::Plain => palette.accent,
            Self::Good => palette.good,
            Self::Bad => palette.bad,
        }
    }
}
