//! The lines that are typed into `akna play`.

#![no_main]

use akna_field::Level;
use akna_terminal::order::{self, TypedOrder};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let grid = Level::EXPERT.grid();
    if let Ok(TypedOrder::Play(played)) = order::read(line, grid) {
        assert!(played.position().is_some_and(|cell| grid.contains(cell)));
    }
});
