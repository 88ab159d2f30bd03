//! The files of `assets/` that are built into the binary.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

/// Each folder with its path below `assets/`.
#[cfg(not(target_arch = "wasm32"))]
static EMBEDDED: [(&str, Dir); 1] = [("", include_dir!("$CARGO_MANIFEST_DIR/assets"))];
/// The page downloads themes, sounds and fonts itself, so that they can be swapped, and the other
/// languages for those who read them.
#[cfg(target_arch = "wasm32")]
static EMBEDDED: [(&str, Dir); 2] = [
    ("languages/en/", include_dir!("$CARGO_MANIFEST_DIR/assets/languages/en")),
    ("lessons/", include_dir!("$CARGO_MANIFEST_DIR/assets/lessons")),
];

/// Paths below `assets/`, with forward slashes, and their bytes.
pub fn files<'a>() -> impl Iterator<Item = (&'a str, &'a [u8])> {
    static FILES: LazyLock<Vec<(String, &[u8])>> = LazyLock::new(|| {
        let mut files = Vec::new();
        let mut folders = Vec::from_iter(EMBEDDED.iter().map(|(prefix, root)| (prefix, root)));
        while let Some((prefix, folder)) = folders.pop() {
            folders.extend(folder.dirs().map(|inner| (prefix, inner)));
            for file in folder.files() {
                files.push((format!("{prefix}{}", file.path().display()), file.contents()));
            }
        }
        files
    });
    FILES.iter().map(|(path, bytes)| (path.as_str(), *bytes))
}
