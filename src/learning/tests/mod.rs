//! Lessons, puzzles and mistakes, against a checker of their own.

mod checker;
mod course_order;
mod exercises;
mod lessons;
mod mistakes;
mod progress;
mod puzzles;

use akna_field::{Dice, Position};
use akna_game::{Game, Move};
use akna_teaching::{Family, Wall};

use super::*;

const ONE_ONE: Family = Family::Wall(Wall::OneOne);
const ONE_TWO: Family = Family::Wall(Wall::OneTwo);

/// Counted from 1.
fn at(row: u16, column: u16) -> Position {
    Position::new(row - 1, column - 1)
}

/// Rows are separated by slashes.
fn diagram(rows: &str) -> Diagram {
    Diagram::read(rows.split('/')).unwrap()
}
