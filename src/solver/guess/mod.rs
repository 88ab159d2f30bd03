//! Chooses the guess that is most likely to win the game.

mod candidates;
mod coin_toss;
mod endgame;
mod look_ahead;
mod trial;

use endgame::{Endgame, MOST_CELLS};
use trial::Trial;

use super::effort::Effort;
use super::facts::Facts;
use super::odds::{Counter, Odds, Weight};
use crate::field::{FirstClick, Grid, Position};

/// Up to this many layouts the game is searched at once, and up to the next after a look ahead.
/// Each doubling beyond that doubles the time of a search, for hardly any more wins.
const FEW_LAYOUTS: f64 = 300.0;
const MANY_LAYOUTS: f64 = 2500.0;

/// The best first click: a corner is likeliest to be a 0, and a sure 0 opens more further in.
pub fn best_start(grid: Grid, first_click: FirstClick) -> Position {
    let inset = match first_click {
        FirstClick::Any | FirstClick::Safe => 0,
        FirstClick::Opening if grid.cells() <= 256 => 2,
        FirstClick::Opening => 3,
    };
    let along = |side: usize| inset.min((side - 1) / 2) as u16;
    Position::new(along(grid.rows()), along(grid.columns()))
}

/// Room to work in. The choice depends on the position alone.
#[derive(Default)]
pub struct Guesser {
    endgame: Endgame,
    odds: Odds,
    risks: Vec<f64>,
}

impl Guesser {
    /// Every certain cell must be settled, and every safe one shown. `None` if nothing is unknown.
    pub async fn choose<W: Weight>(
        &mut self,
        facts: &mut Facts,
        counter: &mut Counter<W>,
        effort: &mut Effort,
    ) -> Option<usize> {
        facts.tidy_frontier();
        effort.spend(facts.frontier.len()).await;
        counter.forget();
        counter.split(facts, effort).await;
        let layouts = counter.layouts(effort).await;
        match layouts {
            Some(_) => counter.weigh(&mut self.odds, effort).await,
            None => self.odds = counter.estimate(facts.frame, effort).await?,
        }
        self.odds.spread(facts, &mut self.risks);
        effort.spend(self.risks.len() / 4).await;
        let cells: Vec<usize> = facts.unknown().collect();
        effort.spend(self.risks.len() / 4).await;
        let safest = safest(facts, &self.risks, cells.iter().copied())?;
        effort.spend(cells.len() / 4).await;
        let Some(layouts) = layouts else { return Some(safest) };

        if let Some(cell) = self.solve_island(facts, counter, effort).await {
            return Some(cell);
        }
        let count = layouts.share_of(W::ONE);
        let is_ending = count < MANY_LAYOUTS && cells.len() <= MOST_CELLS;
        let listed = is_ending.then(|| counter.list(&cells));
        let mut choice = None;
        if !is_ending || count > FEW_LAYOUTS {
            let (risks, next_odds) = (&self.risks, &mut self.odds);
            let mut trial = Trial { facts, counter, layouts, risks, next_odds };
            let tosses = trial.coin_tosses(&cells, effort).await;
            choice = match trial.unavoidable(&tosses) {
                // No search can improve on taking a sure 50/50 at once.
                Some(cell) if risks[cell] > 0.5 - 1e-9 => return Some(cell),
                Some(cell) => Some(cell),
                None => trial.look_ahead(&cells, &tosses, effort).await,
            };
        }
        if let Some(listed) = listed {
            choice = self.endgame.search(facts, &cells, &listed, choice, effort).await.or(choice);
        }
        choice.or(Some(safest))
    }

    /// A part with a fixed number of mines and no unknown neighbour is a game of its own. Nothing
    /// else can help with it, so it may as well be played now, and perfectly.
    async fn solve_island<W: Weight>(
        &mut self,
        facts: &Facts,
        counter: &Counter<W>,
        effort: &mut Effort,
    ) -> Option<usize> {
        let island = counter.parts().find(|part| {
            let mut around = part.cells.iter().flat_map(|&cell| facts.unknown_around(cell));
            matches!(part.layouts(), [layouts] if layouts.share_of(W::ONE) < MANY_LAYOUTS)
                && part.cells.len() <= MOST_CELLS
                && around.all(|other| part.cells.contains(&other))
        })?;
        let mut cells = island.cells.clone();
        cells.sort_unstable();
        self.endgame.search(facts, &cells, &island.list(&cells, 0..1), None, effort).await
    }
}

/// The cell with the lowest risk, and of those the one likeliest to be a 0.
fn safest(facts: &Facts, risks: &[f64], cells: impl Iterator<Item = usize>) -> Option<usize> {
    // Risks are not negative, so they are ordered as their bits are.
    cells.min_by_key(|&cell| (risks[cell].to_bits(), facts.cells[cell].unknown.count_ones()))
}
