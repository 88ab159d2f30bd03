use std::io::Write;

use akna_learning::{DiaryEntry, Score};
use akna_solver::Progress;
use akna_teaching::{Family, LossCause};
use flate2::write::GzEncoder;

use super::fragile_disk::FragileDisk;
use super::*;
use crate::backup::{Backup, Restore, RestoreStep, Restored};

fn back_up(storage: &mut Storage) -> Vec<u8> {
    let mut backup = Backup::of(storage);
    loop {
        if let Progress::Done(packed) = backup.advance(storage).unwrap() {
            return packed.bytes;
        }
    }
}

fn restore(storage: &mut Storage, bytes: &[u8]) -> Result<Restored, &'static str> {
    let mut restore = Restore::of(bytes.into()).map_err(|cause| cause.id())?;
    loop {
        let step = restore.advance(storage).map_err(|cause| cause.id())?;
        if let Progress::Done(RestoreStep::ReadBack(restored)) = step {
            return Ok(restored);
        }
    }
}

/// An archive that Akna did not make. The names are taken as they are.
fn archive_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(content.len() as u64);
        header.set_cksum();
        archive.append(&header, content.as_bytes()).unwrap();
    }
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&archive.into_inner().unwrap()).unwrap();
    packed.finish().unwrap()
}

fn a_players_disk() -> Memory {
    let disk = Memory::default();
    let mut storage = window(&disk);
    win(&mut storage, 1000);
    finish(&mut storage, &[open(2), open(1)], 2000);
    storage.note_loss(storage.game_id(), LossCause::BadLuck);
    for _ in 0..2 {
        let (family, score) = (Family::ALL[0], Score::Slow);
        storage.add_to_the_diary(DiaryEntry::Puzzle { family, score, change: 1 });
    }
    storage.note_replay(&read_layout(b"*.").unwrap());
    begin(&mut storage, &recording_of(&[open(2)]));
    disk
}

#[test]
fn a_restore_brings_everything_and_a_second_one_nothing() {
    let (old, new) = (a_players_disk(), Memory::default());
    let bytes = back_up(&mut window(&old));
    old.files().remove("saved-game.txt");
    for (records, games) in [(2, 1), (0, 0)] {
        assert_eq!(restore(&mut window(&new), &bytes), Ok(Restored { records, games }));
        assert_eq!(*new.files(), *old.files());
    }
    assert_eq!(window(&new).records()[1].cause, Some(LossCause::BadLuck));
}

#[test]
fn a_restore_that_the_storage_has_not_kept_in_full_says_so_and_can_be_repeated() {
    let old = a_players_disk();
    window(&old).save_settings(&Settings { muted: true, ..Settings::default() });
    let bytes = back_up(&mut window(&old));
    old.files().remove("saved-game.txt");
    for forgotten in ["records", "learning", "seen", "settings", "replays", "games"] {
        let disk = FragileDisk::default();
        disk.state().forgets = Some(forgotten);
        assert_eq!(restore(&mut disk.window(), &bytes), Err("backup-is-not-stored"), "{forgotten}");
        disk.state().forgets = None;
        restore(&mut disk.window(), &bytes).unwrap();
        disk.cut_the_power();
        assert_eq!(*disk.memory.files(), *old.files());
    }
}

#[test]
fn a_window_whose_data_were_deleted_under_it_restores_them_all() {
    let disk = a_players_disk();
    let mut storage = window(&disk);
    storage.save_settings(&Settings { muted: true, ..Settings::default() });
    storage.progress();
    let bytes = back_up(&mut storage);
    disk.files().remove("saved-game.txt");
    let before = std::mem::take(&mut *disk.files());
    assert_eq!(restore(&mut storage, &bytes), Ok(Restored { records: 2, games: 1 }));
    assert_eq!(*disk.files(), before);
}

