//! From the three files of records that release 2 kept to one.

use std::fs;
use std::sync::Barrier;
use std::thread;

use akna_teaching::LossCause;

use super::fragile_disk::FragileDisk;
use super::*;

/// The last two records are two games that ended alike in one second, and have no replay.
const RELEASE_2: [(&str, &str); 4] = [
    ("records.txt", "\n1,100,9,9,10,2,0,0,0,0,900,25,5,3,1,0,,7;\n1,400,9,9,"),
    ("records-notes.txt", "\n1,7,no-flags;\n1,7,luck;\n1,8,mistake;"),
    ("records-v2.txt", "\n2,200,9,9,10,2,0,1,0,0,800,25,5,3,0,0,,8,4,0,0;"),
    (
        "records-v2-2.txt",
        "\n2,300,3,3,0,2,0,0,0,1,0,1,1,1,0,0,,,0,1,0;\n2,300,3,3,0,2,0,0,0,1,0,1,1,1,0,0,,,0,1,0;",
    ),
];

fn release_2_disk() -> FragileDisk {
    let disk = FragileDisk::default();
    disk.memory.files().extend(RELEASE_2.map(|(name, lines)| (name.into(), lines.into())));
    disk
}

#[track_caller]
fn assert_whole(storage: &mut Storage) {
    let records = storage.records();
    let summary = records.iter().map(|it| (it.date.as_second(), it.cause, it.has_flagged));
    assert_eq!(
        Vec::from_iter(summary),
        [
            (100, Some(LossCause::BadLuck), false),
            (200, Some(LossCause::Mistake), false),
            (300, None, false),
            (300, None, false),
        ]
    );
}

#[track_caller]
fn assert_that_the_next_start_finishes(disk: &FragileDisk) {
    disk.state().steps_left = None;
    let mut storage = disk.window();
    assert_whole(&mut storage);
    storage.migrate_records();
    assert_eq!(storage.take_notices(), []);
    disk.cut_the_power();
    assert_whole(&mut disk.window());
    let files = disk.memory.files();
    assert_eq!(Vec::from_iter(files.keys()), ["records.txt"]);
    assert_eq!(files["records.txt"].iter().filter(|&&byte| byte == b';').count(), 7);
}

#[test]
fn a_migration_that_is_killed_at_any_byte_or_step_loses_and_doubles_nothing() {
    for (steps, is_a_power_cut) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let disk = release_2_disk();
        disk.state().steps_left = Some(steps);
        disk.window().migrate_records();
        let was_killed = disk.state().has_failed;
        if is_a_power_cut {
            disk.cut_the_power();
        }
        assert_that_the_next_start_finishes(&disk);
        if !was_killed {
            return assert!(steps > 150);
        }
    }
}

#[test]
fn on_a_disk_that_fills_up_at_any_byte_every_record_still_counts() {
    for room in 0.. {
        let disk = release_2_disk();
        disk.state().steps_left = Some(room);
        disk.state().is_only_full = true;
        let mut storage = disk.window();
        storage.migrate_records();
        assert_whole(&mut storage);
        let was_full = disk.state().has_failed;
        assert_eq!(storage.take_notices().len(), usize::from(was_full));
        assert_that_the_next_start_finishes(&disk);
        if !was_full {
            return assert!(room > 150);
        }
    }
}

#[test]
fn windows_that_start_at_once_lose_and_double_nothing() {
    for _ in 0..30 {
        let (home, start) = (tempfile::tempdir().unwrap(), Barrier::new(4));
        for (name, lines) in RELEASE_2 {
            fs::write(home.path().join(name), lines).unwrap();
        }
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    let mut storage = window_in(home.path());
                    start.wait();
                    storage.migrate_records();
                    (0..5).for_each(|_| assert_whole(&mut window_in(home.path())));
                    assert_eq!(storage.take_notices(), []);
                });
            }
        });
        assert_whole(&mut window_in(home.path()));
        let left = home.path().read_dir().unwrap().map(|file| file.unwrap().file_name());
        assert_eq!(Vec::from_iter(left), ["records.txt"]);
    }
}

#[test]
fn what_an_open_window_of_release_2_adds_later_is_migrated_too() {
    let disk = release_2_disk();
    disk.window().migrate_records();
    disk.append("records-v2.txt", b"\n2,500,9,9,10,2,0,1,0,1,800,25,25,30,0,0,,9,4,0,0;").unwrap();
    assert_eq!(disk.window().records().len(), 5);
    disk.window().migrate_records();
    assert_eq!((disk.window().records().len(), disk.memory.files().len()), (5, 1));
}

#[test]
fn a_damaged_former_file_gives_its_records_once_and_is_left_untouched() {
    let disk = release_2_disk();
    disk.append("records-v2.txt", b"\nnonsense").unwrap();
    let damaged = disk.read("records-v2.txt");
    for notices in [1, 0] {
        let mut storage = disk.window();
        storage.migrate_records();
        assert_whole(&mut storage);
        assert_eq!(storage.take_notices().len(), notices);
    }
    assert_eq!(disk.read("records-v2.txt"), damaged);
    disk.remove("records-v2.txt").unwrap();
    assert_whole(&mut disk.window());
}
