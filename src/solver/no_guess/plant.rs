//! Gives a sparse board a hard spot, where chance alone would seldom bring its mines together.

use std::ops::RangeInclusive;

use akna_field::{Dice, Grid, Layout, Position};

use super::allowance::Allowance;
use super::request::{Fit, Request};
use crate::effort::Effort;
use crate::facts::Facts;
use crate::player::SimulatedPlayer;
use crate::rule::Rule;
use crate::true_board::TrueBoard;

/// The side of the square in a corner that holds the spot's mines.
const SPOT: usize = 5;
/// The free cells beside it. With two, the numbers round the spot tell of its mines alone.
const MARGIN: usize = 2;
const MOST_MINES: usize = 8;
const TRIES: u32 = 20_000;

/// Lays the corner that is furthest from the start anew, so that it needs the grade. `None` if the
/// corner is crowded already, or if no such spot is found.
pub async fn plant(
    request: Request,
    layout: &Layout,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Layout> {
    let (grid, total) = (layout.grid(), request.level.mines());
    let side = |length: usize| length.min(SPOT + MARGIN);
    let corner = Grid::new(side(grid.columns()), side(grid.rows())).ok()?;
    let mirrored = |cell| mirrored(cell, request);
    let mut mines: Vec<_> = layout.mines().filter(|&it| !corner.contains(mirrored(it))).collect();
    effort.spend(grid.cells() / 4).await;

    // Mines are only brought into the corner, so that no room has to be found outside it.
    let counts = total - mines.len()..=total.min(MOST_MINES);
    let spot = find_spot(request, corner, counts, dice, effort).await?;
    if spot.mines().any(|mine| mirrored(mine).is_near(request.start)) {
        return None;
    }
    while mines.len() + spot.level().mines() > total {
        mines.swap_remove(dice.below(mines.len()));
    }
    Layout::new(grid, mines.into_iter().chain(spot.mines().map(mirrored))).ok()
}

/// It swaps the top left corner with the one that is furthest from the start.
fn mirrored(cell: Position, Request { level, start, .. }: Request) -> Position {
    let along = |place: u16, start: u16, length: usize| {
        if usize::from(start) < length / 2 { length as u16 - 1 - place } else { place }
    };
    let row = along(cell.row, start.row, level.grid().rows());
    Position::new(row, along(cell.column, start.column, level.grid().columns()))
}

/// A small board of the grade, with its mines at the top left and its start at the bottom right.
async fn find_spot(
    request: Request,
    corner: Grid,
    counts: RangeInclusive<usize>,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Layout> {
    let start = corner.position(corner.cells() - 1);
    let is_in_spot = |cell: &Position| usize::from(cell.row.max(cell.column)) < SPOT;
    let cells = corner.positions().filter(|cell| is_in_spot(cell) && !cell.is_near(start));
    let mut cells: Vec<_> = cells.collect();
    let counts: Vec<_> = counts.filter(|count| (1..=cells.len()).contains(count)).collect();
    for _ in 0..TRIES {
        if counts.is_empty() || effort.spent() > Allowance::of(request).repairing {
            break;
        }
        let count = counts[dice.below(counts.len())];
        for place in 0..count {
            let other = place + dice.below(cells.len() - place);
            cells.swap(place, other);
        }
        let spot = Layout::new(corner, cells[..count].iter().copied()).ok()?;
        let small = Request { level: spot.level(), start, ..request };
        let player = &mut SimulatedPlayer::new(spot.level());
        effort.spend(200).await;
        let fit = small.judge(&TrueBoard::new(&spot), player, effort).await;
        if fit == Fit::Right && is_won_by_pairs(&player.facts) {
            return Some(spot);
        }
    }
    None
}

/// A repair knows no harder rules, and would take apart a spot that needs them.
fn is_won_by_pairs(facts: &Facts) -> bool {
    facts.unknown_safe_cells() == 0
        && facts.trail.iter().all(|step| !matches!(step.rule, Rule::Group | Rule::Total))
}
