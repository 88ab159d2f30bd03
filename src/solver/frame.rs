//! The solver's geometry: cells numbered with a border round the board, and sets of cells as bits.
//!
//! A *ring* is a set of one cell's neighbours, a bit for each of `NEIGHBOUR_STEPS`. A *patch* is a
//! set of the 7x7 cells round one cell, a byte for each row, so that the rings of nearby cells can
//! be compared.

use std::iter;

use akna_field::{Grid, NEIGHBOUR_STEPS, Position};

pub type Ring = u8;
pub type Patch = u64;

/// The bit of a patch's own cell.
pub const MIDDLE: u32 = 27;

/// The three neighbours on each side of a cell.
pub const ABOVE: Ring = side(-1, 0);
pub const BELOW: Ring = side(1, 0);
pub const LEFT: Ring = side(0, -1);
pub const RIGHT: Ring = side(0, 1);

const fn side(down: i16, right: i16) -> Ring {
    let (mut ring, mut bit) = (0, 0);
    while bit < NEIGHBOUR_STEPS.len() {
        let step = NEIGHBOUR_STEPS[bit];
        if step.0 * down + step.1 * right == 1 {
            ring |= 1 << bit;
        }
        bit += 1;
    }
    ring
}

/// Each ring as a patch round bit 9.
const SPREAD: [u32; 256] = {
    let mut spread = [0; 256];
    let mut ring: usize = 1;
    while ring < 256 {
        // A ring is its lowest neighbour, and the smaller ring of the others.
        let (down, right) = NEIGHBOUR_STEPS[ring.trailing_zeros() as usize];
        spread[ring] = 1 << (9 + 8 * down + right) | spread[ring & (ring - 1)];
        ring += 1;
    }
    spread
};

/// The ring of the cell at bit `at`, which is at most two steps from the middle, as a patch.
#[inline]
pub fn patch(ring: Ring, at: u32) -> Patch {
    Patch::from(SPREAD[usize::from(ring)]) << (at - 9)
}

/// The row and column of a bit within its patch.
pub fn position_in_patch(bit: u32) -> Position {
    Position::new(bit as u16 / 8, bit as u16 % 8)
}

/// The places of the set bits, from the lowest.
#[inline]
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut set = set.into();
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Numbers the cells row by row. The border spares every walk over neighbours a test for the edge.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    grid: Grid,
}

impl Frame {
    pub fn new(grid: Grid) -> Self {
        Self { grid }
    }

    /// The step from a cell to the one below it.
    #[inline]
    pub fn stride(self) -> usize {
        self.grid.columns() + 2
    }

    /// The number of cells, those of the border included.
    pub fn size(self) -> usize {
        self.stride() * (self.grid.rows() + 2)
    }

    #[inline]
    pub fn cell(self, position: Position) -> usize {
        (usize::from(position.row) + 1) * self.stride() + usize::from(position.column) + 1
    }

    #[inline]
    pub fn position(self, cell: usize) -> Position {
        Position::new((cell / self.stride() - 1) as u16, (cell % self.stride() - 1) as u16)
    }

    /// The cell at a bit of the patch round `middle`.
    #[inline]
    pub fn at(self, middle: usize, bit: u32) -> usize {
        middle + (bit / 8) as usize * self.stride() + (bit % 8) as usize - 3 * self.stride() - 3
    }

    #[inline]
    pub fn in_patch(self, middle: usize, patch: Patch) -> impl Iterator<Item = usize> {
        bits(patch).map(move |bit| self.at(middle, bit))
    }

    #[inline]
    pub fn in_ring(self, middle: usize, ring: Ring) -> impl Iterator<Item = usize> {
        self.in_patch(middle, patch(ring, MIDDLE))
    }

    /// All eight neighbours in the order of a ring's bits. The neighbour at bit `n` has this cell
    /// at bit `7 - n` of its own ring.
    #[inline]
    pub fn neighbours(self, cell: usize) -> [usize; 8] {
        // The web build is optimised for size, and there `array::map` would stay a loop of calls.
        [
            self.neighbour(cell, 0),
            self.neighbour(cell, 1),
            self.neighbour(cell, 2),
            self.neighbour(cell, 3),
            self.neighbour(cell, 4),
            self.neighbour(cell, 5),
            self.neighbour(cell, 6),
            self.neighbour(cell, 7),
        ]
    }

    #[inline(always)]
    fn neighbour(self, cell: usize, bit: usize) -> usize {
        let (down, right) = NEIGHBOUR_STEPS[bit];
        cell.wrapping_add_signed(down as isize * self.stride() as isize + right as isize)
    }
}
