//! The EVF reader, and the writers on what it accepts.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| akna_fuzz::open_and_convert("a.evf", bytes));
