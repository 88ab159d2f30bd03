//! macOS runs a downloaded app from a mount of the bundle alone, at a random path, until the app has
//! been moved. What lay beside the bundle is found through the source of that mount.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Where the player has put `bundle`.
pub fn original_path(bundle: &Path) -> PathBuf {
    original_among_mounts(bundle, source_of_its_mount)
}

fn original_among_mounts(bundle: &Path, source_of: fn(&Path) -> Option<PathBuf>) -> PathBuf {
    // The source of any other mount is a device or a server, which is not named like the app.
    let source = source_of(bundle).filter(|source| source.extension() == Some(OsStr::new("app")));
    source.unwrap_or_else(|| bundle.to_owned())
}

#[cfg(target_os = "macos")]
fn source_of_its_mount(path: &Path) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStrExt;

    let source = rustix::fs::statfs(path).ok()?.f_mntfromname.map(i8::cast_unsigned);
    let source = std::ffi::CStr::from_bytes_until_nul(&source).ok()?;
    Some(OsStr::from_bytes(source.to_bytes()).into())
}

#[cfg(not(target_os = "macos"))]
fn source_of_its_mount(_: &Path) -> Option<PathBuf> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_translocated_app_is_somewhere_else() {
        const DOWNLOADED: &str = "/Users/éva/Downloads/akna/Akna.app";
        let moved = Path::new("/private/var/folders/x/T/AppTranslocation/0A1B/d/Akna.app");
        assert_eq!(
            original_among_mounts(moved, |_| Some(DOWNLOADED.into())),
            Path::new(DOWNLOADED)
        );
        let installed = Path::new("/Applications/Akna.app");
        assert_eq!(original_among_mounts(installed, |_| Some("/dev/disk3s5".into())), installed);
        assert_eq!(original_among_mounts(installed, |_| None), installed);
    }
}
