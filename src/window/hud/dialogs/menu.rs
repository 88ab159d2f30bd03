//! The menu: the way to everything that has no button of its own.

use bevy_egui::egui::{Button, Ui, vec2};

use super::Hud;
use crate::language::{Text, text};
use crate::window::action::Action;
use crate::window::platform::{PICKS_FILES, PickFile};
use crate::window::preferences::keys_of;

pub(super) fn show(mut hud: Hud) {
    hud.dialog(text!("menu"), 270.0, |hud, ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, action) in [
            (text!("menu-new-game"), Action::ShowNewGame),
            (text!("menu-retry"), Action::Retry),
            (text!("menu-daily"), Action::Daily),
            (text!("menu-watch-solver"), Action::WatchSolver),
            (text!("share"), Action::ShowShare),
            (text!("records"), Action::ShowRecords),
            (text!("options"), Action::ShowOptions),
            (text!("help"), Action::ShowHelp),
        ] {
            action_entry(hud, ui, label, action);
        }
        if PICKS_FILES && entry(ui, hud.say(text!("menu-open-file")), String::new()) {
            hud.close_dialog();
            hud.commands.trigger(PickFile);
        }
        action_entry(hud, ui, text!("menu-continue"), Action::ShowContinue);
    });
}

fn action_entry(hud: &mut Hud, ui: &mut Ui, label: Text, action: Action) {
    let key = keys_of(action).next().map(|key| hud.say(key.label())).unwrap_or_default();
    if entry(ui, hud.say(label), key) {
        hud.close_dialog();
        hud.act(action);
    }
}

fn entry(ui: &mut Ui, label: String, key: String) -> bool {
    let button = Button::new(label).shortcut_text(key).frame_when_inactive(false);
    ui.add(button.min_size(vec2(ui.available_width(), 36.0))).clicked()
}
