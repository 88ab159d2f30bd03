//! The rules in three pictures, and the controls.

use akna_language::{Text, text};
use akna_platform::Role;
use akna_storage::Settings;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use crate::action::Screen;
use crate::input::TouchScreen;
use crate::preferences::{COMMANDS, Preferences};
use crate::shell::{Hud, PageFrame, ShellApp, TileSheet};
use crate::ui::*;

const CELL: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Help, show);
}

fn show(mut hud: Hud, frame: PageFrame, preferences: Res<Preferences>, touch: Res<TouchScreen>) {
    let tiles = &hud.tile_sheet(CELL);
    frame.show(&mut hud, text!("help"), 820.0, &mut |_, ui| {
        let mut pointers = [
            (text!("help-mouse"), mouse_controls(&preferences)),
            (text!("help-touch"), touch_controls(&preferences)),
        ];
        if touch.in_use {
            pointers.reverse();
        }
        show_rules(ui, tiles);
        ui.add_space(GAP);
        grid(ui, 340.0, [GAP, 0.0], pointers, |ui, (title, table)| {
            group(ui, &title, |ui| show_table(ui, table));
        });
        group(ui, &text!("help-keys"), |ui| show_keys(ui, &preferences));
    });
}

fn show_rules(ui: &mut Ui, tiles: &TileSheet) {
    let rules: [(&[&str], Text); 3] = [
        (&["*..", ".2.", "..*"], text!("help-numbers")),
        (&["000", "011", "01!"], text!("help-flags")),
        (&["!__", "11_", "___"], text!("help-chords")),
    ];
    card(ui, |ui| {
        Type::HEADING.add(ui, &text!("help-goal"));
        ui.add_space(GAP);
        let least_width = if ui.available_width() >= 720.0 { 220.0 } else { ui.available_width() };
        grid(ui, least_width, [20.0, GAP], rules, |ui, (rows, words)| {
            show_rule(ui, tiles, rows, &words);
        });
    });
}

/// The words are beside the picture, or in a narrow place under it.
fn show_rule(ui: &mut Ui, tiles: &TileSheet, rows: &[&str], words: &Text) {
    let (palette, side) = (Palette::of(ui), 3.0 * CELL + 10.0);
    let add_the_words = |ui: &mut Ui| Type::BODY.add(ui, words);
    let is_beside = ui.available_width() >= 280.0;
    let room = if is_beside {
        row(ui, [side + GAP, 0.0], side, &add_the_words)[0]
    } else {
        strip(ui, side + 8.0)
    };
    let picture = Align2::LEFT_TOP.align_size_within_rect(vec2(side, side), room);
    ui.painter().rect_filled(picture, 8.0, palette.background);
    tiles.paint(ui.painter(), picture.center(), rows);
    if !is_beside {
        add_the_words(ui);
    }
}

/// Each row is a control and what it does under the current options.
type ControlTable = Vec<[Text; 2]>;

fn mouse_controls(settings: &Settings) -> ControlTable {
    let mut buttons = [text!("control-left-click"), text!("control-right-click")];
    if settings.swap_buttons {
        buttons.reverse();
    }
    let [opens, flags] = buttons;
    let chords = if settings.left_click_chords {
        text!("control-click-a-number")
    } else {
        text!("control-middle-or-both")
    };
    let (wheel, drag) = match settings.cell_size {
        Some(_) => (text!("effect-move"), text!("control-shift-drag")),
        None => (text!("effect-zoom"), text!("control-drag")),
    };
    vec![
        [opens, text!("tool-open")],
        [flags, text!("tool-flag")],
        [chords, text!("effect-chord")],
        [text!("control-wheel"), wheel],
        [drag, text!("effect-move")],
    ]
}

fn touch_controls(settings: &Settings) -> ControlTable {
    let chords = if settings.left_click_chords {
        text!("control-tap-a-number")
    } else {
        text!("control-hold-a-number")
    };
    vec![
        [text!("control-tap"), text!("tool-open")],
        [text!("control-long-press"), text!("tool-flag")],
        [chords, text!("effect-chord")],
        [text!("control-pinch"), text!("effect-zoom")],
        [text!("control-drag"), text!("effect-move")],
    ]
}

fn show_table(ui: &mut Ui, controls: ControlTable) {
    for [control, effect] in controls {
        let sides = [(Type::LABEL, control), (Type::NOTE.weak(), effect)];
        grid(ui, 80.0, [GAP, 0.0], sides, |ui, (style, words)| style.add(ui, &words));
        ui.add_space(8.0);
    }
}

fn show_keys(ui: &mut Ui, preferences: &Preferences) {
    let palette = Palette::of(ui);
    grid(ui, 240.0, [24.0, 0.0], COMMANDS, |ui, command| {
        let keys = preferences.keys_of(command.action);
        let keys = Vec::from_iter(keys.iter().map(|key| key.label().words(ui)));
        let keys_width: f32 = keys.iter().map(|key| chip_width(ui, key) + 4.0).sum();
        let label = (command.label)();
        let [_, mut room] =
            row(ui, [0.0, keys_width + 4.0], 28.0, &|ui| Type::NOTE.add(ui, &label));
        WidgetList::add_text(ui, Role::Text, &keys.join(", "), room);
        for key in keys.iter().rev() {
            room.max.x = chip(ui, room, Align2::RIGHT_CENTER, key, palette.weak()).left() - 4.0;
        }
    });
    ui.add_space(8.0);
    Type::NOTE.weak().add(ui, &text!("help-fixed-keys"));
}
