//! Challenge links: as pasted, and as letters before a right checksum, which no fuzzer would guess.
#![no_main]

use akna_formats::challenge::Challenge;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pasted = String::from_utf8_lossy(bytes);
    let _ = Challenge::find(&pasted);

    let sum = crc32fast::hash(pasted.as_bytes());
    let check = (0..6).map(|place| char::from(DIGITS[(sum / 62_u32.pow(place) % 62) as usize]));
    if let Ok(challenge) = Challenge::read(&String::from_iter(pasted.chars().chain(check))) {
        let code = challenge.code().expect("what was read can be written");
        assert_eq!(Challenge::read(&code), Ok(challenge));
    }
});
