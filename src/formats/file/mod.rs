//! The one way to open or write a board or a replay, whatever its format.

#[cfg(test)]
mod tests;

pub use super::community::Stated;
use super::community::{Video, avf, evf, export, import, mbf, rawvf, rmv};
use super::{recording, text};
use crate::field::Layout;
use crate::game::{Game, Recording, Report, Setup};
use crate::language::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Layout(Layout),
    Replay(Replay),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub recording: Recording,
    pub stated: Stated,
}

impl From<Recording> for Opened {
    fn from(recording: Recording) -> Self {
        Self::Replay(Replay { recording, stated: Stated::default() })
    }
}

impl From<Video> for Opened {
    fn from(video: Video) -> Self {
        Self::Replay(Replay { recording: import(&video), stated: video.stated })
    }
}

impl Opened {
    /// Fails for a game that was saved before its mines were dealt.
    pub fn layout(&self) -> Result<&Layout, Text> {
        match self {
            Self::Layout(layout) => Ok(layout),
            Self::Replay(replay) => {
                replay.recording.setup.layout().ok_or_else(|| text!("game-is-not-dealt"))
            }
        }
    }
}

/// Goes by the ending of `name`, and where that tells nothing, by the content. An error names
/// the file.
pub fn read(name: &str, bytes: &[u8]) -> Result<Opened, Text> {
    let opened = match ending(name).as_str() {
        _ if bytes.is_empty() => Err(text!("file-is-empty")),
        "akna" => read_recording(bytes),
        "avf" => avf::read(bytes).map(Opened::from),
        "evf" => evf::read(bytes).map(Opened::from),
        "mbf" => mbf::read(bytes).map(Opened::Layout),
        "rawvf" => rawvf::read(bytes).map(Opened::from),
        "rmv" => rmv::read(bytes).map(Opened::from),
        _ if recording::recognises(bytes) => read_recording(bytes),
        _ if bytes.starts_with(rmv::SIGNATURE) => rmv::read(bytes).map(Opened::from),
        _ if rawvf::recognises(bytes) => rawvf::read(bytes).map(Opened::from),
        other if other != "txt" && text::decode(bytes).is_err() => {
            Err(text!("cannot-read-ending", endings = ".akna .avf .evf .mbf .rawvf .rmv .txt"))
        }
        _ => text::read_layout(bytes).map(Opened::Layout),
    };
    opened.map_err(|cause| cause.about_file(name))
}

/// Goes by the ending of `name`. A board format gets a replay's layout. An error names the file.
pub fn write(name: &str, opened: &Opened) -> Result<Vec<u8>, Text> {
    let video = |may_question| match opened {
        Opened::Layout(_) => Err(text!("layout-has-no-moves")),
        Opened::Replay(replay) => export(&replay.recording, &replay.stated, may_question),
    };
    let bytes = match ending(name).as_str() {
        "akna" => Ok(match opened {
            Opened::Layout(layout) => recording::write_head(&Setup::on(layout.clone())).into(),
            Opened::Replay(replay) => recording::write(&replay.recording).into(),
        }),
        // EVF has a switch for question marks, but its players ignore it and go out of step.
        "evf" => video(false).and_then(|video| evf::write(&video)),
        "mbf" => opened.layout().and_then(mbf::write),
        "rawvf" => video(true).map(|video| rawvf::write(&video)),
        "txt" => opened.layout().map(|layout| text::write_layout(layout).into()),
        _ => Err(text!("cannot-write-ending", endings = ".akna .evf .mbf .rawvf .txt")),
    };
    bytes.map_err(|cause| cause.about_file(name))
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

/// Akna stores the layout once it is dealt. Where a file has moves and only a seed, the mines are
/// dealt here, so that a search that fails does so once and not again at every move.
fn read_recording(bytes: &[u8]) -> Result<Opened, Text> {
    let mut recording = recording::read(bytes)?;
    if recording.setup.layout().is_none() && recording.has_begun() {
        let mut game = Game::new(recording.setup.clone());
        for &moment in &recording.moments {
            if game.board().setup().layout().is_some() {
                break;
            }
            if let Some(Report::NotDealt(reason)) = game.play_back(moment).pop() {
                return Err(reason);
            }
        }
        recording.setup = game.board().setup().clone();
    }
    Ok(recording.into())
}
