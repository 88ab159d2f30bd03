//! Rebinding the keys.

use bevy::prelude::ResMut;

use super::{Hud, Page};
use crate::language::text;
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{Emphasis, GAP, button, card, grid, list_row};
use crate::window::preferences::{AwaitedKey, COMMANDS, Preferences};

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    mut preferences: ResMut<Preferences>,
    mut awaited: ResMut<AwaitedKey>,
) {
    page.show(&mut hud, text!("help-keys"), [900.0, 560.0], |hud, ui| {
        card(ui, |ui| {
            Type::BODY.add(ui, &hud.say(text!("about-keys")), hud.palette().weak());
            ui.add_space(8.0);
            grid(ui, 270.0, [GAP, 0.0], COMMANDS, |ui, command| {
                let is_awaited = awaited.0.is_some_and(|awaited| awaited.action == command.action);
                let key = match preferences.keys_of(command.action).first() {
                    _ if is_awaited => text!("press-a-key"),
                    Some(key) => key.label(),
                    None => text!("no-key"),
                };
                if list_row(ui, None, &hud.say((command.label)()), &hud.say(key)) {
                    awaited.0 = Some(command);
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
