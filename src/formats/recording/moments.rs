//! The body of a recording: one `MILLISECONDS ACT` line a moment.

use std::str::FromStr;

use akna_field::{Grid, Layout, Position};
use akna_game::{Act, Deal, Mode, Moment, Move, Point, Setup};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

use crate::bitmap;

/// The first deal must not be among them: it goes into the head.
pub fn write_moments(moments: &[Moment]) -> String {
    let line = |moment: &Moment| format!("{} {}\n", moment.millis, write_act(&moment.act));
    moments.iter().map(line).collect()
}

fn write_act(act: &Act) -> String {
    match act {
        Act::Move(played) => write_move(*played),
        Act::Deal(deal) => format!("deal {}", write_bits(&deal.layout)),
        Act::Pointer(Point { x, y }) => format!("at {x} {y}"),
        Act::Wait => "wait".into(),
    }
}

fn write_move(played: Move) -> String {
    let word = match played {
        Move::Open(_) => "open",
        Move::OpenOnly(_) => "open-only",
        Move::Chord(_) => "chord",
        Move::Flag(_) => "flag",
        Move::Unflag(_) => "unflag",
        Move::ToggleFlag(_) => "toggle-flag",
        Move::CycleMark(_) => "cycle-mark",
        Move::SetMode(Mode::Game) => "mode game",
        Move::SetMode(Mode::Test) => "mode test",
        Move::Assist => "assist",
        Move::Undo => "undo",
    };
    played.position().map_or(word.into(), |at| format!("{word} {}", write_position(at)))
}

pub(super) fn read(line: &str, setup: &Setup) -> Option<Moment> {
    let (millis, act) = line.split_once(' ')?;
    Some(Moment { millis: millis.parse().ok()?, act: read_act(act, setup)? })
}

fn read_act(act: &str, setup: &Setup) -> Option<Act> {
    let (word, rest) = act.split_once(' ').unwrap_or((act, ""));
    let at = || read_position(rest, setup.grid());
    Some(Act::Move(match (word, rest) {
        ("at", _) => return read_pair(rest).map(|(x, y)| Act::Pointer(Point { x, y })),
        ("wait", "") => return Some(Act::Wait),
        ("deal", _) if setup.guessing.is_fair() && setup.layout().is_some() => {
            let layout = bitmap::read(setup.level(), &read_bits(rest)?).ok()?;
            return Some(Act::Deal(Deal { layout: layout.into(), start: None }));
        }
        ("open", _) => Move::Open(at()?),
        ("open-only", _) => Move::OpenOnly(at()?),
        ("chord", _) => Move::Chord(at()?),
        ("flag", _) => Move::Flag(at()?),
        ("unflag", _) => Move::Unflag(at()?),
        ("toggle-flag", _) => Move::ToggleFlag(at()?),
        ("cycle-mark", _) => Move::CycleMark(at()?),
        ("mode", "game") => Move::SetMode(Mode::Game),
        ("mode", "test") => Move::SetMode(Mode::Test),
        ("assist", "") => Move::Assist,
        ("undo", "") => Move::Undo,
        _ => return None,
    }))
}

pub(super) fn write_bits(layout: &Layout) -> String {
    BASE64.encode(bitmap::write(layout))
}

pub(super) fn read_bits(letters: &str) -> Option<Vec<u8>> {
    BASE64.decode(letters).ok()
}

pub(super) fn write_position(position: Position) -> String {
    let [row, column] = position.counted_from_one();
    format!("{row} {column}")
}

pub(super) fn read_position(words: &str, grid: Grid) -> Option<Position> {
    let (row, column) = read_pair(words)?;
    grid.locate(row, column).ok()
}

fn read_pair<T: FromStr>(words: &str) -> Option<(T, T)> {
    let (first, second) = words.split_once(' ')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
