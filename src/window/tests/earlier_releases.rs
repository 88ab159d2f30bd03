//! What the windows of releases 1 and 2 wrote into `tests/samples/`, which must open for ever.

use std::fs;
use std::path::{Path, PathBuf};

use akna_storage::{Folder, write_csv};
use akna_teaching::LossCause;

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

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples").join(name)
}

fn start_on_a_copy_of(name: &str) -> Player {
    let home = Home::new();
    copy(&sample(name), home.folder.path());
    home.start(default())
}

#[test]
fn all_that_release_1_stored_opens() {
    let mut player = start_on_a_copy_of("release-1/home");
    assert!(player.preferences().muted && !player.is_assisted());
    assert_eq!(
        (player.title().to_owned(), player.timer()),
        ("Akna · 19 left · turn 2".into(), 2001)
    );
    assert!(player.shows(at(1, 1), Tile::Flag));

    let records = player.records();
    assert_eq!(records.len(), 2);
    for (record, title) in records.iter().zip(["Akna · won", "Akna · lost"]) {
        player.open_the_replay_of(*record);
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

/// All that both a home of release 2 and its backup hold.
fn assert_has_release_2s_data(player: &mut Player) {
    let records = player.records();
    assert_eq!(write_csv(&records), fs::read(sample("release-2/home.csv")).unwrap());
    let causes = Vec::from_iter(records.iter().map(|record| record.cause));
    assert_eq!(causes, [&[None][..], &[Some(LossCause::Mistake); 3]].concat());
    for (record, title) in records.iter().zip(["won", "lost", "lost", "lost"]) {
        player.open_the_replay_of(*record);
        player.settle();
        assert_eq!(player.title(), format!("Akna · {title}"));
    }
    assert!(player.preferences().muted);
    assert_eq!(player.store().progress().due(u32::MAX).len(), 3);

    let games = player.store().games_set_aside();
    let mut sizes =
        Vec::from_iter(games.iter().map(|game| game.recording.setup.grid().to_string()));
    sizes.sort();
    assert_eq!(sizes, ["12x12", "7x7"]);
    let seen = games.iter().find(|game| game.recording.setup.known).unwrap();
    let mut other_window = Store::on(Folder(Some(player.home.folder.path().into())));
    assert!(other_window.was_seen_elsewhere(seen.recording.setup.layout().unwrap()));

    let files =
        player.home.folder.path().read_dir().unwrap().flatten().map(|file| file.file_name());
    let of_records = files.filter(|name| name.to_string_lossy().starts_with("records"));
    assert_eq!(Vec::from_iter(of_records), ["records.txt"]);
}

#[test]
fn all_that_release_2_stored_opens() {
    let mut player = start_on_a_copy_of("release-2/home");
    assert_eq!(player.title(), "Akna · 114 left · turn 1");
    assert_eq!(player.store().load_view().zoom.map(|zoom| zoom.board), Some([12, 12]));
    assert!(player.store().last_given_up().is_some());
    assert_eq!(player.notices(), [""; 0]);
    assert_has_release_2s_data(&mut player);
}

#[test]
fn a_backup_of_release_2_is_restored_whole() {
    let mut player = Player::on(EXAMPLE);
    let bytes = fs::read(sample("release-2/home.akna-backup")).unwrap();
    player.app.world_mut().write_message(Arrival::File { name: "backup".into(), bytes });
    player.settle();
    assert!(player.says("New records: 4. Unfinished games: 2. Records stored now: 4."));
    assert_has_release_2s_data(&mut player);
}
