//! Rebinding the keys.

use akna_language::{Text, text};
use bevy::prelude::{Local, ResMut};

use super::{Hud, Page};
use crate::hud::typography::Type;
use crate::hud::widgets::{Emphasis, GAP, button, card, grid, list_row};
use crate::preferences::{AwaitedKey, COMMANDS, Command, Preferences};

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    mut preferences: ResMut<Preferences>,
    mut awaited: ResMut<AwaitedKey>,
    mut last_awaited: Local<Option<&'static Command>>,
) {
    if let (Some(command), None) = (std::mem::replace(&mut *last_awaited, awaited.0), awaited.0) {
        let key = key_of(command, &preferences);
        hud.announce(text!("spoken-list", most = (command.label)(), last = key));
    }
    page.show(&mut hud, text!("help-keys"), [900.0, 560.0], |hud, ui| {
        card(ui, |ui| {
            Type::BODY.add(ui, &hud.say(text!("about-keys")), hud.palette().weak());
            ui.add_space(8.0);
            grid(ui, 270.0, [GAP, 0.0], COMMANDS, |ui, command| {
                let is_awaited = awaited.0.is_some_and(|awaited| awaited.action == command.action);
                let key =
                    if is_awaited { text!("press-a-key") } else { key_of(command, &preferences) };
                if list_row(ui, None, &hud.say((command.label)()), &hud.say(key)) {
                    (awaited.0, *last_awaited) = (Some(command), Some(command));
                    hud.announce(text!("press-a-key"));
                    ui.ctx().request_repaint();
                }
            });
            ui.add_space(8.0);
            if button(ui, &hud.say(text!("reset-keys")), Emphasis::Plain) {
                preferences.keys.clear();
                awaited.0 = None;
            }
        });
    });
}

fn key_of(command: &Command, preferences: &Preferences) -> Text {
    preferences.keys_of(command.action).first().map_or(text!("no-key"), |key| key.label())
}
