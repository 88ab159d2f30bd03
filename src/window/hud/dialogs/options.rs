//! The options. Each takes effect at once.

use bevy::prelude::{NonSend, Res, ResMut};
use bevy_egui::egui::{Slider, Ui};

use super::Hud;
use crate::language::{Language, text};
use crate::storage::Settings;
use crate::window::Launch;
use crate::window::hud::widgets::{choice, section};
use crate::window::look::Files;
use crate::window::notices::Notices;
use crate::window::platform::Host;
use crate::window::settings::Preferences;

const SCALES: [u16; 5] = [80, 100, 125, 150, 200];

pub(super) fn show(
    mut hud: Hud,
    mut preferences: ResMut<Preferences>,
    mut launch: ResMut<Launch>,
    mut notices: ResMut<Notices>,
    files: Res<Files>,
    host: NonSend<Host>,
) {
    hud.dialog(text!("options"), 420.0, |hud, ui| {
        section(ui, hud.say(text!("theme")));
        let mut theme = hud.look.theme.id.clone();
        if choice(
            ui,
            &mut theme,
            hud.look.themes.iter().map(|(id, name)| (id.clone(), hud.say(name.clone()))),
        ) {
            (launch.theme, preferences.theme) = (None, theme.clone());
        }
        if let Some(copy_theme) = host.theme_copier()
            && ui.button(hud.say(text!("copy-theme"))).clicked()
        {
            match copy_theme(&files.0, &theme) {
                Ok((id, folder)) => {
                    (launch.theme, preferences.theme) = (None, id);
                    notices.add(text!("theme-is-copied", folder = folder));
                }
                Err(reason) => notices.add(reason),
            }
        }

        section(ui, hud.say(text!("language")));
        let mut language = hud.words.language();
        let names = [text!("language-en"), text!("language-hu"), text!("language-zh")]
            .map(|name| hud.say(name));
        if choice(ui, &mut language, Language::ALL.into_iter().zip(names)) {
            (launch.language, preferences.language) = (None, Some(language));
        }

        section(ui, hud.say(text!("interface-scale")));
        let scales = SCALES.map(|percent| (f32::from(percent) / 100.0, format!("{percent}%")));
        choice(ui, &mut preferences.interface_scale, scales);

        ui.add_space(4.0);
        show_switches(hud, ui, &mut preferences);
        section(ui, hud.say(text!("long-press-time")));
        ui.add(
            Slider::new(&mut preferences.long_press_millis, Settings::LONG_PRESS_MILLIS)
                .step_by(25.0)
                .suffix(" ms"),
        );
    });
}

fn show_switches(hud: &Hud, ui: &mut Ui, settings: &mut Settings) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (switch, label) in [
            (&mut settings.muted, text!("option-mute")),
            (&mut settings.left_click_chords, text!("option-left-click-chords")),
            (&mut settings.question_marks, text!("option-question-marks")),
            (&mut settings.open_on_press, text!("option-open-on-press")),
            (&mut settings.swap_buttons, text!("option-swap-buttons")),
            (&mut settings.reduced_motion, text!("option-reduced-motion")),
        ] {
            ui.checkbox(switch, hud.say(label));
        }
    });
}
