//! The breadth-first walk behind every cascade: in the game, in the solver and in 3BV.

use super::{Grid, Position};

/// What happened to a cell that the walk came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// Nothing: it is flagged, or revealed already.
    Skip,
    /// It is revealed now, and bounds the region.
    Stop,
    /// It is revealed now, and is a 0.
    Spread,
}

impl Reveal {
    /// What revealing a safe cell with this count does.
    #[inline]
    pub fn of_count(count: u8) -> Self {
        if count == 0 { Self::Spread } else { Self::Stop }
    }
}

/// A cell that the walk revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub position: Position,
    /// Steps from the nearest start, as far as they can be counted here.
    pub ring: u16,
    spreads: bool,
}

/// Reveals `starts`, and then the neighbours of every 0, ring by ring. `reveal` must answer
/// [`Reveal::Skip`] for a cell that it has revealed before. The revealed cells are added to
/// `reached` in order, so that list is also the walk's queue.
#[inline]
pub fn cascade(
    grid: Grid,
    starts: impl IntoIterator<Item = Position>,
    reached: &mut Vec<Reached>,
    mut reveal: impl FnMut(Position) -> Reveal,
) {
    let mut next = reached.len();
    let mut visit = |reached: &mut Vec<Reached>, position, ring| match reveal(position) {
        Reveal::Skip => {}
        found => reached.push(Reached { position, ring, spreads: found == Reveal::Spread }),
    };
    for start in starts {
        visit(reached, start, 0);
    }
    while let Some(&cell) = reached.get(next) {
        next += 1;
        if cell.spreads {
            grid.neighbours(cell.position)
                .for_each(|neighbour| visit(reached, neighbour, cell.ring.saturating_add(1)));
        }
    }
}
