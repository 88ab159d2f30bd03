//! The settings file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut storage = akna_fuzz::storage_with("settings.toml", bytes);
    let settings = storage.load_settings();
    storage.save_settings(&settings);
    assert_eq!(storage.load_settings(), settings);
});
