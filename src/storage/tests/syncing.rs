use std::sync::mpsc;

use akna_learning::{DiaryEntry, Score};
use akna_teaching::Family;

use super::fragile_disk::FragileDisk;
use super::*;

#[test]
fn no_append_waits_for_the_hardware_and_once_the_syncing_is_over_a_power_cut_loses_nothing() {
    let (disk, (waker, wake_ups)) = (FragileDisk::default(), mpsc::channel());
    let mut storage = disk.window();
    storage.sync_on_a_thread(move || _ = waker.send(()));

    let busy_hardware = disk.hardware.lock().unwrap();
    let record = win(&mut storage, 1000);
    let (family, score) = (Family::ALL[0], Score::Slow);
    storage.add_to_the_diary(DiaryEntry::Puzzle { family, score, change: 1 });
    storage.note_replay(&read_layout(b"*.").unwrap());
    assert!(storage.is_syncing());
    assert_eq!(disk.window().records(), [record]);

    drop(busy_hardware);
    while storage.is_syncing() {
        wake_ups.recv().unwrap();
    }
    let before = disk.memory.files().clone();
    disk.cut_the_power();
    assert_eq!((before.len(), &before), (4, &*disk.memory.files()));
}

#[test]
fn a_window_that_closes_finishes_its_syncs() {
    let disk = FragileDisk::default();
    let mut storage = disk.window();
    storage.sync_on_a_thread(|| {});
    let record = win(&mut storage, 1000);
    drop(storage);
    disk.cut_the_power();
    assert_eq!(disk.window().records(), [record]);
}

#[test]
fn a_sync_that_fails_is_told() {
    let disk = FragileDisk::default();
    disk.state().steps_left = Some("\n1,00000000,;".len());
    let mut storage = disk.window();
    storage.note_replay(&read_layout(b"*.").unwrap());
    assert!(disk.memory.files()["seen-boards.txt"].ends_with(b";"));
    assert_eq!(Vec::from_iter(storage.take_notices().iter().map(Text::id)), ["not-saved"]);
}

#[test]
fn entries_that_a_disk_refuses_at_any_byte_are_stored_once_when_it_is_back() {
    for room in 0..60 {
        let disk = FragileDisk::default();
        let mut storage = disk.window();
        disk.state().is_only_full = true;
        for room in [Some(0), Some(0), Some(room), None] {
            disk.state().steps_left = room;
            let (family, score) = (Family::ALL[0], Score::Slow);
            storage.add_to_the_diary(DiaryEntry::Puzzle { family, score, change: 1 });
        }
        assert_eq!(disk.window().progress().ability().rating(), 804);
        assert_eq!(storage.progress().ability().rating(), 804);
    }
}
