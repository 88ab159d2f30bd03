//! The rule of thumb's view of a position: what the next guess there will cost.

use super::inputs::CellToOpen;
use crate::odds::Odds;

/// How much of the next guess's risk counts, with 0, 1, 2 or 3 safe cells that may tell something.
const STUCK: [f64; 4] = [1.25, 0.45, 0.2, 0.05];
/// The share of the second-safest cell in that risk: a choice of good guesses is worth something.
const SECOND: f64 = 0.25;

/// The expected loss before the game flows again. `guesses` are the cells that may tell something.
pub fn danger(safe_cells: usize, guesses: &[CellToOpen], odds: &Odds) -> f64 {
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
