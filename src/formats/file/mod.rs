//! The one way to open or write a board or a replay, whatever its format.

mod other_kinds;
mod own_game;
#[cfg(test)]
mod tests;

use std::iter;

use akna_clicks::measures::Measures;
use akna_field::{Edges, Layout, Snapshot, write_layout};
use akna_game::{Act, Moment, Move, Phase, Recording, Setup};
use akna_language::typed::decode;
use akna_language::{Text, text};

use super::challenge::{self, Challenge};
pub use super::community::{Stated, printable};
use super::community::{Video, avf, evf, export, import, mbf, rawvf, rmv};
use super::options::LEVELS;
use super::text::{BoardTexts, the_only};
use super::{code, position_link, recording, text};

/// No larger file is read, and so none is written.
pub const LIMIT_IN_MIB: u64 = 64;

/// The endings of the files that can be read.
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

impl From<Challenge> for Opened {
    fn from(challenge: Challenge) -> Self {
        let (mut recording, help) = (challenge.recording().clone(), challenge.help);
        recording.setup.known = help.known_board;
        if help.hints || help.undo {
            recording.moments.insert(0, Moment { millis: 0, act: Act::Move(Move::Assist) });
        }
        let stated = Stated { player: challenge.name().map(str::to_owned), ..Stated::default() };
        Self::Replay(Replay { recording, stated })
    }
}

impl From<Video> for Opened {
    fn from(video: Video) -> Self {
        let (recording, path) = import(&video);
        Self::Replay(Replay {
            recording,
            stated: Stated { path: Some(path), is_imported: true, ..video.stated },
        })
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
            if recording.setup.guessing.is_fair() && stated.variant.is_none())
    }
}

/// Goes by the ending of `name`, and where that tells nothing, by the content. A file with several
/// boards is refused. An error names the file.
pub fn read(name: &str, bytes: &[u8]) -> Result<Opened, Text> {
    read_each(name, bytes).and_then(|boards| the_only(boards).map_err(|it| it.about_file(name)))
}

/// As [`read`], and a layout is refused.
pub fn read_replay(name: &str, bytes: &[u8]) -> Result<Replay, Text> {
    match read(name, bytes)? {
        Opened::Replay(replay) => Ok(replay),
        Opened::Layout(_) => Err(text!("layout-is-no-replay").about_file(name)),
    }
}

/// As [`read`], for each board of the file. The error of one board does not name the file.
pub fn read_each(name: &str, bytes: &[u8]) -> Result<BoardTexts<Opened>, Text> {
    let codes = challenges_in(bytes);
    if !codes.is_empty() {
        let read = |code: String| Challenge::read(&code).map(Opened::from);
        return Ok(Box::new(codes.into_iter().map(read)));
    }
    let boards: Result<BoardTexts<Opened>, Text> = match read_by_format(name, bytes) {
        Some(Ok(opened)) => Ok(Box::new(iter::once(Ok(opened)))),
        Some(Err(cause)) => Err(other_kinds::describe(name, bytes).unwrap_or(cause)),
        None => read_board_text(name, bytes),
    };
    boards.map_err(|cause| cause.about_file(name))
}

/// For the window, which races a challenge and never shows its board. `None` if the file has none.
pub fn read_challenge(name: &str, bytes: &[u8]) -> Option<Result<Challenge, Text>> {
    Some(Challenge::the_only(&challenges_in(bytes))?.map_err(|cause| cause.about_file(name)))
}

/// The codes of the challenge links in a file. A replay's own lines may look like one.
fn challenges_in(bytes: &[u8]) -> Vec<String> {
    let is_a_replay = |content: &String| {
        recording::recognises(content.as_bytes()) || rawvf::recognises(content.as_bytes())
    };
    let content = decode(bytes).ok().filter(|content| !is_a_replay(content));
    content.map(|content| challenge::codes_in(&content)).unwrap_or_default()
}

/// For the commands that take a game in progress, which may be known to go on beyond some edges.
/// An error names the file.
pub fn read_position(name: &str, bytes: &[u8], goes_on: Edges) -> Result<Snapshot, Text> {
    let position =
        other_kinds::describe(name, bytes).map_or_else(|| text::read_part(bytes, goes_on), Err);
    position.map_err(|cause| match read_by_format(name, bytes) {
        Some(Ok(_)) => text!("file-is-no-position").about_file(name),
        _ => cause.about_file(name),
    })
}

/// Whether a file is for [`read_position`], and not for [`read`].
pub fn holds_a_position(name: &str, bytes: &[u8]) -> bool {
    is_a_position_link(bytes)
        || read(name, bytes).err() == Some(text!("file-is-a-position").about_file(name))
}

fn is_a_position_link(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|content| position_link::find(&content).is_some())
}

/// `None` if the file is in no format but, perhaps, board text.
fn read_by_format(name: &str, bytes: &[u8]) -> Option<Result<Opened, Text>> {
    Some(match ending(name).as_str() {
        _ if bytes.is_empty() => Err(text!("file-is-empty")),
        "akna" => read_recording(bytes),
        "avf" => avf::read(bytes).map(Opened::from),
        "evf" => evf::read(bytes).map(Opened::from),
        // Its bytes may have been pasted into the file in hexadecimal.
        "abf" | "mbf" if decode(bytes).is_ok_and(|it| text::read_link(&it).is_some()) => {
            return None;
        }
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
        _ => return None,
    })
}

fn read_board_text(name: &str, bytes: &[u8]) -> Result<BoardTexts<Opened>, Text> {
    // This comes first, because a lesson has a board among its lines.
    if let Some(other_kind) = other_kinds::describe(name, bytes) {
        return Err(other_kind);
    }
    let mut layouts = text::read_layouts(bytes)?.peekable();
    if layouts.peek().is_some_and(Result::is_err) {
        // One row of digits and dots is more likely a date.
        let is_a_game = |Snapshot { grid, faces, .. }| {
            let has = |is_open| faces.iter().any(|face| face.number().is_some() == is_open);
            grid.rows() > 1 && has(true) && has(false)
        };
        if is_a_position_link(bytes) || text::read_position(bytes).is_ok_and(is_a_game) {
            return Err(text!("file-is-a-position"));
        }
        if decode(bytes).is_ok_and(|content| code::read(&content).is_ok()) {
            return Err(text!("file-is-a-code"));
        }
    }
    Ok(Box::new(layouts.map(|layout| layout.map(Opened::Layout))))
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

/// The file name for an export, without its ending: `akna-expert-49.250s-3bv127`.
pub fn name_for(recording: &Recording) -> String {
    let (measures, level) = (Measures::of(recording), recording.setup.level());
    let named = LEVELS.iter().find(|(_, usual)| *usual == level).map(|(name, _)| name.to_string());
    let board = named.unwrap_or_else(|| format!("{}-{}", level.grid(), level.mines()));
    let lost = if measures.outcome == Phase::Won { "" } else { "-not-won" };
    format!("akna-{board}-{:.3}s-3bv{}{lost}", measures.seconds(), measures.bbbv)
}

/// `web/page/folders.js` has the same endings.
pub fn is_named_as_a_replay(name: &str) -> bool {
    ["akna", "avf", "evf", "rawvf", "rmv"].contains(&ending(name).as_str())
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

fn read_recording(bytes: &[u8]) -> Result<Opened, Text> {
    let (recording, player) = own_game::read(bytes)?;
    Ok(Opened::Replay(Replay { recording, stated: Stated { player, ..Stated::default() } }))
}
