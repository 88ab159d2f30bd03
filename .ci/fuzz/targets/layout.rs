//! Text layouts, and the guess at a file's format from its content.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| akna_fuzz::open_and_convert("a.txt", bytes));
