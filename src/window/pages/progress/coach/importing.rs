//! Replays from elsewhere: the offer to read a folder, how far that has come, and its bad files.

use akna_language::text;
use akna_platform::PickFolder;
use bevy_egui::egui::Ui;

use crate::coaching::Import;
use crate::shell::Hud;
use crate::ui::*;

const FILES_NAMED: usize = 10;

pub fn show_the_offer(hud: &mut Hud, ui: &mut Ui) {
    group(ui, &text!("import-heading"), |ui| {
        Type::NOTE.add(ui, &text!("import-about"));
        ui.add_space(6.0);
        if button(ui, &text!("import-choose"), Emphasis::Plain) {
            hud.commands.trigger(PickFolder);
        }
    });
}

pub fn show_the_work(ui: &mut Ui, import: &mut Import, next: usize) {
    let count = import.files.count();
    group(ui, &text!("import-is-reading", replay = next + 1, replays = count), |ui| {
        progress_bar(ui, next as f32 / count as f32);
        import.is_stopped |= button(ui, &text!("import-stop"), Emphasis::Plain);
    });
    show_what_was_left_out(ui, import);
}

pub fn show_what_was_left_out(ui: &mut Ui, import: &Import) {
    if import.is_stopped {
        let read = import.files_read();
        footnote(ui, &text!("import-was-stopped", replay = read, replays = import.files.count()));
        ui.add_space(GAP);
    }
    let files = import.left_out.len();
    if files > 0 {
        group(ui, &text!("import-left-out", files = files), |ui| {
            import.left_out.iter().take(FILES_NAMED).for_each(|cause| Type::NOTE.add(ui, cause));
            if files > FILES_NAMED {
                Type::CAPTION.add(ui, &text!("import-and-more", files = files - FILES_NAMED));
            }
        });
    }
}
