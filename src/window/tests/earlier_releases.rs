//! `tests/samples/release-1/home` was written by the window of release 1, and must open for ever.

use std::fs;
use std::path::Path;

use akna_platform::FetchReplay;

use super::*;

fn copy(from: &Path, to: &Path) {
    if !from.is_dir() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn all_that_release_1_stored_opens() {
    let home = Home::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/release-1/home");
    copy(&sample, home.folder.path());
    let mut player = home.start(default());
    assert!(player.preferences().muted && !player.is_assisted());
    assert_eq!(
        (player.title().to_owned(), player.timer()),
        ("Akna · 19 left · turn 2".into(), 2001)
    );
    assert!(player.shows(at(1, 1), Tile::Flag));

    let records = player.records();
    assert_eq!(records.len(), 2);
    for (record, title) in records.iter().zip(["Akna · won", "Akna · lost"]) {
        player.trigger(FetchReplay(record.replay_name().unwrap()));
        player.settle();
        assert_eq!(player.title(), title);
    }
    assert_eq!(player.notices(), [""; 0]);

    let set_aside = player.store().games_set_aside();
    let titles = set_aside.iter().map(|game| {
        player.switch(Switch::Continue(game.id()));
        player.title().to_owned()
    });
    assert_eq!(Vec::from_iter(titles), ["Akna · 319 left · turn 2", "Akna · 24 left · turn 5"]);

    player.letter("p");
    player.open(5, 2);
    player.crash_and_restart();
    assert_eq!(
        (player.title().to_owned(), player.records()),
        ("Akna · 12 left · turn 6".into(), records)
    );
}
