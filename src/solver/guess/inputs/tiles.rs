//! What each cell of the board is to its neighbours, in a form that adds up without branches.

use crate::facts::{CellState, Facts};
use crate::odds::Odds;

/// A risk is low if it is within this of the lowest. Only such cells are studied closely.
const LOW: f32 = 0.15;

#[derive(Clone, Copy, Default)]
pub struct NeighbourTerms {
    /// The chance of a mine, or 0 for a cell that is settled.
    pub risk: f32,
    /// The chance that it will never show a number: 1 for a known mine, and beyond the edge.
    pub blind: f32,
    /// 1 if it is of the sea, and 1 if it is safe and not shown yet.
    pub sea: f32,
    pub safe: f32,
}

#[derive(Default)]
pub struct NeighbourGrid {
    tiles: Vec<NeighbourTerms>,
    pub lowest_risk: f32,
}

impl NeighbourGrid {
    pub fn lay(&mut self, facts: &Facts, odds: &Odds) {
        let (shown, sea) = (NeighbourTerms::default(), odds.sea as f32);
        let mut by_state = [shown; 8];
        by_state[CellState::Border as usize].blind = 1.0;
        by_state[CellState::Mine as usize].blind = 1.0;
        by_state[CellState::Safe as usize].safe = 1.0;
        by_state[CellState::Unknown as usize] =
            NeighbourTerms { risk: sea, blind: sea, sea: 1.0, ..shown };
        self.tiles.clear();
        self.tiles.extend(facts.cells.iter().map(|cell| by_state[cell.state as usize]));
        self.lowest_risk = if odds.sea_cells > 0 { sea } else { 1.0 };
        for &(cell, risk) in &odds.frontier {
            let risk = risk as f32;
            self.tiles[cell] = NeighbourTerms { risk, blind: risk, ..shown };
            self.lowest_risk = self.lowest_risk.min(risk);
        }
    }

    #[inline]
    pub fn at(&self, cell: usize) -> &NeighbourTerms {
        &self.tiles[cell]
    }

    #[inline]
    pub fn is_low(&self, risk: f32) -> bool {
        risk < self.lowest_risk + LOW
    }
}
