//! A position on which things are assumed, counted and taken back.

use crate::solver::effort::Effort;
use crate::solver::facts::Facts;
use crate::solver::odds::{Counter, Weight};

/// The effort after which no more 50/50s are counted, and that after which no more guesses are
/// tried. Only large boards come near it.
pub const ALLOWANCE: u64 = 4_000_000;

pub struct Trial<'a, W> {
    pub facts: &'a mut Facts,
    pub counter: &'a mut Counter<W>,
    /// With nothing assumed: the layouts, and the chance of a mine in each unknown cell.
    pub layouts: W,
    pub risks: &'a [f64],
}

impl<W: Weight> Trial<'_, W> {
    /// The chance of what has been assumed. It is 0 too if that is too tangled to count.
    pub async fn chance(&mut self, effort: &mut Effort) -> f64 {
        while !self.facts.impossible && self.facts.check_a_number() {}
        if self.facts.impossible {
            return 0.0;
        }
        self.counter.split(self.facts, effort).await;
        self.counter.layouts(effort).await.map_or(0.0, |layouts| layouts.share_of(self.layouts))
    }
}
