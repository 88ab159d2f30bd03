//! The account of one game: all that the coach keeps of it.

use std::collections::{BTreeMap, BTreeSet};

use akna_field::{Level, Position};

use super::{Excerpt, LossKind, Weakness};

/// A game says little about its player before either of these.
const TELLING_MOVES: u32 = 20;
const TELLING_PERMILLE: u32 = 250;

/// What neither the charges nor the time away take of `millis` was play at the player's own pace.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub level: Level,
    /// The time on the game's clock.
    pub millis: u32,
    /// Spent away from the game, or on a hint.
    pub millis_away: u32,
    pub ending: Ending,
    /// The solved share of the board's 3BV, in thousandths.
    pub cleared_permille: u32,
    /// The moves whose time is the player's own.
    pub timed_moves: u32,
    pub had_help: bool,
    /// At most one for each weakness.
    pub charges: Vec<Charge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost(LossKind),
    GivenUp,
}

impl Ending {
    /// Its name in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost(kind) => kind.id(),
            Self::GivenUp => "given-up",
        }
    }

    pub fn of_id(id: &str) -> Option<Self> {
        let mut all = [Self::Won, Self::GivenUp].into_iter().chain(LossKind::ALL.map(Self::Lost));
        all.find(|ending| ending.id() == id)
    }
}

/// What one weakness took in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Charge {
    pub weakness: Weakness,
    /// How often it came up.
    pub times: u32,
    /// Below zero where the player was quicker than on trivial moves.
    pub millis: i32,
    /// Only a game's dearest charges have one.
    pub example: Option<Example>,
}

/// The moment of a game at which a weakness took most.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// How many moments of the recording lead to it.
    pub moments_before: usize,
    pub cell: Position,
    /// What it took there.
    pub millis: u32,
    pub excerpt: Excerpt,
}

/// The boards that these games were on, the one with most first.
pub fn boards_of<'a>(accounts: impl Iterator<Item = &'a Account>) -> Vec<Level> {
    let mut games = BTreeMap::<Level, usize>::new();
    accounts.for_each(|account| *games.entry(account.level).or_default() += 1);
    let ranked = BTreeSet::from_iter(games.into_iter().map(|(level, games)| (games, level)));
    ranked.into_iter().rev().map(|(_, level)| level).collect()
}

impl Account {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }

    pub fn charge_for(&self, weakness: Weakness) -> Option<&Charge> {
        self.charges.iter().find(|charge| charge.weakness == weakness)
    }

    pub(super) fn seconds_for(&self, weakness: Weakness) -> f64 {
        self.charge_for(weakness).map_or(0.0, |charge| f64::from(charge.millis) / 1000.0)
    }

    pub(super) fn seconds_played(&self) -> f64 {
        f64::from(self.millis.saturating_sub(self.millis_away)) / 1000.0
    }

    /// 0 to 1.
    pub(super) fn cleared(&self) -> f64 {
        f64::from(self.cleared_permille) / 1000.0
    }

    /// Whether it got far enough to count among the games that a statement needs.
    pub(super) fn is_telling(&self) -> bool {
        self.timed_moves >= TELLING_MOVES
            || (self.timed_moves > 0 && self.cleared_permille >= TELLING_PERMILLE)
    }
}
