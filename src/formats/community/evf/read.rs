//! Reads an EVF.

use akna_field::{Grid, Level};
use akna_game::MouseOptions;
use akna_language::{Text, text};

use super::*;
use crate::bitmap;
use crate::community::video::{CellSize, Event, Gesture, Stated, Variant, Video};
use crate::community::words::{self, Players};
use crate::cursor::Cursor;

pub fn read(bytes: &[u8]) -> Result<Video, Text> {
    let mut cursor = Cursor(bytes);
    let version = cursor.u8()?;
    if version > NEWEST {
        return Err(text!("unknown-version", format = "EVF", version = version));
    }
    let summary = cursor.u8()?;
    let settings = if version >= 3 { cursor.u8()? } else { 0 };
    let [rows, columns] = cursor.array()?;
    let level = Level::new(Grid::new(columns.into(), rows.into())?, cursor.u16()?.into())?;
    let cell = CellSize::new(cursor.u8()?)?;
    let variant = Variant::new(cursor.u16()?)?;
    let _bbbv = cursor.u16()?;
    let millis = if version >= 4 { cursor.u32()? } else { cursor.u24()? };
    let [program, player] =
        read_names(&mut cursor, version, summary)?.map(|name| words::name(name, Players::Chinese));
    let layout = bitmap::read(level, cursor.take(bitmap::length(level.grid()))?)?;

    let read_events = if version >= 4 { read_relative_events } else { read_absolute_events };
    let question_marks = settings & QUESTION_MARKS != 0;
    Ok(Video {
        layout,
        options: MouseOptions { question_marks, ..MouseOptions::default() },
        events: read_events(&mut cursor, cell)?,
        stated: Stated {
            player,
            program,
            millis: Some(millis),
            won: Some(summary & WON != 0),
            variant: Some(variant),
            // Only a win can be fair, so a loss says nothing about help.
            is_assisted: summary & (WON | FAIR) == WON,
            ..Stated::default()
        },
    })
}

/// The program and the player, from among the dates, tags and ids.
fn read_names<'a>(
    cursor: &mut Cursor<'a>,
    version: u8,
    summary: u8,
) -> Result<[&'a [u8]; 2], Text> {
    if version >= 4 {
        let _country_start_and_end = cursor.take(2 + 8 + 8)?;
    }
    let program = cursor.until(0)?;
    if version >= 4 && summary & TRANSCODED != 0 {
        skip_strings(cursor, 2)?;
    }
    let player = cursor.until(0)?;
    match version {
        0 | 1 => skip_strings(cursor, 5)?,
        2 | 3 => skip_strings(cursor, 6)?,
        _ => {
            skip_strings(cursor, 2)?;
            let _device = cursor.counted()?;
        }
    }
    Ok([program, player])
}

fn skip_strings(cursor: &mut Cursor, count: u16) -> Result<(), Text> {
    (0..count).try_for_each(|_| cursor.until(0).map(drop))
}

/// Up to version 3, each event has its own time and place.
fn read_absolute_events(cursor: &mut Cursor, cell: CellSize) -> Result<Vec<Event>, Text> {
    const END_UNSIGNED: u8 = 255;
    let mut events = Vec::new();
    loop {
        let gesture = match cursor.u8()? {
            END | END_UNSIGNED => return Ok(events),
            code => Gesture::of_code(code)?,
        };
        let millis = cursor.u24()?;
        let place = cell.place(cursor.u16()?.into(), cursor.u16()?.into());
        events.push(Event { millis, gesture, place });
    }
}

/// From version 4, each event is a step from the one before.
fn read_relative_events(cursor: &mut Cursor, cell: CellSize) -> Result<Vec<Event>, Text> {
    let custom_measures = cursor.u16()?;
    skip_strings(cursor, custom_measures)?;

    let mut events = Vec::new();
    let (mut millis, mut x, mut y) = (0_u32, 0_u16, 0_u16);
    loop {
        match cursor.u8()? {
            END => return Ok(events),
            PAUSE => millis = millis.saturating_add(cursor.u16()?.into()),
            // The game's state, which our rules work out for themselves.
            81..=83 | 99 => millis = millis.saturating_add(cursor.u8()?.into()),
            // A custom measure: its index, and then a number or a string.
            code @ (200 | 201) => {
                millis = millis.saturating_add(cursor.u8()?.into());
                cursor.u16()?;
                if code == 200 {
                    cursor.take(8)?
                } else {
                    cursor.until(0)?
                };
            }
            code => {
                let gesture = Gesture::of_code(code)?;
                millis = millis.saturating_add(cursor.u8()?.into());
                x = x.wrapping_add_signed(cursor.i16()?);
                y = y.wrapping_add_signed(cursor.i16()?);
                events.push(Event { millis, gesture, place: cell.place(x.into(), y.into()) });
            }
        }
    }
}
