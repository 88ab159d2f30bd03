//! The *nooks* of the sea: its corners and hemmed-in cells, whose numbers are likeliest to tell.
//!
//! This looks at every cell of every position that is appraised, so it goes in plain passes over
//! bytes, which the compiler turns into vector steps.

use crate::facts::{CellState, Facts};
use crate::frame::bits;

/// The most cells of the sea in the 3x3 block of a nook.
const HEMMED_IN: u8 = 5;

#[derive(Default)]
pub struct Nooks {
    pub cells: Vec<usize>,
    /// How many cells of the sea have a neighbour that is not.
    pub shore: u32,
    is_sea: Vec<u8>,
    /// The cells of the sea among three, one above the other.
    columns: Vec<u8>,
    is_nook: Vec<u8>,
}

impl Nooks {
    pub fn find(&mut self, facts: &Facts) {
        let stride = facts.frame.stride();
        let cells = facts.cells.iter();
        self.is_sea.clear();
        self.is_sea
            .extend(cells.map(|it| u8::from((it.state == CellState::Unknown) & (it.shown == 0))));

        let sea = &self.is_sea;
        let threes = sea.iter().zip(&sea[stride..]).zip(&sea[2 * stride..]);
        self.columns.clear();
        self.columns.extend(threes.map(|((above, middle), below)| above + middle + below));

        let (columns, first, mut shore) = (&self.columns, stride + 1, 0);
        let blocks = columns.iter().zip(&columns[1..]).zip(&columns[2..]).zip(&sea[first..]);
        self.is_nook.clear();
        self.is_nook.extend(blocks.map(|(((left, middle), right), is_sea)| {
            let block = left + middle + right;
            shore += u32::from(is_sea & u8::from(block < 9));
            is_sea & u8::from(block <= HEMMED_IN)
        }));
        self.shore = shore;

        self.is_nook.resize(self.is_nook.len().next_multiple_of(8), 0);
        self.cells.clear();
        for (run, &eight) in self.is_nook.as_chunks().0.iter().enumerate() {
            let places = bits(u64::from_le_bytes(eight)).map(|bit| bit as usize / 8);
            self.cells.extend(places.map(|place| first + 8 * run + place));
        }
    }
}
