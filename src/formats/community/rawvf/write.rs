//! Writes a RAWVF, in revision 6.

use akna_field::{Grid, Units, write_rows};
use akna_game::{Button, Point};

use super::{GESTURES, VARIANTS};
use crate::community::video::{Event, Gesture, Variant, Video};

pub fn write(video: &Video) -> Vec<u8> {
    let Video { layout, stated, .. } = video;
    let grid = layout.grid();
    let level = match (grid.columns(), grid.rows(), layout.level().mines()) {
        (8, 8, 10) => "beginner",
        (16, 16, 40) => "intermediate",
        (30, 16, 99) => "expert",
        _ => "custom",
    };
    // A variant that the format has no word for must not pass for a classic game. An opening
    // start is no cheating either, so it states none.
    let variant = stated.variant.filter(|&variant| variant != Variant::OPENING_START);
    let mode = variant.map(|variant| name_of(&VARIANTS, variant).unwrap_or("cheat"));
    let fields = [
        ("RawVF_Version", Some("Rev6".into())),
        ("Program", stated.program.clone()),
        ("Player", stated.player.clone()),
        ("Level", Some(level.into())),
        ("Width", Some(grid.columns().to_string())),
        ("Height", Some(grid.rows().to_string())),
        ("Mines", Some(layout.level().mines().to_string())),
        ("Marks", Some(if video.options.question_marks { "on" } else { "off" }.into())),
        ("Mode", mode.map(String::from)),
        ("Time", stated.millis.map(|millis| seconds(millis.into()))),
        ("Status", stated.won.map(|won| if won { "won" } else { "lost" }.into())),
        ("BBBV", Some(Units::of(layout).count().to_string())),
    ];
    let mut file: String = fields
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)))
        .collect();
    file += "Board:\n";
    file += &write_rows(grid, |cell| if layout.is_mine(cell) { '*' } else { '0' });
    file += "Events:\n";
    // The clock starts at the first open, so a flag before it has a time below 0.
    let first_open = video.events.iter().find(|it| it.gesture == Gesture::Release(Button::Left));
    let start = first_open.or(video.events.last()).map_or(0, |event| event.millis);
    file.extend(video.events.iter().filter_map(|event| write_event(event, start, grid)));
    file.into_bytes()
}

fn write_event(event: &Event, start: u32, grid: Grid) -> Option<String> {
    let Point { x, y } = event.point();
    let cell = event.point().cell(grid).map(|cell| cell.counted_from_one());
    let cell = cell.map(|[row, column]| format!(" {column} {row}")).unwrap_or_default();
    let kind = name_of(&GESTURES, event.gesture)?;
    Some(format!(
        "{} {kind}{cell} ({x} {y})\n",
        seconds(i64::from(event.millis) - i64::from(start))
    ))
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], wanted: T) -> Option<&'static str> {
    names.iter().find(|(value, _)| *value == wanted).map(|&(_, name)| name)
}

fn seconds(millis: i64) -> String {
    format!("{:.3}", millis as f64 / 1000.0)
}
