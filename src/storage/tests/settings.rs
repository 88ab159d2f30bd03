use akna_field::{FirstClick, Level};
use akna_game::WinRule;
use akna_language::Language;
use akna_solver::{Grade, Guesses};

use super::*;

fn read(file: &[u8]) -> Settings {
    let disk = Memory::default();
    disk.write("settings.toml", file).unwrap();
    let mut storage = window(&disk);
    let settings = storage.load_settings();
    assert_eq!(storage.take_notices(), []);
    settings
}

#[test]
fn the_sample_opens_and_settings_survive_a_restart() {
    let chosen = Settings {
        theme: Some("dark".into()),
        language: Some(Language::Hungarian),
        muted: true,
        question_marks: true,
        open_on_press: true,
        swap_buttons: true,
        left_click_chords: false,
        reduced_motion: true,
        interface_scale: 1.5,
        long_press_millis: 500,
        new_game: Choice {
            level: Level::EXPERT,
            first_click: FirstClick::Safe,
            win: WinRule::Either,
            no_guess: true,
            ..Choice::default()
        },
        ..Settings::default()
    };
    assert_eq!(samples().load_settings(), chosen);

    let disk = Memory::default();
    let keys = [("hint".into(), "Ctrl+G".into())].into();
    let more = Settings { cell_size: Some(24), auto_flag: true, keys, ..chosen.clone() };
    let [graded, fair] = [
        Choice { grade: Some(Grade::Evil), ..chosen.new_game },
        Choice { guesses: Guesses::Strict, ..Choice::default() },
    ]
    .map(|new_game| Settings { new_game, ..Settings::default() });
    for settings in [chosen, more, graded, fair, Settings::default()] {
        window(&disk).save_settings(&settings);
        assert_eq!(window(&disk).load_settings(), settings);
    }
}

#[test]
fn a_missing_key_has_its_default_whichever_editor_saved_the_file() {
    let muted = Settings { muted: true, ..Settings::default() };
    let typed = "\u{feff}# Shh\r\nmuted = true\r\n[new_game]\r\n";
    assert_eq!(read(typed.as_bytes()), muted);
    assert_eq!(read(&typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), muted);
}

#[test]
fn a_value_out_of_range_is_clamped() {
    let wild =
        read(b"interface_scale = 99\nlong_press_millis = -5\n[new_game]\nrows = 0\nmines = 500");
    assert_eq!((wild.interface_scale, wild.long_press_millis), (3.0, 150));
    assert_eq!(read(b"cell_size = -1").cell_size, Some(8));
    let level = wild.new_game.level;
    assert_eq!((level.grid().to_string(), level.mines()), ("9x1".into(), 8));
    assert_eq!(read(b"interface_scale = nan\nlanguage = 'tlh'"), Settings::default());
}

#[test]
fn the_view_survives_a_restart_without_a_zoom_that_is_none() {
    let disk = Memory::default();
    let zoom = StoredZoom { board: [30, 16], cell: 41.5, focus: [3.0, 4.25] };
    let view = LastView { window: Some([800, 600]), flagging: true, zoom: Some(zoom) };
    window(&disk).save_view(&view);
    assert_eq!(window(&disk).load_view(), view);
    for cell in [0.0, f32::NAN, f32::INFINITY] {
        window(&disk).save_view(&LastView { zoom: Some(StoredZoom { cell, ..zoom }), ..view });
        assert_eq!(window(&disk).load_view(), LastView { zoom: None, ..view });
    }
}
