//! Seeded dealing. A seed's layout is a promise to users: nothing here may change what it deals.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

use super::{Layout, Level, Position};

/// What the first click is spared.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum FirstClick {
    /// It may be a mine.
    Any,
    /// It is no mine.
    Safe,
    /// It and its neighbours hold no mine, where the mines leave room for that.
    #[default]
    Opening,
}

/// Random numbers that are the same for a seed on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed from the operating system.
    pub fn fresh_seed() -> u64 {
        SysRng.try_next_u64().expect("every system that Akna runs on has random numbers")
    }

    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A random number from 0 to below 1.
    pub fn share(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Each of `0..bound` equally likely, by Lemire's method. It is spelled out because `rand`
    /// reserves the right to change how it samples a range.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = (self.0.next_u64() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }
}

/// One of the layouts that `rule` allows for a first click `at`, each equally likely.
pub fn deal(level: Level, rule: FirstClick, at: Position, dice: &mut Dice) -> Layout {
    let grid = level.grid();
    let mut spared = match rule {
        FirstClick::Any => vec![],
        FirstClick::Opening if grid.neighbours(at).count() < level.safe_cells() => {
            grid.neighbours(at).chain([at]).collect()
        }
        FirstClick::Safe | FirstClick::Opening => vec![at],
    };
    spared.sort_unstable();

    // Floyd's sampling among the cells that are not spared: one roll for each mine.
    let free = grid.cells() - spared.len();
    let mut is_mine = Vec::with_capacity(grid.cells());
    is_mine.resize(free, false);
    for last in free - level.mines()..free {
        let rolled = dice.below(last + 1);
        let chosen = if is_mine[rolled] { last } else { rolled };
        is_mine[chosen] = true;
    }
    for position in spared {
        is_mine.insert(grid.index(position), false);
    }
    Layout::dealt(level, is_mine)
}
