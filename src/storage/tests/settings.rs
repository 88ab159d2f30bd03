use super::*;
use crate::field::{FirstClick, Level};
use crate::game::WinRule;
use crate::language::Language;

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
        theme: "dark".into(),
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
        },
    };
    assert_eq!(samples().load_settings(), chosen);

    let disk = Memory::default();
    for settings in [chosen, Settings::default()] {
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
    assert_eq!(muted.theme, crate::theme::Theme::DEFAULT);
}

#[test]
fn a_value_out_of_range_is_clamped() {
    let wild =
        read(b"interface_scale = 99\nlong_press_millis = -5\n[new_game]\nrows = 0\nmines = 500");
    assert_eq!((wild.interface_scale, wild.long_press_millis), (3.0, 150));
    let level = wild.new_game.level;
    assert_eq!((level.grid().to_string(), level.mines()), ("9x1".into(), 8));
    assert_eq!(read(b"interface_scale = nan\nlanguage = 'tlh'"), Settings::default());
}
