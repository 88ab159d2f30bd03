//! Finds the number to name in a position that no layout fits.

use akna_field::Position;
use akna_language::{Text, text};

use super::effort::Effort;
use super::facts::{CellFacts, Facts};
use super::odds::{Constraint, FrontierPart, PART_ALLOWANCE, Sweep, Weight};
use super::view::View;
use super::words;

/// For `facts` that the cheap rules have found impossible.
pub async fn found_by_deduction(view: &View, facts: &Facts, effort: &mut Effort) -> Text {
    let grid = view.grid();
    let mut unmet = None;
    for position in grid.positions() {
        effort.spend(1).await;
        let Some(number) = view.number(position) else { continue };
        let CellFacts { need, unknown, .. } = facts.cells[facts.frame.cell(position)];
        if (0..=unknown.count_ones() as i8).contains(&need) {
            continue;
        }
        // Such a number is wrong whatever the others are, so it is the slip itself.
        let hidden = grid.neighbours(position).filter(|&near| view.number(near).is_none());
        if usize::from(number) > hidden.count() {
            return text!("number-lacks-room", number = words::number_at(view, position));
        }
        unmet = unmet.or(Some(position));
    }
    blame(view, unmet.unwrap_or_default())
}

/// For the `clues` of a part that has no layout, each linked to one before it. The first clue with
/// which they stop fitting is one of those that contradict each other.
pub async fn found_by_counting<W: Weight>(
    view: &View,
    facts: &Facts,
    clues: &[Constraint],
    effort: &mut Effort,
) -> Text {
    let (mut part, mut sweep) = (FrontierPart::<W>::default(), Sweep::default());
    let (mut fitting, mut unfitting) = (0, clues.len());
    while unfitting - fitting > 1 {
        let tried = fitting.midpoint(unfitting);
        clues[..tried].clone_into(&mut part.clues);
        let counted = part.count(facts.frame, &mut sweep, PART_ALLOWANCE, effort).await;
        if counted.is_some() && part.layouts().is_empty() {
            unfitting = tried;
        } else {
            fitting = tried;
        }
    }
    blame(view, facts.frame.position(clues[fitting].cell as usize))
}

fn blame(view: &View, position: Position) -> Text {
    text!("numbers-contradict", number = words::number_at(view, position))
}
