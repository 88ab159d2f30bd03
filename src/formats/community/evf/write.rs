//! Writes an EVF. It has no checksum, because only Metasweeper itself can sign one.

use akna_field::{Grid, Units};
use akna_game::{Button, Point};
use akna_language::Text;

use super::*;
use crate::bitmap;
use crate::community::mbf::byte_sized;
use crate::community::video::{Event, Gesture, PROGRAM, Variant, Video};

pub fn write(video: &Video) -> Result<Vec<u8>, Text> {
    let Video { layout, stated, .. } = video;
    let [columns, rows] = byte_sized(layout.grid(), "EVF")?;
    let variant = stated.variant.unwrap_or(Variant::STANDARD);
    let settings = if video.options.question_marks { QUESTION_MARKS } else { 0 };

    let mut bytes = vec![NEWEST, summary(video, variant), settings, rows, columns];
    bytes.extend((layout.level().mines() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend(variant.0.to_be_bytes());
    bytes.extend((Units::of(layout).count() as u16).to_be_bytes());
    bytes.extend(stated.millis.unwrap_or(0).to_be_bytes());
    // No country, and no dates.
    bytes.extend(b"XX");
    bytes.extend([0; 8 + 8]);
    let mut names = vec![stated.program.as_deref().unwrap_or_default()];
    if stated.is_imported {
        // The converter, and the encoding of the names that follow.
        names.extend([PROGRAM, "utf-8"]);
    }
    // The player has no contest tag and no unique tag.
    names.extend([stated.player.as_deref().unwrap_or_default(), "", ""]);
    for name in names {
        bytes.extend(name.bytes().chain([0]));
    }
    let empty_list = [0; 2];
    bytes.extend(empty_list); // The device's id.
    bytes.extend(bitmap::write(layout));
    bytes.extend(empty_list); // Custom measures.
    write_events(&mut bytes, &video.events, layout.grid());
    bytes.extend(empty_list); // The checksum.
    Ok(bytes)
}

fn summary(video: &Video, variant: Variant) -> u8 {
    let won = video.stated.won == Some(true);
    let flags = video.events.iter().any(|event| event.gesture == Gesture::Press(Button::Right));
    let is_assisted =
        video.stated.is_assisted || [Variant::SEEN_BEFORE, Variant::HELPED].contains(&variant);
    let bits = [
        (WON, won),
        (OFFICIAL, won && variant == Variant::STANDARD && !is_assisted),
        (FAIR, won && !is_assisted),
        (NO_FLAGS, !flags),
        (TRANSCODED, video.stated.is_imported),
    ];
    bits.into_iter().filter(|&(_, is_set)| is_set).map(|(bit, _)| bit).sum()
}

fn write_events(bytes: &mut Vec<u8>, events: &[Event], grid: Grid) {
    let side = |cells: usize| cells as i16 * Point::PER_CELL;
    let off_the_board = Point { x: side(grid.columns()), y: side(grid.rows()) };
    // Other readers need a first event that is neither a pause nor the middle button.
    let point = events.first().map_or(off_the_board, |first| first.point());
    let lead_in = Event::at(0, Gesture::Glide, point);

    let (mut millis, mut last) = (0, Point { x: 0, y: 0 });
    for event in [&lead_in].into_iter().chain(events) {
        let Some(code) = event.gesture.code() else { continue };
        while event.millis - millis > u8::MAX.into() {
            let pause = u16::try_from(event.millis - millis).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            millis += u32::from(pause);
        }
        let point =
            Some(event.point()).filter(|it| it.cell(grid).is_some()).unwrap_or(off_the_board);
        bytes.extend([code, (event.millis - millis) as u8]);
        bytes.extend((point.x - last.x).to_be_bytes());
        bytes.extend((point.y - last.y).to_be_bytes());
        (millis, last) = (event.millis, point);
    }
    bytes.push(END);
}
