//! Sprint: the daily board against the clock.

use akna_clicks::measures::Measures;
use akna_field::{Layout, Units};
use akna_formats::code;
use akna_game::{Phase, Setup};
use akna_solver::{Job, no_guess_board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SprintResult {
    pub millis: u32,
    pub bbbv: usize,
    pub is_won: bool,
    pub is_assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// A win in less time earns it. The times are those of 0.4, 0.8 and 1.5 3BV a second.
    pub fn seconds(self, bbbv: usize) -> u32 {
        let tenths_a_second = match self {
            Self::Bronze => 4,
            Self::Silver => 8,
            Self::Gold => 15,
        };
        (10 * bbbv as u32).div_ceil(tenths_a_second)
    }

    /// The times of all three on a board, bronze first.
    pub fn seconds_on(layout: &Layout) -> [u32; 3] {
        let bbbv = Units::of(layout).count();
        Self::ALL.map(|medal| medal.seconds(bbbv))
    }
}

impl SprintResult {
    pub fn of(measures: &Measures, is_assisted: bool) -> Self {
        let is_won = measures.outcome == Phase::Won;
        Self { millis: measures.millis, bbbv: measures.bbbv, is_won, is_assisted }
    }

    pub fn counts(self) -> bool {
        self.is_won && !self.is_assisted
    }

    pub fn medal(self) -> Option<Medal> {
        let is_earned = |medal: &Medal| self.millis / 1000 < medal.seconds(self.bbbv);
        Medal::ALL.into_iter().rfind(is_earned).filter(|_| self.counts())
    }

    /// The lowest medal that was not earned.
    pub fn next_medal(self) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| Some(medal) > self.medal())
    }
}

pub fn sprint_layout(day: u32) -> Job<Layout> {
    let setup = code::daily(day);
    let search = no_guess_board(setup.level(), setup.grid().centre(), setup.seed);
    search.map(|found| found.expect("Intermediate has room for a no-guess board"))
}

/// The day whose Sprint has these mines. A board that came without its seed is compared with the
/// Sprints that someone on Earth has now. No later one is told.
pub fn sprint_day_of(setup: &Setup, today: u32) -> Option<u32> {
    let (by_its_seed, has_come) = (setup.seed as u32, |day: &u32| *day <= today + 1);
    let Some(layout) = setup.layout() else {
        let daily = code::daily(by_its_seed);
        let board = |it: &Setup| (it.seed, it.level(), it.start(), it.guessing);
        return (board(setup) == board(&daily)).then_some(by_its_seed).filter(has_come);
    };
    if layout.level() != code::daily(today).level() {
        return None;
    }
    let mut days =
        setup.daily.filter(has_come).into_iter().chain(today.saturating_sub(1)..=today + 1);
    days.find(|&day| sprint_layout(day).finish() == *layout)
}
