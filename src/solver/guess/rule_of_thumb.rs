//! A second opinion on a guess: its chance to survive, less the risk of the guess after it.
//!
//! It sees far less than the network, but it errs in other ways, so the two do better than either.

use super::coin_toss::CoinToss;
use super::inputs::CellToOpen;
use super::tree::TreeMove;

/// The cost of a number that was sure to come, and so tells little.
const DULLNESS: f64 = 0.045;
/// The cost of each unknown neighbour: a number says more about few cells than about many.
const VAGUENESS: f64 = 0.006;
/// How much of the loss to a 50/50 counts in favour of a guess that would head it off.
const HEADING_OFF: f64 = 0.85;

/// The chance to survive a guess, as the rule counts it. A layout with a 50/50 is half lost anyway,
/// so a guess that dies in it loses only half.
pub fn safety(guess: CellToOpen, tosses: &[CoinToss]) -> f64 {
    (1.0 - f64::from(guess.risk) + loss_headed_off(guess.cell, tosses)).min(1.0)
}

/// What the 50/50s that a cell is in, or may bring about as a mine, count in its favour.
pub fn loss_headed_off(cell: usize, tosses: &[CoinToss]) -> f64 {
    let is_involved =
        |toss: &&CoinToss| toss.missing.contains(&cell) || toss.cells().any(|other| other == cell);
    HEADING_OFF * tosses.iter().filter(is_involved).map(|toss| toss.loss).sum::<f64>()
}

/// The score of a guess at a cell with so many unknown `neighbours`.
pub fn score<W>(guess: &TreeMove<W>, neighbours: u32, tosses: &[CoinToss]) -> f64 {
    let loss =
        guess.mean(|outcome| outcome.after.danger + DULLNESS * outcome.chance / guess.safety());
    safety(guess.opening, tosses) * (1.0 - VAGUENESS * f64::from(neighbours) - loss)
}
