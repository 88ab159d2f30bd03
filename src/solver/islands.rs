//! Islands: unknown cells about which nothing outside them can ever tell, so that waiting is no use.
//!
//! Unknown cells that touch each other or share a number form a *region*. News can reach it in two
//! ways: by the number of a safe cell beside it, or by the mine counter if its mines can vary.

use super::effort::Effort;
use super::facts::{Facts, State};
use super::frame::{MIDDLE, bits, patch};
use super::odds::{Counter, Weight};

struct Region {
    cells: Vec<usize>,
    /// No safe cell has anything to say about it.
    is_sealed: bool,
}

/// The cells of each island. Every certain cell must be settled.
pub async fn islands<W: Weight>(
    facts: &mut Facts,
    counter: &mut Counter<W>,
    effort: &mut Effort,
) -> Vec<Vec<usize>> {
    let regions = regions(facts, effort).await;
    if !regions.iter().any(|region| region.is_sealed) {
        return Vec::new();
    }
    facts.tidy_frontier();
    counter.split(facts, effort).await;
    if !counter.odds(facts, effort).await.is_some_and(|odds| odds.exact) {
        return Vec::new();
    }
    let mut is_in_a_fixed_part = vec![false; facts.cells.len()];
    for part in counter.parts_with_fixed_mines() {
        part.cells.iter().for_each(|&cell| is_in_a_fixed_part[cell] = true);
    }
    effort.spend(facts.cells.len()).await;

    let is_fixed = |region: &Region| region.cells.iter().all(|&cell| is_in_a_fixed_part[cell]);
    let may_counter_tell = regions.iter().any(|region| !region.is_sealed && !is_fixed(region));
    let is_island = |region: &Region| region.is_sealed && (!may_counter_tell || is_fixed(region));
    regions.into_iter().filter(is_island).map(|region| region.cells).collect()
}

async fn regions(facts: &Facts, effort: &mut Effort) -> Vec<Region> {
    let (mut regions, mut is_taken) = (Vec::new(), vec![false; facts.cells.len()]);
    for first in 0..facts.cells.len() {
        if facts.cells[first].state != State::Unknown || is_taken[first] {
            continue;
        }
        is_taken[first] = true;
        let (mut region, mut next) = (Region { cells: vec![first], is_sealed: true }, 0);
        while let Some(&cell) = region.cells.get(next) {
            next += 1;
            let by_numbers = facts.numbers_around(cell).flat_map(|it| facts.unknown_around(it));
            let linked = facts.unknown_around(cell).chain(by_numbers);
            let new = linked.filter(|&other| !std::mem::replace(&mut is_taken[other], true));
            region.cells.extend(new);
            region.is_sealed = region.is_sealed
                && !facts.frame.neighbours(cell).into_iter().any(|near| has_news(facts, near));
            effort.spend(4).await;
        }
        regions.push(region);
    }
    regions
}

/// Whether a cell is safe and hidden, and its unknown neighbours are not just those of a number.
fn has_news(facts: &Facts, cell: usize) -> bool {
    let unknown_at = |bit| patch(facts.cells[facts.frame.at(cell, bit)].unknown, bit);
    facts.cells[cell].state == State::Safe
        && bits(facts.overlapping(cell)).all(|number| unknown_at(number) != unknown_at(MIDDLE))
}
