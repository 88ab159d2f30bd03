//! Rebinding the keys.

use akna_language::text;
use bevy::prelude::*;

use crate::action::Screen;
use crate::preferences::{AwaitedKey, COMMANDS, KeyCommand, Preferences};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Keys), |mut awaited: ResMut<AwaitedKey>| awaited.0 = None)
        .add_page(Screen::Keys, show);
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    mut preferences: ResMut<Preferences>,
    mut awaited: ResMut<AwaitedKey>,
    mut last_awaited: Local<Option<&'static KeyCommand>>,
) {
    if let (Some(command), None) = (std::mem::replace(&mut *last_awaited, awaited.0), awaited.0) {
        let key = preferences.main_key_of(command.action);
        hud.announce(text!("spoken-list", most = (command.label)(), last = key));
    }
    frame.show(&mut hud, text!("help-keys"), 900.0, &mut |hud, ui| {
        card(ui, |ui| {
            Type::BODY.weak().add(ui, &text!("about-keys"));
            ui.add_space(8.0);
            grid(ui, 270.0, [GAP, 0.0], COMMANDS, |ui, command| {
                let is_awaited = awaited.0.is_some_and(|awaited| awaited.action == command.action);
                let key = if is_awaited {
                    text!("press-a-key")
                } else {
                    preferences.main_key_of(command.action)
                };
                if list_row(ui, None, &(command.label)(), key.words(ui)) {
                    (awaited.0, *last_awaited) = (Some(command), Some(command));
                    hud.announce(text!("press-a-key"));
                    ui.ctx().request_repaint();
                }
            });
            ui.add_space(8.0);
            if button(ui, &text!("reset-keys"), Emphasis::Plain) {
                preferences.keys.clear();
                awaited.0 = None;
            }
        });
    });
}
