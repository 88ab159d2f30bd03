//! A theme's `theme.toml`.

#![no_main]

use akna_assets::AssetFiles;

// Listing the themes reads each one's file, without the cost of decoding its sprites.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = AssetFiles::in_memory([("themes/mine/theme.toml".into(), bytes.into())]);
    assert!(files.list().iter().any(|(id, _)| id == "mine"));
});
