//! Backups. The input is the archive before it is compressed, so that no checksum stands in the way.

#![no_main]

use std::io::Write;

use akna_solver::Progress;
use akna_storage::Storage;
use akna_storage::backup::{Restore, RestoreStep};
use flate2::write::GzEncoder;

libfuzzer_sys::fuzz_target!(|archive: &[u8]| {
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::none());
    packed.write_all(archive).unwrap();
    let packed = packed.finish().unwrap();
    let restore = |storage: &mut Storage| {
        let mut restore = Restore::of(packed[..].into()).ok()?;
        loop {
            if let Progress::Done(RestoreStep::ReadBack(restored)) =
                restore.advance(storage).ok()?
            {
                return Some(restored.records);
            }
        }
    };
    let mut storage = akna_fuzz::storage_with("records.txt", b"");
    if restore(&mut storage).is_some() {
        assert_eq!(restore(&mut storage), Some(0));
    }
});
