//! Puts a failure of a file into words.

use std::io::{self, ErrorKind};

use crate::{Text, text};

/// The common causes in the player's language, and any other in the system's words.
pub fn explain(error: io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => text!("io-not-found"),
        ErrorKind::IsADirectory => text!("io-is-a-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => text!("io-not-allowed"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("io-disk-full"),
        _ => text!("io-other", reason = error.to_string()),
    }
}
