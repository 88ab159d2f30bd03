//! Dresses egui in the theme's colours and the game's fonts.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle, vec2};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use crate::theme::Theme;
use crate::window::preferences::{ActiveTheme, Preferences, ThemeSystems};

pub(super) fn plugin(app: &mut App) {
    let systems = (dress.run_if(resource_exists_and_changed::<ActiveTheme>), scale)
        .chain()
        .after(ThemeSystems)
        .after(EguiPreUpdateSet::InitContexts)
        .before(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, systems);
}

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
    pub fn of(theme: &Theme) -> Self {
        let colours = &theme.colours;
        let [background, panel, text, accent, good, bad] = [
            colours.background,
            colours.panel,
            colours.text,
            colours.accent,
            colours.good,
            colours.bad,
        ]
        .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
        Self { background, panel, text, accent, good, bad }
    }

    /// The panel's colour, this far towards the text's.
    pub fn shade(self, share: f32) -> Color32 {
        self.panel.lerp_to_gamma(self.text, share)
    }

    pub fn weak(self) -> Color32 {
        self.shade(0.72)
    }

    /// A see-through wash for what the mouse is over. Translucent colours blend unevenly in
    /// bevy_egui, so it only takes light away or only adds it.
    pub fn highlight(self) -> Color32 {
        if self.is_dark() {
            Color32::from_additive_luminance(44)
        } else {
            Color32::from_black_alpha(40)
        }
    }

    fn is_dark(self) -> bool {
        self.panel.intensity() < 0.5
    }

    /// A colour for text on `fill`, whatever a theme has made that.
    pub fn on(self, fill: Color32) -> Color32 {
        if fill.intensity() > 0.55 { Color32::from_gray(16) } else { Color32::WHITE }
    }
}

fn dress(
    active: Res<ActiveTheme>,
    mut egui: Single<&mut EguiContext>,
    mut clear_colour: ResMut<ClearColor>,
) {
    let palette = Palette::of(&active.theme);
    let [red, green, blue, _] = palette.background.to_array();
    clear_colour.0 = Color::srgb_u8(red, green, blue);

    let context = egui.get_mut();
    context.set_fonts(fonts(&active.fonts));
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        lay_out(style);
        style.visuals = visuals(palette);
    });
}

fn scale(preferences: Res<Preferences>, mut egui: Single<&mut EguiContext>) {
    egui.get_mut().set_zoom_factor(preferences.interface_scale);
}

fn fonts(files: &[Vec<u8>]) -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::empty();
    for (rank, file) in files.iter().enumerate() {
        fonts
            .font_data
            .insert(rank.to_string(), Arc::new(egui::FontData::from_owned(file.clone())));
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.entry(family).or_default().push(rank.to_string());
        }
    }
    fonts
}

fn lay_out(style: &mut egui::Style) {
    use TextStyle::*;
    let sizes = [(Heading, 19.0), (Body, 14.0), (Button, 14.0), (Small, 12.0), (Monospace, 14.0)];
    style.text_styles = sizes.map(|(kind, size)| (kind, FontId::proportional(size))).into();
    style.spacing.item_spacing = vec2(10.0, 7.0);
    style.spacing.button_padding = vec2(11.0, 6.0);
    style.spacing.interact_size.y = 28.0;
    style.spacing.icon_width = 18.0;
    style.spacing.icon_width_inner = 10.0;
    style.spacing.icon_spacing = 8.0;
    style.spacing.slider_width = 150.0;
    style.interaction.selectable_labels = false;
    // Fades and blinks would keep the window awake.
    style.animation_time = 0.0;
}

fn visuals(palette: Palette) -> egui::Visuals {
    let mut visuals =
        if palette.is_dark() { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.text;
    visuals.weak_text_color = Some(palette.weak());
    visuals.error_fg_color = palette.bad;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.shade(0.18));
    visuals.extreme_bg_color = palette.shade(0.06);
    visuals.faint_bg_color = palette.shade(0.04);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.5, palette.on(palette.accent));
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;

    let widgets = &mut visuals.widgets;
    for (widget, shade, outline) in [
        (&mut widgets.noninteractive, 0.0, Stroke::new(1.0, palette.shade(0.14))),
        (&mut widgets.inactive, 0.09, Stroke::new(1.0, palette.shade(0.16))),
        (&mut widgets.hovered, 0.16, Stroke::new(1.0, palette.shade(0.3))),
        (&mut widgets.open, 0.16, Stroke::new(1.0, palette.shade(0.3))),
        // Also the look of the keyboard's focus.
        (&mut widgets.active, 0.2, Stroke::new(2.0, palette.text)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (palette.shade(shade), palette.shade(shade));
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.6, palette.text);
        widget.corner_radius = 6.into();
        widget.expansion = 0.0;
    }
    visuals
}
