//! The body of a recording: one `MILLISECONDS ACT` line a moment.

use std::str::FromStr;

use crate::field::{Grid, Position};
use crate::game::{Act, Mode, Moment, Move, Point};

/// A deal has no line: it goes into the head.
pub fn write_moments(moments: &[Moment]) -> String {
    let line = |moment: &Moment| Some(format!("{} {}\n", moment.millis, write_act(&moment.act)?));
    moments.iter().filter_map(line).collect()
}

fn write_act(act: &Act) -> Option<String> {
    match *act {
        Act::Move(played) => Some(write_move(played)),
        Act::Deal(_) => None,
        Act::Pointer(Point { x, y }) => Some(format!("at {x} {y}")),
        Act::Wait => Some("wait".into()),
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

pub(super) fn read(line: &str, grid: Grid) -> Option<Moment> {
    let (millis, act) = line.split_once(' ')?;
    Some(Moment { millis: millis.parse().ok()?, act: read_act(act, grid)? })
}

fn read_act(act: &str, grid: Grid) -> Option<Act> {
    let (word, rest) = act.split_once(' ').unwrap_or((act, ""));
    let at = || read_position(rest, grid);
    Some(Act::Move(match (word, rest) {
        ("at", _) => return read_pair(rest).map(|(x, y)| Act::Pointer(Point { x, y })),
        ("wait", "") => return Some(Act::Wait),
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
