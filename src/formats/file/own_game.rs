//! Opens an `.akna` file that may come from elsewhere, and so may have been edited or made up.

use akna_game::{Game, Move, Recording, Report, Setup};
use akna_language::typed::decode;
use akna_language::{Text, text};

use crate::recording;

/// The most cells that the undos of a file may close. Nothing else lets a short file ask for work
/// that is out of all proportion to its board.
pub const MOST_CELLS_CLOSED: usize = 3_000_000;

/// The game, and its player's name.
pub fn read(bytes: &[u8]) -> Result<(Recording, Option<String>), Text> {
    // An editor may have changed the line ends or the encoding.
    let decoded = decode(bytes);
    let bytes = decoded.as_ref().map_or(bytes, |content| content.as_bytes());
    let mut recording = with_the_unended_line(bytes).map_or_else(|| recording::read(bytes), Ok)?;
    if recording.setup.layout().is_none() && recording.moves().next().is_some() {
        recording.setup = deal(&recording)?;
    }
    check_by_playing(&recording)?;
    Ok((recording.dealt_beforehand(), recording::player(bytes)))
}

/// Copying a game often loses the last line end. That line counts unless it could be the start of
/// a longer one, as `open 1 1` is of `open 1 12` on a wide board.
fn with_the_unended_line(bytes: &[u8]) -> Option<Recording> {
    if bytes.ends_with(b"\n") {
        return None;
    }
    let ended_by = |end: &[u8]| recording::read(&[bytes, end].concat()).ok();
    if ended_by(b"0\n").is_some() { None } else { ended_by(b"\n") }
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
