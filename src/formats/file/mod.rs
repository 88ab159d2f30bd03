//! The one way to open or write a board or a replay, whatever its format.

#[cfg(test)]
mod tests;

use akna_clicks::measures::Measures;
use akna_field::{Layout, write_layout};
use akna_game::{Game, Move, Phase, Recording, Report, Setup};
use akna_language::typed::decode;
use akna_language::{Text, text};

pub use super::community::{Stated, printable};
use super::community::{Video, avf, evf, export, import, mbf, rawvf, rmv};
use super::options::LEVELS;
use super::{recording, text};

/// The most cells that the undos of a file may close. Nothing else lets a short file ask for work
/// that is out of all proportion to its board.
const MOST_CELLS_CLOSED: usize = 3_000_000;

/// No larger file is read, and so none is written.
pub const LIMIT_IN_MIB: u64 = 64;

/// Of the files that can be read.
pub const ENDINGS: [&str; 8] = ["abf", "akna", "avf", "evf", "mbf", "rawvf", "rmv", "txt"];

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Layout(Layout),
    Replay(Replay),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Its setup holds the first layout, if that was ever dealt.
    pub recording: Recording,
    pub stated: Stated,
}

impl From<Recording> for Opened {
    fn from(recording: Recording) -> Self {
        Self::Replay(Replay { recording: recording.dealt_beforehand(), stated: Stated::default() })
    }
}

impl From<Video> for Opened {
    fn from(video: Video) -> Self {
        let (recording, path) = import(&video);
        Self::Replay(Replay { recording, stated: Stated { path: Some(path), ..video.stated } })
    }
}

impl Opened {
    /// Of a game, the last one. Fails for a game that was saved before its mines were dealt.
    pub fn layout(&self) -> Result<&Layout, Text> {
        match self {
            Self::Layout(layout) => Ok(layout),
            Self::Replay(replay) => {
                replay.recording.last_layout().ok_or_else(|| text!("game-is-not-dealt"))
            }
        }
    }

    /// Another program's game keeps the mode that its file states.
    fn is_own_fair_play(&self) -> bool {
        matches!(self, Self::Replay(Replay { recording, stated })
            if recording.setup.guesses.is_fair() && stated.variant.is_none())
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
        "abf" | "mbf" => mbf::read(bytes).map(Opened::Layout),
        "mine" => Err(text!("file-is-a-position")),
        "rawvf" => rawvf::read(bytes).map(Opened::from),
        "rmv" => rmv::read(bytes).map(Opened::from),
        _ if recording::recognises(bytes) => read_recording(bytes),
        _ if bytes.starts_with(rmv::SIGNATURE) => rmv::read(bytes).map(Opened::from),
        _ if rawvf::recognises(bytes) => rawvf::read(bytes).map(Opened::from),
        other if other != "txt" && decode(bytes).is_err() => {
            Err(text!("cannot-read-ending", endings = format!(".{}", ENDINGS.join(" ."))))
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
            Opened::Replay(Replay { recording, stated }) => {
                recording::write_signed(recording, stated.player.as_deref()).into()
            }
        }),
        // EVF has a switch for question marks, but its players ignore it and go out of step.
        "evf" => video(false).and_then(|video| evf::write(&video)),
        "mbf" => opened.layout().and_then(mbf::write),
        "rawvf" if opened.is_own_fair_play() => Err(text!("format-has-no-fair-play")),
        "rawvf" => video(true).map(|video| rawvf::write(&video)),
        "txt" => opened.layout().map(|layout| write_layout(layout).into()),
        _ => Err(text!("cannot-write-ending", endings = ".akna .evf .mbf .rawvf .txt")),
    };
    match bytes.map_err(|cause| cause.about_file(name))? {
        bytes if bytes.len() as u64 <= LIMIT_IN_MIB << 20 => Ok(bytes),
        _ => Err(text!("would-be-too-large", most = LIMIT_IN_MIB).about_file(name)),
    }
}

/// For an export, without its ending: `akna-expert-49.250s-3bv127`.
pub fn name_for(recording: &Recording) -> String {
    let (measures, level) = (Measures::of(recording), recording.setup.level());
    let named = LEVELS.iter().find(|(_, usual)| *usual == level).map(|(name, _)| name.to_string());
    let board = named.unwrap_or_else(|| format!("{}-{}", level.grid(), level.mines()));
    let lost = if measures.outcome == Phase::Won { "" } else { "-not-won" };
    format!("akna-{board}-{:.3}s-3bv{}{lost}", measures.seconds(), measures.bbbv)
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

fn read_recording(bytes: &[u8]) -> Result<Opened, Text> {
    let mut recording = recording::read(bytes)?;
    if recording.setup.layout().is_none() && recording.moves().next().is_some() {
        recording.setup = deal(&recording)?;
    }
    check_by_playing(&recording)?;
    let stated = Stated { player: recording::player(bytes), ..Stated::default() };
    Ok(Opened::Replay(Replay { recording: recording.dealt_beforehand(), stated }))
}

/// Akna stores the layout once it is dealt. Where a file has moves and only a seed, the mines are
/// dealt here, so that a search that fails does so once and not again at every move.
fn deal(recording: &Recording) -> Result<Setup, Text> {
    let mut game = Game::new(recording.setup.clone());
    let mut reports = game.settle(|_| {});
    let mut moments = recording.moments.iter().cloned();
    loop {
        if let Some(Report::NotDealt(reason)) = reports.pop() {
            return Err(reason);
        }
        match moments.next() {
            Some(moment) if game.board().layout().is_none() => reports = game.play_back(moment),
            _ => return Ok(game.board().recording().dealt_setup()),
        }
    }
}

/// Only for what cannot be seen without: undos that close too much, and deals that do not fit.
fn check_by_playing(recording: &Recording) -> Result<(), Text> {
    let undos = recording.moves().filter(|&played| played == Move::Undo).count();
    let closes_little = undos.saturating_mul(recording.setup.grid().cells()) <= MOST_CELLS_CLOSED;
    if closes_little && recording.deals().nth(1).is_none() {
        return Ok(());
    }
    let mut game = Game::new(recording.setup.clone());
    for moment in &recording.moments {
        if let Some(Report::NotDealt(reason)) = game.play_back(moment.clone()).pop() {
            return Err(reason);
        }
        if game.board().cells_closed() > MOST_CELLS_CLOSED {
            return Err(text!("recording-undoes-too-much", most = MOST_CELLS_CLOSED));
        }
    }
    Ok(())
}
