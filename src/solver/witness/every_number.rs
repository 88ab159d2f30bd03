//! Tries every number that each safe cell may show, depth first. On a small position that is every case.
//!
//! The safe cell nearest to the target comes first, and its lowest number. On a large position that
//! lays a path of zeros to the target, which is a witness more often than not.

use super::target::GuessedCell;
use crate::effort::Effort;
use crate::facts::{Bookmark, CellState, Facts};
use crate::odds::{LayoutCounter, Odds, Weight};

pub enum Searched {
    Found,
    /// There is no witness.
    Exhausted,
    GaveUp,
}

/// A safe cell of the line that is being tried.
struct Branch {
    cell: usize,
    /// The position before it was opened.
    bookmark: Bookmark,
    /// What it shows, as the mines among its unknown neighbours.
    more_mines: u8,
}

/// It leaves `facts` wherever the search ended.
pub async fn search<W: Weight>(
    facts: &mut Facts,
    target: &mut GuessedCell,
    allowance: u64,
    effort: &mut Effort,
) -> Searched {
    let limit = effort.spent() + allowance;
    let (mut counter, mut odds) = (LayoutCounter::<W>::default(), Odds::default());
    let (mut line, mut is_possible) = (Vec::new(), true);
    while effort.spent() < limit {
        effort.spend(20 + facts.trail.len()).await;
        let next_cell = if is_possible { nearest_safe_cell(facts, target.cell) } else { None };
        let branch = match next_cell {
            Some(cell) => Some(Branch { cell, bookmark: facts.bookmark(), more_mines: 0 }),
            None => go_back_to_an_untried_number(facts, &mut line),
        };
        let Some(branch) = branch else { return Searched::Exhausted };
        facts.suppose_number(branch.cell, branch.more_mines);
        line.push(branch);

        let Some(layouts) = counter.settle_all(facts, &mut odds, effort).await else { break };
        effort.spend(facts.frontier.len()).await;
        is_possible = layouts != W::ZERO;
        if is_possible && target.is_decided_in(facts) {
            return Searched::Found;
        }
    }
    Searched::GaveUp
}

/// The nearest of the safe cells whose number may tell something.
fn nearest_safe_cell(facts: &Facts, target: usize) -> Option<usize> {
    let goal = facts.frame.position(target);
    let distance = |&cell: &usize| {
        let position = facts.frame.position(cell);
        position.row.abs_diff(goal.row) + position.column.abs_diff(goal.column)
    };
    let may_tell = |&cell: &usize| {
        facts.cells[cell].state == CellState::Safe && facts.cells[cell].unknown != 0
    };
    facts.trail.iter().map(|step| step.cell as usize).filter(may_tell).min_by_key(distance)
}

/// `None` once every number of every cell has been tried.
fn go_back_to_an_untried_number(facts: &mut Facts, line: &mut Vec<Branch>) -> Option<Branch> {
    loop {
        let branch = line.pop()?;
        facts.rewind(branch.bookmark);
        facts.hide(branch.cell);
        if u32::from(branch.more_mines) < facts.cells[branch.cell].unknown.count_ones() {
            return Some(Branch { more_mines: branch.more_mines + 1, ..branch });
        }
    }
}
