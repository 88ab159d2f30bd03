//! Chooses among the most promising guesses, and looks further ahead while they are close.

use super::appraiser::Appraiser;
use super::coin_toss::CoinToss;
use super::inputs::CellToOpen;
use super::network::BoardClass;
use super::tree::{Tree, TreeMove};
use super::{ALLOWANCE, rule_of_thumb};
use crate::effort::Effort;
use crate::facts::Facts;
use crate::odds::{LayoutCounter, Weight};

/// Each position in the tree is a copy of the board, so larger boards get no look ahead.
const MOST_CELLS: usize = 20_000;
/// The guesses that are tried: so many of the network's choosing, and the safest by rule of thumb.
const FAVOURITES: usize = 6;
/// The rule of thumb's say in a score. The network has the rest.
const THUMB: f64 = 0.4;
/// On a small board, cells on the edge are tried too if they risk at most so much more than the safest.
const EDGE_MARGIN: f64 = 0.03;

/// The guesses within `margin` of the best are followed down all lines with `least_chance`.
struct Round {
    margin: f32,
    least_chance: f64,
}

const ROUNDS: [Round; 2] =
    [Round { margin: 0.016, least_chance: 0.15 }, Round { margin: 0.010, least_chance: 0.05 }];

/// `None` if the board is too large, or if no cell can tell anything.
pub async fn best_guess<W: Weight>(
    facts: &Facts,
    tosses: &[CoinToss],
    appraiser: &mut Appraiser,
    counter: &mut LayoutCounter<W>,
    effort: &mut Effort,
) -> Option<usize> {
    if facts.cells.len() > MOST_CELLS {
        return None;
    }
    let limit = effort.spent() + ALLOWANCE;
    let mut root = appraiser.appraise(facts.without_trail(), FAVOURITES, counter, effort).await?;
    let safety = |guess: &CellToOpen| rule_of_thumb::safety(*guess, tosses);
    let guesses = appraiser.encoder.guesses.iter().copied();
    let safest = guesses.max_by(|one, other| safety(one).total_cmp(&safety(other)))?;
    if root.favourites.iter().all(|favourite| safety(favourite) < safety(&safest)) {
        root.favourites.push(safest);
    }
    if BoardClass::of(facts.level) == BoardClass::Small
        && root.sea_risk < 1.0 - safety(&safest) + EDGE_MARGIN
    {
        let risk = root.sea_risk as f32;
        let opening = |cell| CellToOpen { cell, risk, item: None };
        root.favourites.extend(edge_cells_near_numbers(facts).map(opening));
    }

    let score = |guess: &TreeMove<W>| {
        let neighbours = facts.cells[guess.opening.cell].unknown.count_ones();
        let by_thumb = rule_of_thumb::score(guess, neighbours, tosses);
        // Rounded, so that no platform's last digit decides.
        ((1.0 - THUMB) * guess.value().ln() + THUMB * by_thumb.ln()) as f32
    };
    let mut tree = Tree { counter, appraiser, effort, unit_cost: root.cost, limit };
    let mut rivals = tree.moves(&root).await;
    rivals.sort_by(|one, other| score(other).total_cmp(&score(one)));
    for Round { margin, least_chance } in ROUNDS {
        let best = score(rivals.first()?);
        rivals.retain(|rival| score(rival) >= best - margin);
        if rivals.len() > 1 {
            for rival in &mut rivals {
                tree.follow(rival, least_chance).await;
            }
            rivals.sort_by(|one, other| score(other).total_cmp(&score(one)));
        }
    }
    rivals.first().map(|best| best.opening.cell)
}

/// The cells on the board's edge that are three steps from a number. The network does not see them, but a
/// 0 there opens cells that touch the frontier.
fn edge_cells_near_numbers(facts: &Facts) -> impl Iterator<Item = usize> {
    let is_far_out =
        |cell| facts.is_sea(cell) && facts.unknown_around(cell).all(|it| facts.is_sea(it));
    facts.unknown().filter(move |&cell| {
        let is_on_the_edge = facts.cells[cell].unknown.count_ones() == 5;
        is_on_the_edge && is_far_out(cell) && !facts.unknown_around(cell).all(is_far_out)
    })
}
