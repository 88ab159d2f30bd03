//! A flood fill over plain data, for whatever has no cell entities to cascade over.

use super::{Grid, Position};

/// Visits `starts`, and then the neighbours of each cell for which `spreads` says yes. It must say
/// so only once for a cell. Those cells are added to `flooded`, which is also the walk's queue.
#[inline]
pub fn flood(
    grid: Grid,
    starts: impl IntoIterator<Item = Position>,
    flooded: &mut Vec<Position>,
    mut spreads: impl FnMut(Position) -> bool,
) {
    let mut next = flooded.len();
    flooded.extend(starts.into_iter().filter(|&start| spreads(start)));
    while let Some(&cell) = flooded.get(next) {
        next += 1;
        flooded.extend(grid.neighbours(cell).filter(|&neighbour| spreads(neighbour)));
    }
}

/// Calls `found` with each connected group of the cells that `belongs` picks.
pub fn for_each_group(
    grid: Grid,
    belongs: impl Fn(Position) -> bool,
    mut found: impl FnMut(&[Position]),
) {
    let mut waiting: Vec<bool> = grid.positions().map(belongs).collect();
    let mut group = Vec::new();
    for start in grid.positions() {
        flood(grid, [start], &mut group, |cell| std::mem::take(&mut waiting[grid.index(cell)]));
        if !group.is_empty() {
            found(&group);
            group.clear();
        }
    }
}
