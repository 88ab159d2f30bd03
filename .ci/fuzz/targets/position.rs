//! Text positions.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(position) = akna_formats::text::read_position(bytes) {
        let (grid, counts) = (position.grid, position.counts);
        assert_eq!(counts.len(), grid.cells());
        assert!(counts.iter().flatten().all(|&count| count <= 8));
    }
});
