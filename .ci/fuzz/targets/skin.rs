//! Skin bitmaps.

#![no_main]

use akna_assets::{AssetFiles, Skin, Theme};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if Skin::read(bytes).is_err() {
        return;
    }
    let files = AssetFiles::in_memory([("themes/mine.bmp".into(), bytes.into())]);
    Theme::load(&files, "mine.bmp").0.sheet(8);
});
