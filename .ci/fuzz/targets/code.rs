//! Game codes: as pasted, and as bytes behind a right checksum, which no fuzzer would guess.

#![no_main]

use akna_formats::code;
use data_encoding::Specification;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = code::read(&String::from_utf8_lossy(bytes));

    let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    let alphabet = Specification { symbols, ..Specification::new() }.encoding().unwrap();
    let checked = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    if let Ok(setup) = code::read(&alphabet.encode(&checked)) {
        let copy = code::read(&code::write(&setup, None)).expect("what is written can be read");
        assert_eq!((copy.level(), copy.start()), (setup.level(), setup.start()));
    }
});
