//! The levels that each set of weights is fitted on.

use std::ops::Range;

use akna_field::{Dice, Grid, Level};

use crate::guess::network::BoardClass;

pub fn some_level(boards: BoardClass, dice: &mut Dice) -> Level {
    match (boards, dice.below(100)) {
        (BoardClass::Small, 0..25) => level(8, 8, 10),
        (BoardClass::Small, 25..80) => Level::BEGINNER,
        (BoardClass::Small, 80..95) => Level::INTERMEDIATE,
        (BoardClass::Small, _) => level_within(6..17, 6..17, 0.1..0.24, dice),
        (BoardClass::Large, 0..92) => Level::EXPERT,
        (BoardClass::Large, _) => level_within(8..41, 8..26, 0.11..0.24, dice),
    }
}

fn level_within(
    columns: Range<usize>,
    rows: Range<usize>,
    density: Range<f64>,
    dice: &mut Dice,
) -> Level {
    let [columns, rows] = [columns, rows].map(|side| side.start + dice.below(side.len()));
    let density = density.start + (density.end - density.start) * dice.share();
    level(columns, rows, ((columns * rows) as f64 * density) as usize)
}

pub fn level(columns: usize, rows: usize, mines: usize) -> Level {
    Grid::new(columns, rows)
        .and_then(|grid| Level::new(grid, mines))
        .expect("it is within the limits")
}