#[test]
fn a_backup_from_the_middle_of_a_migration_doubles_no_record_and_loses_no_repeated_puzzle() {
    let (record, puzzle) =
        ("\n2,200,9,9,10,2,0,1,0,0,800,25,5,3,0,0,,8,4,0,0;", "\n1,puzzle,1-2,1,1;");
    let bytes = archive_of(&[
        ("akna-backup-version", "1"),
        ("records-v2.txt", record),
        ("records.txt", record),
        ("learning.txt", puzzle),
        ("learning-2.txt", puzzle),
    ]);
    let mut storage = window(&Memory::default());
    for _ in 0..2 {
        restore(&mut storage, &bytes).unwrap();
        assert_eq!((storage.records().len(), storage.progress().ability().rating()), (1, 802));
    }
}

#[test]
fn a_backup_saves_the_records_that_the_disk_has_refused() {
    let mut storage = Storage::new(Box::new(Folder(None)));
    let record = win(&mut storage, 1000);
    let mut elsewhere = window(&Memory::default());
    restore(&mut elsewhere, &back_up(&mut storage)).unwrap();
    assert_eq!(elsewhere.records(), [record]);
}

#[test]
fn where_nothing_is_stored_no_backup_is_made() {
    let mut storage = window(&Memory::default());
    let mut backup = Backup::of(&mut storage);
    let ending = (0..)
        .map(|_| backup.advance(&storage))
        .find(|step| !matches!(step, Ok(Progress::Working(_))));
    assert_eq!(ending.and_then(Result::err).map(|cause| cause.id()), Some("nothing-to-back-up"));
}

#[test]
fn moving_to_and_fro_loses_nothing_and_doubles_nothing() {
    let (here, there) = (a_players_disk(), Memory::default());
    restore(&mut window(&there), &back_up(&mut window(&here))).unwrap();
    // The same unfinished game is ended in both places, and each has a game of its own.
    for (disk, millis) in [(&here, 3000), (&there, 4000)] {
        let mut storage = window(disk);
        let mut game = Game::new(resume(&mut storage).unwrap());
        game.play(open(3));
        let mut record = Record::of_board(&game.board());
        record.measures.millis = millis;
        storage.record_game(record, game.board().recording());
        storage.clear_game(game.board().recording());
        win(&mut storage, millis + 1);
    }
    for (from, to) in [(&here, &there), (&there, &here), (&here, &there)] {
        restore(&mut window(to), &back_up(&mut window(from))).unwrap();
        assert_eq!(window(to).records().len(), 5);
        assert_eq!(to.files()["learning.txt"].split(|&byte| byte == b';').count(), 3);
    }
}

#[test]
fn an_unfinished_game_is_replaced_only_by_one_that_goes_on_from_it() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let flag = Move::Flag(Position::new(0, 0));
    begin(&mut storage, &recording_of(&[open(2)]));
    let earlier = back_up(&mut storage);
    storage.save_game(&recording_of(&[open(2), flag]));
    let later = back_up(&mut storage);

    let mut elsewhere = window(&Memory::default());
    for (bytes, moves) in [(&earlier, 1), (&later, 2), (&earlier, 2)] {
        restore(&mut elsewhere, bytes).unwrap();
        assert_eq!(elsewhere.games_set_aside()[0].recording.moves().count(), moves);
    }
    win(&mut storage, 1);
    let mut ended = window(&disk);
    let game = resume(&mut ended).unwrap();
    ended.record_game(Record::of_board(&Game::new(game.clone()).board()), &game);
    ended.clear_game(&game);
    assert_eq!(restore(&mut ended, &later).unwrap().games, 0);
}

#[test]
fn what_release_1_stored_comes_through_whole() {
    let mut new = window(&Memory::default());
    restore(&mut new, &back_up(&mut samples())).unwrap();
    assert_eq!(new.records(), samples().records());
    assert_eq!(new.load_settings(), samples().load_settings());
}

#[test]
fn a_backups_settings_count_where_none_was_changed() {
    let theirs =
        Settings { muted: true, player: "Ági".into(), cell_size: Some(20), ..Settings::default() };
    let ours = Settings { cell_size: Some(30), hide_timer: true, ..Settings::default() };
    assert_eq!(
        ours.merged_with(&theirs),
        Settings { muted: true, player: "Ági".into(), ..ours.clone() }
    );
}

