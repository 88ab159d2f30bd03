//! The levels that each set of weights is fitted on.

use std::ops::Range;

use akna_field::{Dice, Grid, Level};

use crate::guess::network::Boards;

pub fn some_level(boards: Boards, dice: &mut Dice) -> Level {
    match (boards, dice.below(100)) {
        (Boards::Small, 0..25) => level(8, 8, 10),
        (Boards::Small, 25..80) => Level::BEGINNER,
        (Boards::Small, 80..95) => Level::INTERMEDIATE,
        (Boards::Small, _) => level_within(6..17, 6..17, 0.1..0.24, dice),
        (Boards::Large, 0..92) => Level::EXPERT,
        (Boards::Large, _) => level_within(8..41, 8..26, 0.11..0.24, dice),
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
