//! AVF, the replay of Minesweeper Arbiter.

use akna_field::{Grid, Layout, Position};
use akna_game::{Button, MouseOptions};
use akna_language::{Text, text};

use super::video::{CellSize, Event, Gesture, Stated, Variant, Video, unknown_event};
use super::words::{self, Players};
use crate::bitmap::with_mines;
use crate::cursor::Cursor;

const QUESTION_MARKS_ON: u8 = 17;

pub fn read(bytes: &[u8]) -> Result<Video, Text> {
    let mut cursor = Cursor(bytes);
    let layout = read_board(&mut cursor)?;

    // Noise of no fixed length lies before and after the header text. That text's time is not
    // passed on, because real files have it wrong.
    let noise = cursor.seek(|next| matches!(next, [b'[', b'0'..=b'3', b'|']))?;
    let question_marks = matches!(noise, [.., QUESTION_MARKS_ON, _]);
    cursor.until(b']')?;
    cursor.seek(|next| matches!(next, [_, 0 | 1, 1]))?;

    let mut events = Vec::new();
    while let Some(event) = read_event(&mut cursor)? {
        events.push(event);
    }
    let mut tail = cursor.0.split(|&byte| byte == b'\r');
    let stated = Stated {
        player: tail
            .find(|line| line.starts_with(b"Skin:"))
            .and(tail.next())
            .and_then(|name| words::name(name, Players::Chinese)),
        program: Some("Minesweeper Arbiter".into()),
        variant: Some(Variant::STANDARD),
        ..Stated::default()
    };
    let options = MouseOptions { question_marks, ..MouseOptions::default() };
    Ok(Video { layout, options, events, stated })
}

fn read_board(cursor: &mut Cursor) -> Result<Layout, Text> {
    let [.., level] = cursor.array::<6>()?;
    let (columns, rows, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (usize::from(cursor.u8()?) + 1, usize::from(cursor.u8()?) + 1, cursor.u16()?.into()),
        _ => return Err(text!("not-this-format", format = "AVF")),
    };
    let grid = Grid::new(columns, rows)?;
    let (pairs, _) = cursor.take(2 * mines)?.as_chunks();
    let cells = pairs.iter().map(|&[row, column]| grid.locate(row.into(), column.into()));
    with_mines(mines, Layout::new(grid, cells.collect::<Result<Vec<Position>, _>>()?)?)
}

/// `None` at the end of the list.
fn read_event(cursor: &mut Cursor) -> Result<Option<Event>, Text> {
    let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
        cursor.array()?;
    // Arbiter's clock starts at 1.
    let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
        return Ok(None);
    };
    let gesture = match kind {
        1 => Gesture::Glide,
        3 => Gesture::Press(Button::Left),
        5 | 21 => Gesture::Release(Button::Left),
        9 => Gesture::Press(Button::Right),
        17 | 145 => Gesture::Release(Button::Right),
        33 => Gesture::Press(Button::Middle),
        65 | 193 => Gesture::Release(Button::Middle),
        11 => Gesture::PressShifted,
        _ => return Err(unknown_event(kind)),
    };
    let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
    let millis = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
    Ok(Some(Event { millis, gesture, place: CellSize::CLASSIC.place(x.into(), y.into()) }))
}
