//! What a page says of the browser's storage, and the buttons that keep it safe.

use akna_language::text;
use akna_platform::{ProtectStorage, Remedy, StorageProtection};
use bevy_egui::egui::Ui;

use super::Hud;
use super::typography::Type;
use super::widgets::{Emphasis, button, grid, group};
use crate::action::Action;

/// A group of the options. A desktop has none.
pub fn show_group(hud: &mut Hud, ui: &mut Ui, protection: StorageProtection) {
    let sentences = match protection {
        StorageProtection::NotNeeded => return,
        StorageProtection::Protected => vec![text!("storage-is-protected")],
        StorageProtection::AtRisk(remedy) => {
            let advice = match remedy {
                Remedy::AskAgain => text!("storage-ask-again"),
                Remedy::Install => text!("storage-install"),
                Remedy::AddToHomeScreen => text!("storage-home-screen"),
            };
            vec![text!("storage-is-at-risk"), advice]
        }
    };
    group(ui, &hud.say(text!("records-data")), |ui| {
        for sentence in sentences {
            Type::NOTE.add(ui, &hud.say(sentence), hud.palette().text);
            ui.add_space(6.0);
        }
        show_buttons(hud, ui, protection);
    });
}

pub fn show_buttons(hud: &mut Hud, ui: &mut Ui, protection: StorageProtection) {
    let protect = match protection {
        StorageProtection::AtRisk(Remedy::AskAgain) => Some(text!("keep-my-data")),
        StorageProtection::AtRisk(Remedy::Install) => Some(text!("install")),
        StorageProtection::AtRisk(Remedy::AddToHomeScreen) => None,
        StorageProtection::NotNeeded | StorageProtection::Protected => None,
    };
    // `None` protects the storage.
    let back_up = (text!("back-up-short"), Some(Action::BackUp));
    let buttons = [back_up].into_iter().chain(protect.map(|label| (label, None)));
    grid(ui, 140.0, [8.0, 2.0], buttons, |ui, (label, action)| {
        if button(ui, &hud.say(label), Emphasis::Plain) {
            match action {
                Some(action) => hud.act(action),
                None => hud.commands.trigger(ProtectStorage),
            }
        }
    });
}
