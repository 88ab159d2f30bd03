//! The menu: the way to everything that has no button of its own.

use bevy::prelude::NonSend;
use bevy_egui::egui::{Button, Ui, vec2};

use super::{Dialog, Hud};
use crate::language::text;
use crate::window::action::Action;
use crate::window::platform::Host;

pub(super) fn show(mut hud: Hud, host: NonSend<Host>) {
    let entries = [
        (text!("menu-new-game"), "N", Action::Show(Dialog::NewGame)),
        (text!("menu-retry"), "R", Action::Retry),
        (text!("menu-daily"), "", Action::Daily),
        (text!("menu-watch-solver"), "W", Action::WatchSolver),
        (text!("share"), "", Action::Show(Dialog::Share)),
        (text!("records"), "B", Action::Show(Dialog::Records)),
        (text!("options"), "", Action::Show(Dialog::Options)),
        (text!("help"), "F1", Action::Show(Dialog::Help)),
    ];
    hud.dialog(text!("menu"), 270.0, |hud, ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, key, action) in entries {
            if entry(ui, hud.say(label), key) {
                hud.close_dialog();
                hud.commands.trigger(action);
            }
        }
        if Host::PICKS_FILES && entry(ui, hud.say(text!("menu-open-file")), "") {
            hud.close_dialog();
            host.pick_file();
        }
    });
}

fn entry(ui: &mut Ui, label: String, key: &str) -> bool {
    let button = Button::new(label).shortcut_text(key).frame_when_inactive(false);
    ui.add(button.min_size(vec2(ui.available_width(), 36.0))).clicked()
}
