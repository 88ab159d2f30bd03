use std::fs;

use super::*;

/// Does all that a window does, and gives the notices.
fn play_an_evening(storage: &mut Storage) -> Vec<String> {
    storage.load_settings();
    resume(storage);
    for millis in [1000, 2000] {
        storage.save_settings(&Settings { muted: true, ..Settings::default() });
        begin(storage, &recording_of(&[open(2)]));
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
        ("settings.toml", "# Shh\n".repeat(20_000).as_bytes(), "64 kB"),
        ("settings.toml", b"version = 2\nmuted = 'at night'", "newer"),
        ("records.txt", b"\nnonsense", "Line 2"),
        ("records.txt", b"\n1,5,0,0;", "Line 2"),
        ("records.txt", b"\n3,of another shape", "newer"),
        ("saved-game.txt", b"akna-saved-game 1 ../settings.toml", "Line 1"),
        ("saved-game.txt", b"akna-saved-game 2", "newer"),
        (JOURNAL, b"akna-game 1\nsize ?\n", "Line 2"),
        (JOURNAL, b"akna-game 3\n", "newer"),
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
        assert!(restarted.load_settings().muted && restarted.last_game().is_some());
        assert_eq!(restarted.records().len(), 2);
        // Only the settings are there for the player to mend.
        assert_eq!(restarted.take_notices().len(), usize::from(name == "settings.toml"), "{name}");
    }
}

#[test]
fn a_file_that_a_power_cut_left_blank_loses_no_game_and_gets_no_notice() {
    for name in ["saved-game.txt", "settings.toml", "records.txt"] {
        for blank in [&b""[..], &[0; 40]] {
            let disk = Memory::default();
            let recording = recording_of(&[open(2)]);
            begin(&mut window(&disk), &recording);
            disk.write(name, blank).unwrap();

            assert_eq!(resume(&mut window(&disk)), Some(recording));
            assert_eq!(play_an_evening(&mut window(&disk)), [""; 0]);
            assert_eq!(window(&disk).records().len(), 2);
            assert!(!disk.files().keys().any(|name| name.contains("-2.")));
        }
    }
}

#[test]
fn the_stand_in_for_a_blank_file_stays_in_charge() {
    let disk = Memory::default();
    disk.write("settings.toml", &[0; 40]).unwrap();
    disk.write("settings-2.toml", b"muted = true").unwrap();
    assert!(window(&disk).load_settings().muted);
}

#[test]
fn a_game_that_the_disk_refuses_can_still_be_continued() {
    let mut storage = Storage::new(Box::new(Folder(None)));
    let recording = recording_of(&[open(2)]);
    let id = begin(&mut storage, &recording);
    storage.set_aside(recording.clone());
    begin(&mut storage, &recording_of(&[]));
    assert_eq!(storage.games_set_aside().len(), 1);
    assert_eq!(storage.find_game(id).unwrap().recording, recording);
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
    assert!(restarted.last_game().is_some());
}

#[test]
fn play_goes_on_without_a_home_folder() {
    let notices = play_an_evening(&mut Storage::new(Box::new(Folder(None))));
    assert!(matches!(&notices[..], [one] if one.contains("AKNA_HOME")), "{notices:?}");
}
