//! What is in plain sight: the numbers, the flagged mines, and all that single numbers prove.

use std::collections::BTreeSet;

use akna_field::{Level, Position};
use akna_solver::{OneNumberFacts, View};
use akna_teaching::Flags;

/// From this many cells on, a click is far from the one before.
const FAR: f64 = 5.0;
/// A safe cell lay near if it was within this, and at most half as far as the click.
const NEAR: f64 = 6.0;

pub struct Known {
    facts: OneNumberFacts,
    pub view: View,
    pub mines: Flags,
    /// Those that are still hidden.
    pub safe: BTreeSet<Position>,
}

impl Known {
    /// The `flagged_mines` are taken as given.
    pub fn of(
        level: Level,
        numbers: impl Iterator<Item = (Position, u8)>,
        flagged_mines: impl Iterator<Item = Position>,
    ) -> Self {
        let (facts, view) = (OneNumberFacts::untouched(level), View::new(level, |_| None));
        let mut known = Self { facts, view, mines: Flags::default(), safe: BTreeSet::new() };
        known.show(numbers);
        flagged_mines.for_each(|mine| known.take_as_a_mine(mine));
        known
    }

    pub fn show(&mut self, numbers: impl Iterator<Item = (Position, u8)>) {
        for (cell, number) in numbers {
            self.facts.show(cell, number);
            self.view.reveal(cell, number);
            self.safe.remove(&cell);
        }
        self.follow_the_facts();
    }

    pub fn take_as_a_mine(&mut self, mine: Position) {
        self.facts.take_as_a_mine(mine);
        self.follow_the_facts();
    }

    fn follow_the_facts(&mut self) {
        for (cell, is_mine) in self.facts.take_news() {
            if is_mine {
                self.mines.insert(cell);
            } else {
                self.safe.insert(cell);
            }
        }
    }

    /// The safe cell that lay near `from`, if going to `to` was a long way round it.
    pub fn safe_cell_left_behind(&self, from: Position, to: Position) -> Option<Position> {
        let reach = NEAR.min(distance(from, to) / 2.0);
        let top = Position::new(from.row.saturating_sub(NEAR as u16), 0);
        let below = Position::new(from.row + NEAR as u16 + 1, 0);
        let near = self.safe.range(top..below).copied().filter(|&it| distance(from, it) <= reach);
        // Distances are not negative, so they are ordered as their bits are.
        near.min_by_key(|&cell| distance(from, cell).to_bits()).filter(|_| is_far(from, to))
    }
}

/// In cells, as the pointer flies.
pub fn distance(one: Position, other: Position) -> f64 {
    let apart = [one.row.abs_diff(other.row), one.column.abs_diff(other.column)];
    apart.map(|side| f64::from(side) * f64::from(side)).iter().sum::<f64>().sqrt()
}

pub fn is_far(one: Position, other: Position) -> bool {
    distance(one, other) >= FAR
}
