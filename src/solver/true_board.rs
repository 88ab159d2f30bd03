//! The true board of a simulated game. The reasoning never gets more of it than a cell's number.

use akna_field::{Grid, Layout};

use super::effort::Effort;
use super::frame::Frame;

/// Added to the count of a cell that is a mine.
const MINE: u8 = 16;

#[derive(Clone)]
pub struct TrueBoard {
    frame: Frame,
    cells: Vec<u8>,
}

impl TrueBoard {
    pub fn new(layout: &Layout) -> Self {
        let frame = Frame::new(layout.grid());
        Self::of_mines(frame, layout.mines().map(|mine| frame.cell(mine)))
    }

    pub fn of_mines(frame: Frame, mines: impl Iterator<Item = usize>) -> Self {
        let mut true_board = Self { frame, cells: vec![0; frame.size()] };
        mines.for_each(|mine| true_board.flip(mine));
        true_board
    }

    /// `None` if no cell is safe.
    pub async fn layout(&self, grid: Grid, effort: &mut Effort) -> Option<Layout> {
        let mut mines = Vec::new();
        for position in grid.positions() {
            mines.extend(self.is_mine(self.frame.cell(position)).then_some(position));
            effort.spend(1).await;
        }
        Layout::new(grid, mines).ok()
    }

    #[inline]
    pub fn is_mine(&self, cell: usize) -> bool {
        self.cells[cell] >= MINE
    }

    #[inline]
    pub fn number(&self, cell: usize) -> u8 {
        debug_assert!(!self.is_mine(cell), "a cell that was called safe is a mine");
        self.cells[cell]
    }

    /// Makes those of the `cells` mines that are among the `mines`, and the others safe.
    pub fn lay(&mut self, cells: impl Iterator<Item = usize>, mines: &[usize]) {
        for cell in cells {
            if self.is_mine(cell) != mines.contains(&cell) {
                self.flip(cell);
            }
        }
    }

    /// Lays a mine in a safe cell, or takes one away.
    #[inline]
    pub fn flip(&mut self, cell: usize) {
        let change = if self.is_mine(cell) { -1 } else { 1 };
        self.cells[cell] ^= MINE;
        for neighbour in self.frame.neighbours(cell) {
            self.cells[neighbour] = self.cells[neighbour].wrapping_add_signed(change);
        }
    }
}
