//! Cells in words. What a cell holds comes before where it is, so that a player can go on at once.

use akna_field::{NEIGHBOUR_STEPS, Position};
use akna_game::{Board, OpenedCell, Sight};
use akna_language::{Text, text};
use akna_solver::Analysis;
use akna_teaching::Letter;

use crate::board::Viewport;

/// So many columns are read to each side of the cursor.
const REACH: u16 = 30;

pub fn cell(board: &Board, at: Position, odds: Option<&Analysis>) -> Text {
    text!("spoken-cell", content = content(board, at, odds), place = place(at))
}

pub fn place(at: Position) -> Text {
    let [row, column] = at.counted_from_one();
    text!("spoken-place", row = row, column = column)
}

fn content(board: &Board, at: Position, odds: Option<&Analysis>) -> Text {
    let sight = match board.sight(at) {
        Sight::Number(0) => return text!("sight-blank"),
        Sight::Number(count) => return text!("sight-number", count = count),
        Sight::Flag | Sight::FlaggedMine => return text!("sight-flag"),
        Sight::WrongFlag => return text!("sight-wrong-flag"),
        Sight::Mine | Sight::Hit => return text!("sight-mine"),
        Sight::Question => text!("sight-question"),
        Sight::Hidden if board.start() == Some(at) => text!("sight-start"),
        Sight::Hidden => text!("sight-hidden"),
    };
    match odds.and_then(|analysis| analysis.odds(at)) {
        Some(odds) => text!("sight-with-odds", sight = sight, percent = percent_of(odds)),
        None => sight,
    }
}

/// `None` for a single cell.
pub fn cascade(board: &Board, opened: &[OpenedCell]) -> Option<Text> {
    let span = |axis: usize| {
        let along = opened.iter().map(|cell| cell.position.counted_from_one()[axis]);
        along.clone().min().zip(along.max()).filter(|_| opened.len() > 1)
    };
    let ((top, bottom), (left, right)) = (span(0)?, span(1)?);
    Some(text!(
        "spoken-cascade",
        count = opened.len(),
        top = top,
        bottom = bottom,
        left = left,
        right = right,
        remaining = board.tally.remaining,
    ))
}

/// Their directions are those of the arrow keys.
pub fn neighbours(
    board: &Board,
    at: Position,
    viewport: &Viewport,
    odds: Option<&Analysis>,
) -> Text {
    let directions = [
        text!("toward-up-left"),
        text!("toward-up"),
        text!("toward-up-right"),
        text!("toward-left"),
        text!("toward-right"),
        text!("toward-down-left"),
        text!("toward-down"),
        text!("toward-down-right"),
    ];
    let each =
        NEIGHBOUR_STEPS.into_iter().zip(directions).filter_map(|((down, right), direction)| {
            let (down, right) = viewport.step_on_the_board(down, right);
            let near = Position::new(
                at.row.checked_add_signed(down)?,
                at.column.checked_add_signed(right)?,
            );
            board
                .grid()
                .contains(near)
                .then(|| direction.with("content", content(board, near, odds)))
        });
    let round = || board.grid().neighbours(at);
    let flags = round().filter(|&near| board.is_flagged(near)).count();
    let hidden = round().filter(|&near| board.number(near).is_none()).count() - flags;
    text!(
        "spoken-neighbours",
        content = content(board, at, odds),
        flags = flags,
        hidden = hidden,
        each = list(each),
    )
}

/// Equal cells in a run are counted.
pub fn row(board: &Board, at: Position) -> Text {
    let first = at.column.saturating_sub(REACH);
    let last = (at.column + REACH).min(board.grid().columns() as u16 - 1);
    let cells = (first..=last).map(|column| content(board, Position::new(at.row, column), None));
    let cells = Vec::from_iter(cells);
    let runs = cells.chunk_by(Text::eq).map(|run| match run.len() {
        1 => run[0].clone(),
        times => text!("spoken-run", content = run[0].clone(), times = times),
    });
    text!("spoken-row", row = at.row + 1, first = first + 1, last = last + 1, cells = list(runs))
}

pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
    let joined =
        items.into_iter().reduce(|most, last| text!("spoken-list", most = most, last = last));
    joined.unwrap_or(text!("as-written", words = ""))
}

/// Only what is certain reads 0 or 100.
pub fn percent_of(odds: f64) -> u8 {
    match odds {
        0.0 => 0,
        1.0 => 100,
        _ => (odds * 100.0).round().clamp(1.0, 99.0) as u8,
    }
}

/// A reader would speak the brackets of `[A]`.
pub fn with_plain_letters(said: &str) -> String {
    let letters = (0..Letter::COUNT as u8).map(Letter);
    letters.fold(said.into(), |said, letter| {
        said.replace(&letter.to_string(), &letter.symbol().to_string())
    })
}
