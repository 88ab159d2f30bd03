//! Looks for a *witness* that a guess is needless: safe moves, and numbers that they may show, after
//! which the guessed cell is certain.
//!
//! The search depends on the position and the cell alone, so a ruling and a later review agree.

mod drawn_layouts;
mod every_number;
mod target;

use akna_field::Position;
use every_number::Searched;
use target::GuessedCell;

use super::analysis::Analysis;
use super::effort::Effort;
use super::facts::{CellState, Facts};
use super::odds::{Weight, Wide, fits_f64};
use super::rule::Rule;

/// The effort of each of the two searches, and what is added for each cell of the board. That is
/// enough to play the largest board to its end.
const ALLOWANCE: u64 = 400_000;
const ALLOWANCE_A_CELL: u64 = 40;

pub enum Witness {
    Found,
    /// With the cells beside the guess, or at one of its numbers, that stayed undecided too.
    Missing {
        undecided: Vec<Position>,
    },
}

/// `cell` must be hidden, and not certain.
pub async fn search(before: &Analysis, cell: Position, effort: &mut Effort) -> Witness {
    if fits_f64(before.view().grid()) {
        search_with::<f64>(before, cell, effort).await
    } else {
        search_with::<Wide>(before, cell, effort).await
    }
}

async fn search_with<W: Weight>(before: &Analysis, cell: Position, effort: &mut Effort) -> Witness {
    let mut facts = facts_of(before, effort).await;
    let mut target = GuessedCell::new(&facts, facts.frame.cell(cell));
    let allowance = ALLOWANCE + ALLOWANCE_A_CELL * facts.cells.len() as u64;
    let is_found = match every_number::search::<W>(&mut facts, &mut target, allowance, effort).await
    {
        Searched::Found => true,
        Searched::Exhausted => false,
        Searched::GaveUp => {
            let facts = facts_of(before, effort).await;
            drawn_layouts::search::<W>(&facts, &mut target, allowance, effort).await
        }
    };
    if is_found {
        return Witness::Found;
    }
    let undecided = target.undecided_rivals().map(|rival| facts.frame.position(rival)).collect();
    Witness::Missing { undecided }
}

/// Every certain cell is settled, and the trail holds only the safe cells that may tell something.
async fn facts_of(analysis: &Analysis, effort: &mut Effort) -> Facts {
    let mut facts = Facts::of(analysis.view(), effort).await;
    for (cells, is_mine) in [(&analysis.mines, true), (&analysis.safe, false)] {
        for &position in cells {
            facts.settle(facts.frame.cell(position), is_mine, Rule::Assumed);
            effort.spend(4).await;
        }
    }
    facts.deduce(effort).await;
    facts.tidy_frontier();
    let Facts { trail, cells, .. } = &mut facts;
    trail.retain(|step| {
        let cell = cells[step.cell as usize];
        cell.state == CellState::Safe && cell.unknown != 0
    });
    facts
}
