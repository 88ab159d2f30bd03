//! A second opinion on a guess: its chance to survive, less the risk of the guess after it.
//!
//! It sees far less than the network, but it errs in other ways, so the two do better than either.

use super::coin_toss::CoinToss;
use super::portrait::Opening;
use super::tree::Move;
use crate::odds::Odds;

/// How much of the next guess's risk counts, with 0, 1, 2 or 3 safe cells that may tell something.
const STUCK: [f64; 4] = [1.25, 0.45, 0.2, 0.05];
/// The share of the second-safest cell in that risk: a choice of good guesses is worth something.
const SECOND: f64 = 0.25;
/// The cost of a number that was sure to come, and so tells little.
const DULLNESS: f64 = 0.045;
/// The cost of each unknown neighbour: a number says more about few cells than about many.
const VAGUENESS: f64 = 0.006;
/// How much of the loss to a 50/50 counts in favour of a guess that would head it off.
const HEADING_OFF: f64 = 0.85;

/// The chance to survive a guess, as the rule counts it. A layout with a 50/50 is half lost anyway,
/// so a guess that dies in it loses only half.
pub fn safety(guess: Opening, tosses: &[CoinToss]) -> f64 {
    (1.0 - f64::from(guess.risk) + loss_headed_off(guess.cell, tosses)).min(1.0)
}

/// What the 50/50s that a cell is in, or may bring about as a mine, count in its favour.
pub fn loss_headed_off(cell: usize, tosses: &[CoinToss]) -> f64 {
    let is_involved =
        |toss: &&CoinToss| toss.missing.contains(&cell) || toss.cells().any(|other| other == cell);
    HEADING_OFF * tosses.iter().filter(is_involved).map(|toss| toss.loss).sum::<f64>()
}

/// The score of a guess at a cell with so many unknown `neighbours`.
pub fn score<W>(guess: &Move<W>, neighbours: u32, tosses: &[CoinToss]) -> f64 {
    let loss =
        guess.mean(|outcome| outcome.after.danger + DULLNESS * outcome.chance / guess.safety());
    safety(guess.opening, tosses) * (1.0 - VAGUENESS * f64::from(neighbours) - loss)
}

/// The expected loss before the game flows again. `guesses` are the cells that may tell something.
pub fn danger(safe_cells: usize, guesses: &[Opening], odds: &Odds) -> f64 {
    let Some(stuck) = STUCK.get(safe_cells) else { return 0.0 };
    let sea = if odds.sea_cells > 0 { odds.sea } else { 1.0 };
    let risks = guesses.iter().map(|guess| f64::from(guess.risk));
    let lowest =
        risks.fold([sea; 2], |[first, second], risk| [first.min(risk), risk.clamp(first, second)]);
    let risk = match lowest {
        [1.0, _] => odds.frontier.iter().map(|&(_, dead)| dead).reduce(f64::min).unwrap_or(0.0),
        [only, 1.0] => only,
        [first, second] => (1.0 - SECOND) * first + SECOND * second,
    };
    // Where only long odds are left, they were bound to come whatever was opened first.
    (risk * stuck).min(0.5)
}
