//! Reads a file that the player names, within the limit on its size.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use akna_formats::file::LIMIT_IN_MIB;
use akna_language::{Text, explain, text};

use super::backup;

/// The message of a failure names the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Text> {
    let most = if backup::has_the_ending(&path.to_string_lossy()) {
        backup::LIMIT_IN_MIB
    } else {
        LIMIT_IN_MIB
    };
    let read = || match path.metadata().map_err(explain)? {
        found if found.is_dir() => Err(explain(ErrorKind::IsADirectory.into())),
        found if found.len() > most << 20 => Err(too_large(most)),
        _ => read_at_most(most, File::open(path).map_err(explain)?),
    };
    read().map_err(|cause| cause.about_file(path.display()))
}

/// For a pipe or a device, which has no size and may have no end.
pub fn read_limited(source: impl Read) -> Result<Vec<u8>, Text> {
    read_at_most(LIMIT_IN_MIB, source)
}

fn read_at_most(mib: u64, source: impl Read) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    source.take((mib << 20) + 1).read_to_end(&mut bytes).map_err(explain)?;
    if bytes.len() as u64 > mib << 20 { Err(too_large(mib)) } else { Ok(bytes) }
}

fn too_large(mib: u64) -> Text {
    text!("file-over-the-limit", most = mib)
}
