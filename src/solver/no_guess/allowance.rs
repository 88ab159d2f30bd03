//! How much effort a request gets, for each way of making a board.

use super::request::Request;
use crate::effort::Effort;

/// The largest board that is climbed. The work grows with the square of the cells.
const MOST_CELLS_TO_CLIMB: u64 = 1600;

/// The effort spent in all at which each stage of the search gives up.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub repairing: u64,
    pub spreading: u64,
    pub finishing: u64,
}

impl Allowance {
    pub fn of(request: Request) -> Self {
        let cells = request.level.grid().cells() as u64;
        let is_climbed = cells <= MOST_CELLS_TO_CLIMB;
        let repairing = match request.grade {
            // With any less, a seed that is repaired late would get another board.
            None => 150_000_000,
            Some(_) if is_climbed => 30_000 * cells,
            Some(_) => 200_000_000,
        };
        // A tiny board has few layouts to try, and so is refused sooner.
        let climbing = if is_climbed { (20_000 * cells * cells).min(160_000_000) } else { 0 };
        Self { repairing, spreading: repairing + climbing / 4, finishing: repairing + climbing }
    }

    /// The whole progress bar is the whole allowance.
    pub fn report(self, effort: &Effort) {
        effort.report(effort.spent() as f32 / self.finishing as f32);
    }
}
