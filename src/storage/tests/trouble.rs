use std::fs;

use super::*;

/// Does all that a window does, and gives the notices.
fn play_an_evening(storage: &mut Storage) -> Vec<String> {
    storage.load_settings();
    storage.load_game();
    for millis in [1000, 2000] {
        storage.save_settings(&Settings { muted: true, ..Settings::default() });
        storage.begin_game();
        storage.save_game(&recording_of(&[open(2)]));
        win(storage, millis);
    }
    storage.records();
    storage.take_notices().iter().map(Text::to_string).collect()
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported_once_and_storing_goes_on_beside_it() {
    const JOURNAL: &str = "games/0000000000000001.akna";
    for (name, bytes, cause) in [
        ("settings.toml", &b"muted = true\ntheme = "[..], "Line 2"),
        ("settings.toml", b"\0\x01\x02", "not a text"),
        ("settings.toml", b"version = 2\nmuted = 'at night'", "newer"),
        ("records.txt", b"\nnonsense", "Line 2"),
        ("records.txt", b"\n1,5,0,0;", "Line 2"),
        ("records.txt", b"\n2,of another shape", "newer"),
        ("saved-game.txt", b"akna-saved-game 1 ../settings.toml", "Line 1"),
        ("saved-game.txt", b"akna-saved-game 2", "newer"),
        (JOURNAL, b"akna-game 1\nsize ?\n", "Line 2"),
        (JOURNAL, b"akna-game 2\n", "newer"),
    ] {
        let disk = Memory::default();
        disk.write("saved-game.txt", b"akna-saved-game 1 0000000000000001").unwrap();
        disk.write(name, bytes).unwrap();

        let notices = play_an_evening(&mut window(&disk));
        assert!(
            matches!(&notices[..], [one] if one.starts_with(name) && one.contains(cause)),
            "{notices:?}"
        );
        assert_eq!(disk.files()[name], bytes);
        let mut restarted = window(&disk);
        assert!(restarted.load_settings().muted && restarted.load_game().is_some());
        assert_eq!(restarted.records().len(), 2);
    }
}

#[test]
fn the_good_records_of_a_damaged_file_still_count() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let first = win(&mut storage, 1000);
    disk.append("records.txt", b"\n\xff\xfe").unwrap();
    let second = win(&mut storage, 2000);
    let third = win(&mut window(&disk), 3000);
    assert_eq!(window(&disk).records(), [first, second, third]);
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_gets_the_records_when_it_is_back() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "a file where the folder should be").unwrap();

    let mut storage = window_in(&home);
    let notices = play_an_evening(&mut storage);
    assert!(matches!(&notices[..], [one] if one.contains(home.to_str().unwrap())), "{notices:?}");
    assert_eq!(storage.records().len(), 2);

    fs::remove_file(&home).unwrap();
    assert_eq!(play_an_evening(&mut storage), [""; 0]);
    let mut restarted = window_in(&home);
    assert_eq!(restarted.records().len(), 4);
    assert!(restarted.load_game().is_some());
}

#[test]
fn play_goes_on_without_a_home_folder() {
    let notices = play_an_evening(&mut Storage::new(Box::new(Folder(None))));
    assert!(matches!(&notices[..], [one] if one.contains("AKNA_HOME")), "{notices:?}");
}
