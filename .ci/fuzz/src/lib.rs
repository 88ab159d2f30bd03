//! What the fuzz targets share: the things that must hold for whatever a reader accepts.

use akna_formats::file::{self, Opened};
use akna_storage::{Memory, Storage};

/// Playing a larger board finds nothing new, and leaves no time to find anything else.
const MOST_CELLS: usize = 2000;

/// Opens a board or a replay. Each format that then takes it must give the same layout back.
pub fn open_and_convert(name: &str, bytes: &[u8]) {
    let Ok(opened) = file::read(name, bytes) else { return };
    let Some(layout) = opened.layout().ok().filter(|layout| layout.grid().cells() <= MOST_CELLS)
    else {
        return;
    };
    for target in ["a.akna", "a.evf", "a.mbf", "a.rawvf", "a.txt"] {
        let Ok(written) = file::write(target, &opened) else { continue };
        let copy = file::read(target, &written).expect("what is written can be read");
        assert_eq!(copy.layout(), Ok(layout), "{target}");
        if let ("a.akna", Opened::Replay(original), Opened::Replay(copy)) = (target, &opened, &copy)
        {
            assert_eq!(copy.recording, original.recording);
        }
    }
}

/// Storage in which one file has these bytes.
pub fn storage_with(name: &str, bytes: &[u8]) -> Storage {
    let disk = Memory::default();
    disk.files().insert(name.into(), bytes.into());
    Storage::new(Box::new(disk))
}
