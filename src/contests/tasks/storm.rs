//! Storm: three minutes of puzzles that get harder.

use std::time::Duration;

use akna_field::Dice;
use akna_learning::Puzzle;
use akna_solver::Job;
use akna_teaching::Family::{self, *};
use akna_teaching::Wall::*;

/// How many puzzles each stage has, and the patterns that they are drawn from.
const STAGES: [(usize, &[Family]); 7] = [
    (8, &[OneNumber]),
    (8, &[Wall(OneOne), Wall(OneTwo)]),
    (12, &[Wall(OneOne), Wall(OneTwo), Wall(OneTwoOne), Wall(OneTwoTwoOne)]),
    (12, &[Reduced(OneOne), Reduced(OneTwo)]),
    (12, &[Reduced(OneTwo), Reduced(OneTwoOne), Reduced(OneTwoTwoOne), Hole]),
    (10, &[Triangle, Corner]),
    (10, &[Corner, Chain, Counting]),
];

/// The puzzles of one run, each as its pattern and its seed.
pub struct Storm(Vec<(Family, u64)>);

impl Storm {
    pub fn seed_of(day: u32) -> u64 {
        u64::from_be_bytes(*b"stor\0\0\0\0") | u64::from(day)
    }

    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let places =
            STAGES.iter().flat_map(|&(count, families)| std::iter::repeat_n(families, count));
        Self(places.map(|from| (from[dice.below(from.len())], dice.next_seed())).collect())
    }

    /// The easiest first. No work is done on one until it is advanced.
    pub fn puzzles(self) -> impl Iterator<Item = Job<Puzzle>> {
        self.0.into_iter().map(|(family, seed)| Puzzle::make(family, seed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StormScore {
    pub solved: usize,
    /// The puzzles solved since the last slip.
    pub run: usize,
    pub best_run: usize,
    /// How long the storm lasts in all, as things stand.
    pub time: Duration,
}

impl Default for StormScore {
    fn default() -> Self {
        Self { solved: 0, run: 0, best_run: 0, time: Duration::from_secs(180) }
    }
}

impl StormScore {
    pub const COST_OF_A_SLIP: Duration = Duration::from_secs(10);

    /// Gives the time that the run has added.
    pub fn solve(&mut self) -> Duration {
        self.solved += 1;
        self.run += 1;
        self.best_run = self.best_run.max(self.run);
        let added = Duration::from_secs(match self.run {
            5 => 3,
            12 => 5,
            20 => 7,
            run @ 30.. if run.is_multiple_of(10) => 10,
            _ => 0,
        });
        self.time += added;
        added
    }

    pub fn slip(&mut self) {
        self.run = 0;
        self.time = self.time.saturating_sub(Self::COST_OF_A_SLIP);
    }
}
