//! The rules in three pictures, and the controls.

use akna_language::{Text, text};
use akna_storage::Settings;
use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{Hud, Page};
use crate::hud::pictures::TileSheet;
use crate::hud::typography::Type;
use crate::hud::widgets::{GAP, card, chip, chip_width, grid, group, strip};
use crate::input::TouchScreen;
use crate::preferences::{COMMANDS, Preferences};

const CELL: f32 = 32.0;

/// With the theme's revision and the pixels for each point that it was made for.
type CachedSheet = Option<((u32, f32), TileSheet)>;

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    preferences: Res<Preferences>,
    touch: Res<TouchScreen>,
    mut sheet: Local<CachedSheet>,
) {
    let context = hud.context();
    let made_for = (hud.active.revision, context.pixels_per_point());
    sheet.take_if(|(old, _)| *old != made_for);
    let (_, tiles) =
        sheet.get_or_insert_with(|| (made_for, TileSheet::new(&context, &hud.active.theme, CELL)));
    page.show(&mut hud, text!("help"), [820.0, 820.0], |hud, ui| {
        let mut pointers = [
            (text!("help-mouse"), mouse_controls(&preferences)),
            (text!("help-touch"), touch_controls(&preferences)),
        ];
        if touch.in_use {
            pointers.reverse();
        }
        show_rules(hud, ui, tiles);
        ui.add_space(GAP);
        grid(ui, 340.0, [GAP, 0.0], pointers, |ui, (title, table)| {
            group(ui, &hud.say(title), |ui| show_table(hud, ui, table));
        });
        group(ui, &hud.say(text!("help-keys")), |ui| show_keys(hud, ui, &preferences));
    });
}

fn show_rules(hud: &Hud, ui: &mut Ui, tiles: &TileSheet) {
    let rules: [(&[&str], Text); 3] = [
        (&["*..", ".2.", "..*"], text!("help-numbers")),
        (&["000", "011", "01!"], text!("help-flags")),
        (&["!__", "11_", "___"], text!("help-chords")),
    ];
    card(ui, |ui| {
        Type::HEADING.add(ui, &hud.say(text!("help-goal")), hud.palette().text);
        ui.add_space(GAP);
        let least_width = if ui.available_width() >= 720.0 { 220.0 } else { ui.available_width() };
        grid(ui, least_width, [20.0, GAP], rules, |ui, (rows, words)| {
            show_rule(hud, ui, tiles, rows, &hud.say(words));
        });
    });
}

/// The words are beside the picture, or in a narrow place under it.
fn show_rule(hud: &Hud, ui: &mut Ui, tiles: &TileSheet, rows: &[&str], words: &str) {
    let (palette, side) = (hud.palette(), 3.0 * CELL + 10.0);
    let is_beside = ui.available_width() >= 280.0;
    let indent = if is_beside { side + GAP } else { 0.0 };
    let words = Type::BODY.paragraph(ui, words, ui.available_width() - indent, palette.text);
    let rect =
        strip(ui, if is_beside { side.max(words.size().y) } else { side + 8.0 + words.size().y });
    let picture = Align2::LEFT_TOP.align_size_within_rect(vec2(side, side), rect);
    ui.painter().rect_filled(picture, 8.0, palette.background);
    tiles.paint(ui.painter(), picture.center(), rows);
    let align = if is_beside { Align2::LEFT_CENTER } else { Align2::LEFT_BOTTOM };
    let place = align.align_size_within_rect(words.size(), rect.with_min_x(rect.left() + indent));
    ui.painter().galley(place.min, words, palette.text);
}

/// Each is a control and what it does, as the options have it.
type Controls = Vec<[Text; 2]>;

fn mouse_controls(settings: &Settings) -> Controls {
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
    vec![
        [opens, text!("tool-open")],
        [flags, text!("tool-flag")],
        [chords, text!("effect-chord")],
        [
            text!("control-wheel"),
            if settings.cell_size.is_some() { text!("effect-move") } else { text!("effect-zoom") },
        ],
        [text!("control-drag"), text!("effect-move")],
    ]
}

fn touch_controls(settings: &Settings) -> Controls {
    let chords = if settings.left_click_chords {
        text!("control-tap-a-number")
    } else {
        text!("control-hold-a-number")
    };
    let mut controls = vec![
        [text!("control-tap"), text!("tool-open")],
        [text!("control-long-press"), text!("tool-flag")],
        [chords, text!("effect-chord")],
    ];
    controls.extend(
        settings.cell_size.is_none().then(|| [text!("control-pinch"), text!("effect-zoom")]),
    );
    controls.push([text!("control-drag"), text!("effect-move")]);
    controls
}

fn show_table(hud: &Hud, ui: &mut Ui, controls: Controls) {
    let palette = hud.palette();
    for [control, effect] in controls {
        let sides = [(Type::LABEL, control, palette.text), (Type::NOTE, effect, palette.weak())];
        grid(ui, 80.0, [GAP, 0.0], sides, |ui, (style, words, ink)| {
            _ = style.add(ui, &hud.say(words), ink)
        });
        ui.add_space(8.0);
    }
}

fn show_keys(hud: &Hud, ui: &mut Ui, preferences: &Preferences) {
    let palette = hud.palette();
    grid(ui, 240.0, [24.0, 0.0], COMMANDS, |ui, command| {
        let keys = Vec::from_iter(
            preferences.keys_of(command.action).iter().map(|key| hud.say(key.label())),
        );
        let keys_width: f32 = keys.iter().map(|key| chip_width(ui, key) + 4.0).sum();
        let width = ui.available_width() - keys_width - 4.0;
        let label = Type::NOTE.paragraph(ui, &hud.say((command.label)()), width, palette.text);
        let mut row = strip(ui, label.size().y.max(22.0) + 6.0);
        ui.painter().galley(
            row.left_center() - vec2(0.0, label.size().y / 2.0),
            label,
            palette.text,
        );
        for key in keys.iter().rev() {
            row.max.x = chip(ui, row, Align2::RIGHT_CENTER, key, palette.weak()).left() - 4.0;
        }
    });
    ui.add_space(8.0);
    Type::NOTE.add(ui, &hud.say(text!("help-fixed-keys")), palette.weak());
}
