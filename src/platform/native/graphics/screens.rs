//! Which graphics cards have a screen plugged in, as Linux tells.

use std::fs;
use std::path::Path;

/// Their PCI addresses. `drm` has a folder for each card, such as `card1`, and one for each of its
/// sockets, such as `card1-HDMI-A-1`.
pub fn cards_with_a_screen(drm: &Path) -> Vec<String> {
    let card_if_connected = |socket: fs::DirEntry| {
        let name = socket.file_name().into_string().ok()?;
        let (card, _) = name.split_once('-')?;
        if fs::read_to_string(socket.path().join("status")).ok()?.trim() != "connected" {
            return None;
        }
        let device = fs::read_link(drm.join(card).join("device")).ok()?;
        Some(device.file_name()?.to_str()?.to_owned())
    };
    fs::read_dir(drm).into_iter().flatten().flatten().filter_map(card_if_connected).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_card_with_a_connected_socket_has_a_screen() {
        let folder = tempfile::tempdir().unwrap();
        let drm = folder.path();
        for (card, address, status) in
            [("card0", "0000:00:02.0", "disconnected\n"), ("card1", "0000:01:00.0", "connected\n")]
        {
            let socket = drm.join(format!("{card}-HDMI-A-1"));
            fs::create_dir(&socket).unwrap();
            fs::write(socket.join("status"), status).unwrap();
            fs::create_dir(drm.join(card)).unwrap();
            std::os::unix::fs::symlink(
                format!("../../../{address}"),
                drm.join(card).join("device"),
            )
            .unwrap();
        }
        assert_eq!(cards_with_a_screen(drm), ["0000:01:00.0"]);
        assert!(cards_with_a_screen(&drm.join("missing")).is_empty());
    }
}
