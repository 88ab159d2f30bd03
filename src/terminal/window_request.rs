//! What a command line asks of the window, which is in a crate that this one does not use.

use std::path::{Path, PathBuf};

use akna_field::{Edges, Snapshot};
use akna_formats::challenge::Challenge;
use akna_formats::file::{self, Opened, Replay};
use akna_game::Setup;
use akna_language::{Language, Text};
use akna_storage::backup;

use crate::read_input;

pub trait WindowOpener {
    /// Returns when the window is closed.
    fn open(&self, request: WindowRequest) -> Result<(), Text>;

    /// Shows the cause in a message box, for a player who has no terminal.
    fn show_failure(&self, cause: &str);
}

pub struct WindowRequest {
    pub start: Start,
    pub theme: Option<String>,
    /// The folder of `--assets`.
    pub assets: Option<PathBuf>,
    pub language: Option<Language>,
}

/// What the window opens with.
pub enum Start {
    AsItWasLeft,
    Board(Setup),
    Challenge(Challenge),
    Position(Snapshot),
    /// The file of a screenshot.
    Picture(Vec<u8>),
    /// A folder of replays.
    Replays(PathBuf),
    /// These two have their file's name.
    Replay(String, Replay),
    Backup(String, Vec<u8>),
}

impl Start {
    pub(crate) fn of_file(path: &Path) -> Result<Self, Text> {
        if path.is_dir() {
            return Ok(Self::Replays(path.into()));
        }
        let (name, bytes) = (path.display().to_string(), read_input(path)?);
        if backup::is_backup(&name, &bytes) {
            return Ok(Self::Backup(name, bytes));
        }
        if akna_reader::is_picture(&bytes) {
            return Ok(Self::Picture(bytes));
        }
        if file::holds_a_position(&name, &bytes) {
            return file::read_position(&name, &bytes, Edges::NONE).map(Self::Position);
        }
        if let Some(found) = file::read_challenge(&name, &bytes) {
            return found.map(Self::Challenge);
        }
        Ok(match file::read(&name, &bytes)? {
            Opened::Layout(layout) => Self::Board(Setup::on(layout)),
            Opened::Replay(replay) => Self::Replay(name, replay),
        })
    }
}
