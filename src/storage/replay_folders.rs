//! Finds the replays in the folders that the player names.

use std::path::{Path, PathBuf};

use akna_formats::file::is_named_as_a_replay;
use akna_language::{Text, explain, text};
use walkdir::{DirEntry, WalkDir};

/// A folder with more files and folders in it is refused. `web/page/folders.js` has the same limit.
const MOST_ENTRIES: usize = 100_000;

/// Each path that is no folder, and for each folder its replays at any depth, by name. A failure
/// names its place.
pub fn replays_in(paths: &[PathBuf]) -> Vec<Result<PathBuf, Text>> {
    let found_at =
        |path: &PathBuf| if path.is_dir() { search(path) } else { vec![Ok(path.clone())] };
    paths.iter().flat_map(found_at).collect()
}

fn search(folder: &Path) -> Vec<Result<PathBuf, Text>> {
    // A Mac leaves a hidden file with the same ending beside each one that it copies.
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let mut found = Vec::new();
    for (count, entry) in entries.enumerate() {
        if count > MOST_ENTRIES {
            let refusal = text!("folder-is-too-large", most = MOST_ENTRIES);
            return vec![Err(refusal.about_file(folder.display()))];
        }
        match entry.map(DirEntry::into_path) {
            // Reading a pipe would never end.
            Ok(path) if is_named_as_a_replay(&path.to_string_lossy()) && path.is_file() => {
                found.push(Ok(path));
            }
            Ok(_) => {}
            Err(error) => {
                let place = error.path().unwrap_or(folder).display().to_string();
                found.extend(error.into_io_error().map(|it| Err(explain(it).about_file(place))));
            }
        }
    }
    if found.is_empty() {
        found.push(Err(text!("no-replays-in-the-folder").about_file(folder.display())));
    }
    found
}
