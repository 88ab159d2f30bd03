//! What a typed line asks for.

use akna_field::Grid;
use akna_game::Move;
use akna_language::{Text, text};

use crate::keyboard::{quote, words};

pub enum TypedOrder {
    Play(Move),
    SwitchMode,
    Hint,
    Help,
    Quit,
    Nothing,
}

/// `line` is as [`Keyboard::line`](crate::keyboard::Keyboard::line) gives it.
pub fn read(line: &str, grid: Grid) -> Result<TypedOrder, Text> {
    // The OP is whatever follows the last digit, so it needs no space before it.
    let (place, op) = line.split_at(line.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
    let place: Result<Vec<i64>, _> = words(place).take(3).map(str::parse).collect();
    let op: Vec<&str> = words(op).take(2).collect();

    Ok(match (&place.map_err(|_| not_a_move(line, grid))?[..], &op[..]) {
        ([] | [_, _], ["q" | "quit"]) => TypedOrder::Quit,
        ([], []) => TypedOrder::Nothing,
        ([], ["t"]) => TypedOrder::SwitchMode,
        ([], ["h"]) => TypedOrder::Hint,
        ([], ["u"]) => TypedOrder::Play(Move::Undo),
        ([], ["?" | "help"]) => TypedOrder::Help,
        (&[row, column], [] | ["."]) => TypedOrder::Play(Move::Open(grid.locate(row, column)?)),
        (&[row, column], ["!"]) => TypedOrder::Play(Move::Flag(grid.locate(row, column)?)),
        (&[row, column], ["c"]) => TypedOrder::Play(Move::Unflag(grid.locate(row, column)?)),
        _ => return Err(not_a_move(line, grid)),
    })
}

pub fn not_a_move(line: &str, grid: Grid) -> Text {
    text!("not-a-move", typed = quote(line), rows = grid.rows(), columns = grid.columns())
}
