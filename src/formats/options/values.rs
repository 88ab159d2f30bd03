//! Reads one typed value. A bad one gets a message that says what is allowed.

use std::ops::RangeInclusive;

use akna_field::{Grid, Level};
use akna_language::typed::{read_choice, tidy};
use akna_language::{Text, text};

use super::LEVELS;

pub fn read_number(option: &str, typed: &str, range: RangeInclusive<u64>) -> Result<u64, Text> {
    tidy(typed).parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        // As words, because a message's numbers are floats.
        let (least, most) = (range.start().to_string(), range.end().to_string());
        text!("bad-number", option = option, typed = typed, least = least, most = most)
    })
}

/// In a link, `no-guess` alone is on.
pub fn read_switch(option: &str, typed: &str) -> Result<bool, Text> {
    const SWITCH: [(&str, bool); 6] =
        [("1", true), ("true", true), ("yes", true), ("0", false), ("false", false), ("no", false)];
    if typed.is_empty() { Ok(true) } else { read_choice(option, typed, &SWITCH) }
}

/// `N` or `COLUMNSxROWS`.
pub fn read_grid(typed: &str) -> Result<Grid, Text> {
    let size = tidy(typed);
    let (columns, rows) = size.split_once(['x', '×', '*']).unwrap_or((&size, &size));
    match (columns.trim().parse::<u32>(), rows.trim().parse::<u32>()) {
        (Ok(columns), Ok(rows)) => Grid::new(columns as usize, rows as usize),
        _ => Err(text!("bad-size", typed = typed, most = Grid::LONGEST_SIDE)),
    }
}

pub fn read_level(grid: Grid, mines: &str) -> Result<Level, Text> {
    let count: u32 = tidy(mines).parse().map_err(|_| {
        text!("bad-mines", typed = mines, size = grid.to_string(), most = grid.cells() - 1)
    })?;
    Level::new(grid, count as usize)
}

/// A level's own mines, or else the density of Beginner up to its size and of Intermediate above.
pub fn usual_mines(grid: Grid) -> usize {
    let is_small = grid.cells() <= Level::BEGINNER.grid().cells();
    let model = LEVELS.iter().map(|(_, level)| *level).find(|level| level.grid() == grid);
    let model = model.unwrap_or(if is_small { Level::BEGINNER } else { Level::INTERMEDIATE });
    (grid.cells() * model.mines() / model.grid().cells()).max(1)
}
