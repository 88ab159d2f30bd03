//! Akna's own recordings.

#![no_main]

use akna_formats::recording;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(found) = recording::read(bytes) else { return };
    assert_eq!(recording::read(recording::write(&found).as_bytes()).as_ref(), Ok(&found));
    // Dealing a large or dense board takes seconds, as it does in a game.
    if found.setup.layout().is_some()
        || found.setup.grid().cells() <= 100 && !found.setup.guessing.is_no_guess()
    {
        akna_fuzz::open_and_convert("a.akna", bytes);
    }
});
