//! Your data: backups, the export, and in a page whether the browser keeps what is stored.

use akna_language::text;
use akna_platform::{PickFile, Remedy, SaveFile, StorageProtection, Store};
use akna_storage::write_csv;
use bevy::prelude::{Commands, ResMut};
use bevy_egui::egui::Ui;

use crate::action::Action;
use crate::session::ways_to_keep_data;
use crate::shell::Hud;
use crate::ui::{Emphasis, GAP, Type, button, card, grid};

pub(super) fn show(hud: &mut Hud, ui: &mut Ui, protection: StorageProtection) {
    card(ui, |ui| {
        Type::NOTE.add(ui, &text!("about-backup"));
        ui.add_space(6.0);
        let buttons: [(_, _, fn(&mut Hud)); 3] = [
            (text!("back-up"), Emphasis::Strong, |hud| hud.act(Action::BackUp)),
            (text!("restore"), Emphasis::Plain, |hud| hud.commands.trigger(PickFile)),
            (text!("records-export"), Emphasis::Plain, |hud| {
                hud.commands.run_system_cached(export)
            }),
        ];
        grid(ui, 190.0, [8.0, 2.0], buttons, |ui, (label, emphasis, press)| {
            if button(ui, &label, emphasis) {
                press(hud);
            }
        });
    });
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
    ui.add_space(GAP);
    card(ui, |ui| {
        for sentence in sentences {
            Type::NOTE.add(ui, &sentence);
            ui.add_space(6.0);
        }
        for (label, action) in ways_to_keep_data(protection) {
            if action != Action::BackUp && button(ui, &label, Emphasis::Plain) {
                hud.act(action);
            }
        }
    });
}

/// With the games that another window has recorded since the page was opened.
fn export(mut commands: Commands, mut store: ResMut<Store>) {
    let (name, bytes) = ("akna-records.csv".into(), write_csv(&store.records()).into());
    commands.trigger(SaveFile { name, bytes });
}
