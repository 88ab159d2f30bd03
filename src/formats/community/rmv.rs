//! RMV, the replay of Viennasweeper, in versions 1 and 2.

use akna_game::MouseOptions;
use akna_language::{Text, text};

use super::mbf;
use super::video::{CellSize, Event, Gesture, Stated, Variant, Video, unknown_event};
use super::words::{self, Players};
use crate::cursor::Cursor;

pub const SIGNATURE: &[u8] = b"*rmv";

/// Where version 1 has the board's corner: it counts pixels from the window's.
const CORNER_IN_WINDOW: (i32, i32) = (12, 56);

pub fn read(bytes: &[u8]) -> Result<Video, Text> {
    let unsigned = bytes.strip_prefix(SIGNATURE);
    let mut cursor = Cursor(unsigned.ok_or_else(|| text!("not-this-format", format = "RMV"))?);
    let is_first_version = match cursor.u16()? {
        1 => true,
        2 => false,
        version => return Err(text!("unknown-version", format = "RMV", version = version)),
    };
    let [_, program, player, board, early_flags, properties, _, events] =
        read_sections(&mut cursor, is_first_version)?;

    let mut board = Cursor(board);
    let _timestamp = board.u32()?;
    let layout = mbf::read_board(&mut board)?;

    let mut properties = Cursor(properties);
    let [question_marks, _no_flags, variant, _level] = properties.array()?;
    let (cell, corner) = if is_first_version {
        (CellSize::CLASSIC, CORNER_IN_WINDOW)
    } else {
        let [_bbbv @ .., pixels] = properties.array::<3>()?;
        (CellSize::new(pixels)?, (0, 0))
    };

    let mut video = Video {
        layout,
        options: MouseOptions { question_marks: question_marks != 0, ..MouseOptions::default() },
        events: Vec::new(),
        stated: Stated {
            player: read_player(player)?,
            program: words::name(program, Players::Anywhere).map(without_copyright),
            variant: Some(Variant::new(variant.into())?),
            ..Stated::default()
        },
    };
    if !early_flags.is_empty() {
        video.events.extend(mbf::read_cells(&mut Cursor(early_flags))?.map(Event::early_flag));
    }
    read_events(Cursor(events), cell, corner, &mut video)?;
    Ok(video)
}

/// A section that this version lacks comes back empty.
fn read_sections<'a>(
    cursor: &mut Cursor<'a>,
    is_first_version: bool,
) -> Result<[&'a [u8]; 8], Text> {
    const RESULT_TEXT: usize = 0;
    const EXTENSIONS: usize = 6;
    // The program's id and the file's size, which real files state wrongly.
    cursor.take(if is_first_version { 4 } else { 6 })?;
    let absent = if is_first_version { EXTENSIONS } else { RESULT_TEXT };

    let mut lengths = [0; 8];
    for section in (0..7).filter(|&section| section != absent) {
        lengths[section] = cursor.u16()?.into();
    }
    lengths[7] = cursor.u32()? as usize;
    let _checksum_length = cursor.u16()?;

    let mut sections = [&[][..]; 8];
    for (section, length) in sections.iter_mut().zip(lengths) {
        *section = cursor.take(length)?;
    }
    Ok(sections)
}

/// The name is the first of the section's fields.
fn read_player(section: &[u8]) -> Result<Option<String>, Text> {
    let mut cursor = Cursor(section);
    if cursor.u16()? == 0 {
        return Ok(None);
    }
    let length = cursor.u8()?;
    cursor.take(length.into()).map(|name| words::name(name, Players::Anywhere))
}

fn without_copyright(program: String) -> String {
    program.split(" Copy").next().unwrap_or_default().to_owned()
}

fn read_events(
    mut cursor: Cursor,
    cell: CellSize,
    corner: (i32, i32),
    video: &mut Video,
) -> Result<(), Text> {
    const WON: u8 = 16;
    let (mut millis, mut x, mut y) = (0_u32, 0_i16, 0_i16);
    loop {
        let gesture = match cursor.u8()? {
            // A timestamp, or a change to a cell, which our rules work out for themselves.
            code @ (0 | 9..=14 | 18..=27) => {
                cursor.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            end @ 15..=17 => {
                video.stated.won = Some(end == WON);
                video.stated.millis = Some(cursor.u24()?);
                return Ok(());
            }
            // A short glide, with a signed half of a byte for each direction.
            28 => {
                let [later, steps] = cursor.array()?;
                millis = millis.saturating_add(later.into());
                x = x.wrapping_add((steps.cast_signed() >> 4).into());
                y = y.wrapping_add(((steps << 4).cast_signed() >> 4).into());
                Gesture::Glide
            }
            code @ 1..=7 => {
                millis = cursor.u24()?;
                let _held_buttons = cursor.u8()?;
                (x, y) = (cursor.i16()?, cursor.i16()?);
                Gesture::of_code(code)?
            }
            code => return Err(unknown_event(code)),
        };
        let place = cell.place(i32::from(x) - corner.0, i32::from(y) - corner.1);
        video.events.push(Event { millis, gesture, place });
    }
}
