//! Writes a RAWVF, in revision 6.

use super::{GESTURES, VARIANTS};
use crate::field::Grid;
use crate::formats::community::video::{Event, Video};
use crate::formats::measures::Difficulty;
use crate::formats::text::write_rows;
use crate::game::Point;

pub fn write(video: &Video) -> Vec<u8> {
    let Video { layout, stated, .. } = video;
    let grid = layout.grid();
    let level = match (grid.columns(), grid.rows(), layout.level().mines()) {
        (8, 8, 10) => "beginner",
        (16, 16, 40) => "intermediate",
        (30, 16, 99) => "expert",
        _ => "custom",
    };
    // A variant that the format has no word for must not pass for a classic game.
    let mode = stated.variant.map(|variant| name_of(&VARIANTS, variant).unwrap_or("cheat"));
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
        ("Time", stated.millis.map(seconds)),
        ("Status", stated.won.map(|won| if won { "won" } else { "lost" }.into())),
        ("BBBV", Some(Difficulty::of(layout).bbbv.to_string())),
    ];
    let mut file: String = fields
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)))
        .collect();
    file += "Board:\n";
    file += &write_rows(grid, |cell| if layout.is_mine(cell) { '*' } else { '0' });
    file += "Events:\n";
    file.extend(video.events.iter().filter_map(|event| write_event(event, grid)));
    file.into_bytes()
}

fn write_event(event: &Event, grid: Grid) -> Option<String> {
    let Point { x, y } = event.point;
    let cell = event.point.cell(grid).map(|cell| cell.counted_from_one());
    let cell = cell.map(|[row, column]| format!(" {column} {row}")).unwrap_or_default();
    let kind = name_of(&GESTURES, event.gesture)?;
    Some(format!("{} {kind}{cell} ({x} {y})\n", seconds(event.millis)))
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], wanted: T) -> Option<&'static str> {
    names.iter().find(|(value, _)| *value == wanted).map(|&(_, name)| name)
}

fn seconds(millis: u32) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}
