//! The options, in groups. Each takes effect at once.

mod keys;
mod themes;

use std::ops::RangeInclusive;

use akna_language::{Language, Text, text};
use akna_storage::Settings;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use themes::ThemePicker;

use crate::action::{Action, Screen};
use crate::board::Viewport;
use crate::preferences::{ChooseLanguage, Preferences};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_systems(OnEnter(Screen::Options), themes::prepare)
        .add_page(Screen::Options, show);
}

const SCALES: [u16; 5] = [80, 100, 125, 150, 200];
/// In letters.
const LONGEST_NAME: usize = 40;

fn show(
    mut hud: Hud,
    frame: PageFrame,
    mut preferences: ResMut<Preferences>,
    mut themes: ThemePicker,
    viewport: Res<Viewport>,
) {
    frame.show(&mut hud, text!("options"), 900.0, &mut |hud, ui| {
        grid(ui, 380.0, [GAP, 0.0], [true, false], |ui, is_first_column| {
            if is_first_column {
                let has_chosen = preferences.theme.is_some();
                group(ui, &hud.say(text!("theme")), |ui| themes.show(hud, ui, has_chosen));
                group(ui, &hud.say(text!("options-interface")), |ui| {
                    show_interface(hud, ui, &mut preferences)
                });
            } else {
                let cell = viewport.cell_in_points().round() as u32;
                group(ui, &hud.say(text!("options-board")), |ui| {
                    show_board(hud, ui, &mut preferences, cell)
                });
                group(ui, &hud.say(text!("options-speed")), |ui| {
                    show_speed_play(hud, ui, &mut preferences)
                });
                group(ui, &hud.say(text!("options-controls")), |ui| {
                    show_controls(hud, ui, &mut preferences)
                });
            }
        });
    });
}

fn show_interface(hud: &mut Hud, ui: &mut Ui, settings: &mut Settings) {
    let names = [text!("language-en"), text!("language-hu"), text!("language-zh")]
        .map(|name| hud.say(name));
    let languages = Vec::from_iter(Language::ALL.into_iter().zip(names));
    if let Some(language) = captioned(ui, &hud.say(text!("language")), hud.words.wanted, &languages)
    {
        hud.queue.trigger(ChooseLanguage(language));
    }
    ui.add_space(GAP);
    let most = ui.ctx().zoom_factor();
    let caption = match settings.interface_scale > most + 0.01 {
        true => text!("interface-scale-limited", percent = (most * 100.0).round() as u32),
        false => text!("interface-scale"),
    };
    let scales = SCALES.map(|percent| (f32::from(percent) / 100.0, format!("{percent}%")));
    settings.interface_scale = captioned(ui, &hud.say(caption), settings.interface_scale, &scales)
        .unwrap_or(settings.interface_scale);
    ui.add_space(4.0);
    let switches = [
        (&mut settings.muted, text!("option-mute")),
        (&mut settings.reduced_motion, text!("option-reduced-motion")),
        (&mut settings.hide_timer, text!("option-hide-timer")),
    ];
    show_switches(hud, ui, switches);
}

/// `shown` is the size that cells have now, in points.
fn show_board(hud: &Hud, ui: &mut Ui, settings: &mut Settings, shown: u32) {
    let size = stepped(settings.cell_size.unwrap_or(shown), 0, Settings::CELL_SIZE);
    let mut is_fixed = settings.cell_size.is_some();
    toggle(ui, &hud.say(text!("option-fixed-cells")), &mut is_fixed);
    let step = stepper(ui, &hud.say(text!("cell-size")), &size.to_string());
    settings.cell_size = (is_fixed || step != 0).then(|| stepped(size, step, Settings::CELL_SIZE));
    let switches = [
        (&mut settings.dim_finished, text!("option-dim-finished")),
        (&mut settings.coordinates, text!("option-coordinates")),
        (&mut settings.auto_flag, text!("option-auto-flag")),
    ];
    show_switches(hud, ui, switches);
}

fn show_speed_play(hud: &Hud, ui: &mut Ui, settings: &mut Settings) {
    toggle(ui, &hud.say(text!("option-live-counters")), &mut settings.live_counters);
    let question = hud.say(text!("option-player"));
    Type::CAPTION.add(ui, &question, hud.palette().weak());
    ui.add_space(4.0);
    text_entry(ui, &mut settings.player, &hud.say(text!("type-a-name")), &question);
    settings.player = settings.player.chars().take(LONGEST_NAME).collect();
}

fn show_controls(hud: &mut Hud, ui: &mut Ui, settings: &mut Settings) {
    let switches = [
        (&mut settings.left_click_chords, text!("option-left-click-chords")),
        (&mut settings.question_marks, text!("option-question-marks")),
        (&mut settings.open_on_press, text!("option-open-on-press")),
        (&mut settings.swap_buttons, text!("option-swap-buttons")),
    ];
    show_switches(hud, ui, switches);
    let millis = &mut settings.long_press_millis;
    let step = stepper(ui, &hud.say(text!("long-press-time")), &format!("{millis} ms"));
    *millis = stepped(*millis, 50 * step, Settings::LONG_PRESS_MILLIS);
    ui.add_space(4.0);
    if button(ui, &hud.say(text!("change-keys")), Emphasis::Plain) {
        hud.act(Action::Show(Screen::Keys));
    }
}

fn show_switches<'a>(
    hud: &Hud,
    ui: &mut Ui,
    switches: impl IntoIterator<Item = (&'a mut bool, Text)>,
) {
    for (is_on, label) in switches {
        toggle(ui, &hud.say(label), is_on);
    }
}

fn stepped(value: u32, by: i32, range: RangeInclusive<u32>) -> u32 {
    value.saturating_add_signed(by).clamp(*range.start(), *range.end())
}
