//! Opens the native window with what the command line asks for.

use akna_language::Text;
use akna_platform::{FileBatch, Launch};
use akna_terminal::{Start, WindowOpener, WindowRequest};

pub struct Desktop;

impl WindowOpener for Desktop {
    fn open(&self, request: WindowRequest) -> Result<(), Text> {
        let WindowRequest { start, theme, assets, language } = request;
        let mut launch = Launch { theme, assets, language, ..Launch::default() };
        match start {
            Start::AsItWasLeft => {}
            Start::Board(setup) => launch.setup = Some(setup),
            Start::Challenge(challenge) => launch.challenge = Some(challenge),
            Start::Position(snapshot) => launch.position = Some(snapshot),
            Start::Picture(file) => launch.picture = Some(file),
            Start::Replay(name, replay) => launch.replay = Some((name, replay)),
            Start::Replays(folder) => launch.replays = Some(FileBatch::at(&[folder])),
            Start::Backup(name, bytes) => launch.backup = Some((name, bytes)),
        }
        akna_window::open(launch)
    }

    fn show_failure(&self, cause: &str) {
        akna_platform::show_failure(cause);
    }
}