#[test]
fn a_backup_that_is_cut_off_or_damaged_anywhere_changes_nothing() {
    let bytes = back_up(&mut window(&a_players_disk()));
    let outcome = |bytes: &[u8]| {
        let disk = Memory::default();
        (restore(&mut window(&disk), bytes).is_ok(), disk.files().clone())
    };
    let (whole, refused) = (outcome(&bytes), (false, Default::default()));
    for place in 0..bytes.len() {
        assert_eq!(outcome(&bytes[..place]), refused, "{place}");
        let mut damaged = bytes.clone();
        damaged[place] ^= 0xff;
        // Some bytes of gzip mean nothing, or the same either way.
        assert!([&refused, &whole].contains(&&outcome(&damaged)), "{place}");
    }
}

#[test]
fn what_is_no_backup_of_this_release_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (b"".to_vec(), "not-a-backup"),
        (archive_of(&[("records.txt", "")]), "not-a-backup"),
        (archive_of(&[("akna-backup-version", "2\n")]), "from-a-newer-release"),
    ] {
        assert_eq!(restore(&mut window(&Memory::default()), &bytes), Err(cause));
    }
}

#[test]
fn themes_come_along_and_no_name_leads_anywhere_else() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "../a",
        "themes/../../a",
        "themes/../a",
        "replays/a.akna",
        "games/a.akna",
        "a",
        "themes/mine/flag.png",
    ];
    let files =
        Vec::from_iter([("akna-backup-version", "1")].into_iter().chain(names.map(|it| (it, "x"))));
    let (first, second) = (folder.path().join("first"), folder.path().join("second"));
    restore(&mut window_in(&first), &archive_of(&files)).unwrap();
    restore(&mut window_in(&second), &back_up(&mut window_in(&first))).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    for home in [first, second] {
        assert_eq!(home.read_dir().unwrap().count(), 1);
        assert_eq!(std::fs::read(home.join("themes/mine/flag.png")).unwrap(), b"x");
    }
}

#[test]
fn tasks_races_and_a_race_under_way_come_back_once_and_a_first_try_here_stands() {
    use akna_contests::{GolfResult, LocalDay, TaskEntry, TaskEvent};
    use akna_formats::challenge::Challenge;

    let golf = |day, clicks| TaskEntry {
        day,
        played_on: LocalDay { day: 7, zone_minutes: -480 },
        event: TaskEvent::Golf(GolfResult { clicks, par: 12 }),
    };
    let game = |moves: &[Move]| Challenge::of(&recording_of(moves), &Default::default()).unwrap();
    let mut old = window(&Memory::default());
    for entry in [golf(Some(6), 12), golf(Some(7), 12), golf(None, 12), golf(None, 12)] {
        old.note_task(entry);
    }
    old.note_rivals_race(&game(&[open(2), open(1)]).signed("Ann, the 2nd;")).unwrap();
    old.note_own_race(&game(&[open(2), open(3)])).unwrap();
    let (mut file, begun) = (old.open_race(5).0, recording_of(&[open(2)]));
    old.save_race(&mut file, &begun);

    let (bytes, disk) = (back_up(&mut old), Memory::default());
    window(&disk).note_task(golf(Some(7), 15));
    (0..2).for_each(|_| _ = restore(&mut window(&disk), &bytes).unwrap());
    let mut new = window(&disk);
    let tasks = new.all_tasks();
    assert_eq!([6, 7].map(|day| tasks.on(day).golf.unwrap().clicks), [12, 15]);
    assert_eq!(
        (tasks.endless.holes, tasks.on(6).is_late(akna_contests::DailyTask::Golf, 6)),
        (2, true)
    );
    let scores =
        Vec::from_iter(new.races().rivals().iter().map(|it| (it.name.to_owned(), it.score())));
    assert_eq!(scores, [("Ann, the 2nd;".into(), [1, 0])]);
    assert_eq!((new.races_under_way(), new.open_race(5).1), (vec![5], Some(begun)));
}
