//! The rules in a sentence, and the controls.

use bevy_egui::egui::{self, RichText, Ui};

use super::Hud;
use crate::language::{Text, text};
use crate::window::action::Action;
use crate::window::hud::widgets::section;
use crate::window::preferences::keys_of;

pub(super) fn show(mut hud: Hud) {
    hud.dialog(text!("help"), 480.0, |hud, ui| {
        ui.label(hud.say(text!("help-rules")));
        for (title, rows) in [
            (text!("help-mouse"), written_rows(hud, text!("help-mouse-table"))),
            (text!("help-keys"), key_rows(hud)),
            (text!("help-touch"), written_rows(hud, text!("help-touch-table"))),
        ] {
            section(ui, hud.say(title));
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                rows.into_iter().for_each(|row| show_row(ui, row));
            });
        }
    });
}

/// Each line of `table` is a control, a `|` and what it does.
fn written_rows(hud: &Hud, table: Text) -> Vec<(String, String)> {
    let table = hud.say(table);
    let rows = table.lines().filter_map(|line| line.split_once('|'));
    rows.map(|(control, effect)| (control.trim().into(), effect.trim().into())).collect()
}

fn key_rows(hud: &Hud) -> Vec<(String, String)> {
    use Action::*;
    let arrows =
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| Action::cursor(down, right));
    let cursor = [&arrows[..], &[Action::CURSOR_TO_THE_START, Action::CURSOR_TO_THE_END]].concat();
    let rows: [(&[Action], Text); 9] = [
        (&cursor, text!("help-keys-cursor")),
        (&[OpenAtCursor, MarkAtCursor], text!("help-keys-cells")),
        (&[NewGame, ShowNewGame, Retry], text!("help-keys-games")),
        (&[ShowContinue, ShowRecords], text!("help-keys-lists")),
        (&[Hint, Odds, Undo], text!("help-keys-advice")),
        (&[SwitchMode, Pause, Mute], text!("help-keys-switches")),
        (&[WatchSolver, WatchReplay, Speed], text!("help-keys-watching")),
        (&[ZoomIn, ZoomOut, Fit], text!("help-keys-zoom")),
        (&[Escape], text!("help-keys-menu")),
    ];
    let keys_for = |&action: &Action| {
        keys_of(action).map(|key| hud.say(key.label())).collect::<Vec<_>>().join(" / ")
    };
    let row = |(actions, effect): (&[Action], Text)| {
        (actions.iter().map(keys_for).collect::<Vec<_>>().join(", "), hud.say(effect))
    };
    rows.map(row).into()
}

fn show_row(ui: &mut Ui, (control, effect): (String, String)) {
    ui.columns_const(|[left, right]| {
        let plain = egui::Layout::top_down(egui::Align::Min);
        left.with_layout(plain, |ui| ui.label(RichText::new(control).size(13.0)));
        right.with_layout(plain, |ui| ui.label(RichText::new(effect).size(13.0).weak()));
    });
}
