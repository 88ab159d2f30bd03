//! The rules in a sentence, and the controls.

use bevy_egui::egui::{self, RichText};

use super::Hud;
use crate::language::text;
use crate::window::hud::widgets::section;

pub(super) fn show(mut hud: Hud) {
    hud.dialog(text!("help"), 480.0, |hud, ui| {
        ui.label(hud.say(text!("help-rules")));
        // Each line of these texts is a control, a `|` and what it does.
        for (title, table) in [
            (text!("help-mouse"), text!("help-mouse-table")),
            (text!("help-keys"), text!("help-keys-table")),
            (text!("help-touch"), text!("help-touch-table")),
        ] {
            section(ui, hud.say(title));
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (control, effect) in
                    hud.say(table).lines().filter_map(|line| line.split_once('|'))
                {
                    ui.columns_const(|[left, right]| {
                        let plain = egui::Layout::top_down(egui::Align::Min);
                        left.with_layout(plain, |ui| {
                            ui.label(RichText::new(control.trim()).size(13.0))
                        });
                        right.with_layout(plain, |ui| {
                            ui.label(RichText::new(effect.trim()).size(13.0).weak())
                        });
                    });
                }
            });
        }
    });
}
