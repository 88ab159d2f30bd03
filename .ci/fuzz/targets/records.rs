//! The list of records with its summary and its export, the other logs, and the saved game's bookmark.

#![no_main]

use akna_fuzz::storage_with;
use akna_storage::{summarise, write_csv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let records = storage_with("records.txt", bytes).records();
    assert!(summarise(&records).len() <= records.len());
    assert_eq!(
        write_csv(&records).split_inclusive(|&byte| byte == b'\n').count(),
        records.len() + 1
    );
    storage_with("learning.txt", bytes).progress().costs();
    storage_with("tasks.txt", bytes).all_tasks().on(20_000).tasks_done();
    storage_with("races.txt", bytes).races().rivals();
    assert!(storage_with("saved-game.txt", bytes).last_game().is_none());
});
