//! Golf: a small board whose mines are shown, to be cleared in the fewest clicks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use akna_clicks::Fewest;
use akna_field::{Dice, FirstClick, Grid, Layout, Level, Position, Units, deal};
use akna_game::{Mode, Move, Setup};
use akna_solver::Job;

/// A shorter hole is trivial, and a longer one takes more than a few minutes.
const PARS: RangeInclusive<usize> = 10..=16;
/// What flags and chords must save against opening each unit of the 3BV.
const LEAST_SAVING: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    pub layout: Arc<Layout>,
    /// No way has fewer clicks.
    pub best_way: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GolfResult {
    pub clicks: usize,
    pub par: usize,
}

impl GolfResult {
    pub fn over_par(self) -> usize {
        self.clicks.saturating_sub(self.par)
    }
}

impl Hole {
    pub fn seed_of(day: u32) -> u64 {
        u64::from_be_bytes(*b"golf\0\0\0\0") | u64::from(day)
    }

    pub fn make(seed: u64) -> Job<Self> {
        let level = Grid::new(8, 8).and_then(|grid| Level::new(grid, 10)).expect("the mines fit");
        Job::new(async move |mut effort| {
            let mut dice = Dice::new(seed);
            loop {
                let layout = Arc::new(deal(level, FirstClick::Any, Position::default(), &mut dice));
                let fewest = Fewest::of(layout.clone()).run(&mut effort).await;
                let saving = Units::of(&layout).count().saturating_sub(fewest.clicks());
                if fewest.is_exact && PARS.contains(&fewest.clicks()) && saving >= LEAST_SAVING {
                    return Self { layout, best_way: fewest.recording().moves().collect() };
                }
            }
        })
    }

    pub fn par(&self) -> usize {
        self.best_way.len()
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::on(Layout::clone(&self.layout));
        setup.mode = Mode::Test;
        setup
    }
}
