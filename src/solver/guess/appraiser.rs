//! Works out all that is certain in a position, and asks the network what it thinks of the rest.

use std::sync::Arc;

use super::danger::danger;
use super::inputs::{CellToOpen, InputEncoder};
use super::network::{BoardClass, Network};
use crate::effort::Effort;
use crate::facts::Facts;
use crate::odds::{LayoutCounter, Odds, Weight};

/// A position, and how it stands.
pub struct Appraisal<W> {
    pub facts: Facts,
    pub layouts: W,
    /// The chance to win is e to the minus this. On a large board the chance itself rounds to 0.
    pub cost: f64,
    /// What the rule of thumb expects to lose before the game flows again.
    pub danger: f64,
    pub sea_risk: f64,
    /// The number of safe cells that are not shown yet, and may tell something.
    pub safe_cells: usize,
    /// One of those, or else the most promising guesses, the best first.
    pub favourites: Vec<CellToOpen>,
}

#[derive(Default)]
pub struct Appraiser {
    /// The built-in one for the level is taken at the first need.
    network: Option<Arc<Network>>,
    /// It holds the position that was appraised last.
    pub encoder: InputEncoder,
    odds: Odds,
    promises: Vec<f32>,
}

impl Appraiser {
    pub fn with(network: Arc<Network>) -> Self {
        Self { network: Some(network), ..Self::default() }
    }

    /// It picks up to so many `guesses`. `None` if no layout fits, or if they are too tangled.
    pub async fn appraise<W: Weight>(
        &mut self,
        mut facts: Facts,
        guesses: usize,
        counter: &mut LayoutCounter<W>,
        effort: &mut Effort,
    ) -> Option<Appraisal<W>> {
        let layouts = counter.settle_all(&mut facts, &mut self.odds, effort).await;
        let layouts = layouts.filter(|&layouts| layouts != W::ZERO)?;
        self.encoder.encode(&facts, counter, &self.odds, layouts);
        effort.spend(facts.cells.len() / 2 + 12 * self.odds.frontier.len()).await;
        let network =
            self.network.get_or_insert_with(|| Network::fitted(BoardClass::of(facts.level)));
        let cost = network.forward(&self.encoder.inputs, &mut self.promises).cost;
        effort.spend(100 + 12 * self.odds.frontier.len()).await;

        let cost = if facts.unknown_cells == 0 { 0.0 } else { cost.max(0.0).into() };
        let safe_cells = self.encoder.safe.len();
        let danger = danger(safe_cells, &self.encoder.guesses, &self.odds);
        let favourites = match self.encoder.safe.first() {
            Some(&safe) => vec![safe],
            None => self.most_promising(guesses),
        };
        Some(Appraisal {
            facts,
            layouts,
            cost,
            danger,
            sea_risk: self.odds.sea,
            safe_cells,
            favourites,
        })
    }

    /// Of cells that look just alike, such as corners, only the last is taken: the one across from
    /// the first click.
    fn most_promising(&self, count: usize) -> Vec<CellToOpen> {
        let promise = |guess: &CellToOpen| guess.item.map(|item| self.promises[item]);
        let mut best = Vec::with_capacity(count + 1);
        for guess in self.encoder.guesses.iter().rev() {
            let place = best.partition_point(|other| promise(other) > promise(guess));
            if place < count && best.get(place).map(promise) != Some(promise(guess)) {
                best.insert(place, *guess);
                best.truncate(count);
            }
        }
        best
    }
}
