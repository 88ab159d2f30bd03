//! The options. Each takes effect at once.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Slider, Ui};

use super::Hud;
use crate::language::{Language, text};
use crate::storage::Settings;
use crate::window::hud::widgets::{choice, section};
use crate::window::notices::Notices;
use crate::window::platform::{AssetLayers, COPY_THEME};
use crate::window::preferences::{ChooseLanguage, ChooseTheme, Preferences};

const SCALES: [u16; 5] = [80, 100, 125, 150, 200];

pub(super) fn show(
    mut hud: Hud,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    layers: Res<AssetLayers>,
) {
    hud.dialog(text!("options"), 420.0, |hud, ui| {
        show_themes(hud, ui, &layers, &mut notices);

        section(ui, hud.say(text!("language")));
        let mut language = hud.words.language();
        let names = [text!("language-en"), text!("language-hu"), text!("language-zh")]
            .map(|name| hud.say(name));
        if choice(ui, &mut language, Language::ALL.into_iter().zip(names)) {
            hud.queue.trigger(ChooseLanguage(language));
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

fn show_themes(hud: &mut Hud, ui: &mut Ui, layers: &AssetLayers, notices: &mut Notices) {
    section(ui, hud.say(text!("theme")));
    let mut id = hud.active.theme.id.clone();
    let themes = hud.active.catalogue.iter().map(|(id, name)| (id.clone(), hud.say(name.clone())));
    if choice(ui, &mut id, themes) {
        hud.queue.trigger(ChooseTheme(id.clone()));
    }
    if let Some(copy_theme) = COPY_THEME
        && ui.button(hud.say(text!("copy-theme"))).clicked()
    {
        match copy_theme(&layers.files(), &id) {
            Ok(folder) => {
                let copy = folder.file_name().unwrap_or_default().to_string_lossy();
                hud.queue.trigger(ChooseTheme(copy.into_owned()));
                notices.add(text!("theme-is-copied", folder = folder.display().to_string()));
            }
            Err(reason) => notices.add(reason),
        }
    }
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
