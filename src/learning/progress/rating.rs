//! The player's rating, by Elo's method, and the choice of a puzzle that suits it.

use std::collections::BTreeMap;

use akna_field::Dice;
use akna_solver::Job;
use akna_teaching::{Family, Wall};

use super::Score;
use crate::puzzle::{Puzzle, usual_rating};

const FIRST_RATING: i32 = 800;
/// Until so many puzzles are done, the rating moves twice as fast.
const SETTLING_IN: u32 = 20;
const MOST_CHANGE: f64 = 32.0;
/// A pattern this far from the rating comes about a third as often as one right at it.
const SPREAD: f64 = 250.0;
/// A pattern that is always missed comes this many times as often as one that never is.
const LEANING: f64 = 4.0;
/// The share of a pattern's weakness that its latest score makes up.
const LATEST: f64 = 0.3;

/// All that it takes to make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRecipe {
    pub family: Family,
    pub seed: u64,
}

impl PuzzleRecipe {
    pub fn make(self) -> Job<Puzzle> {
        Puzzle::make(self.family, self.seed)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ability {
    pub(super) puzzles: u32,
    gained: i32,
    /// From 0 for a pattern that is always solved with ease, to 1 for one that is always missed.
    weakness: BTreeMap<Family, f64>,
    upcoming: [PuzzleRecipe; 2],
}

impl Default for Ability {
    fn default() -> Self {
        // The two patterns that lie nearest to the first rating.
        let upcoming = [
            PuzzleRecipe { family: Family::OneNumber, seed: 1 },
            PuzzleRecipe { family: Family::Wall(Wall::OneOne), seed: 2 },
        ];
        Self { puzzles: 0, gained: 0, weakness: BTreeMap::new(), upcoming }
    }
}

impl Ability {
    /// The puzzle to solve now, and the one after it, which can be made in the meantime. They follow
    /// from the diary and move on only when a puzzle is scored, so a reload brings the same puzzle.
    pub fn upcoming_puzzles(&self) -> [PuzzleRecipe; 2] {
        self.upcoming
    }

    pub fn rating(&self) -> i32 {
        FIRST_RATING.saturating_add(self.gained)
    }

    /// Time costs no rating: it only brings the pattern back more often.
    pub fn change_for(&self, puzzle: &Puzzle, score: Score) -> i32 {
        let lead = f64::from(self.rating()) - f64::from(puzzle.rating());
        let expected = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
        let most = MOST_CHANGE * if self.puzzles < SETTLING_IN { 2.0 } else { 1.0 };
        (most * (f64::from(score != Score::Missed) - expected)).round() as i32
    }

    pub fn choose_a_pattern(&self, dice: &mut Dice) -> Family {
        // Beyond the easiest and the hardest pattern, those are the ones that suit.
        let (easiest, hardest) = (usual_rating(Family::OneNumber), usual_rating(Family::Chain));
        let rating = self.rating().clamp(easiest, hardest);
        let tickets = Family::ALL.map(|family| {
            let fit = (-(f64::from(rating - usual_rating(family)) / SPREAD).powi(2)).exp();
            let weakness = self.weakness.get(&family).copied().unwrap_or_default();
            (1000.0 * fit * (1.0 + (LEANING - 1.0) * weakness)) as usize
        });
        let mut drawn = dice.below(tickets.iter().sum());
        for (family, tickets) in Family::ALL.into_iter().zip(tickets) {
            match drawn.checked_sub(tickets) {
                Some(rest) => drawn = rest,
                None => return family,
            }
        }
        Family::OneNumber
    }

    pub(super) fn add_a_puzzle(&mut self, family: Family, score: Score, change: i32) {
        self.puzzles += 1;
        self.gained = self.gained.saturating_add(change);
        self.add_a_score(family, score);

        let [_, next] = self.upcoming;
        let mut dice = Dice::new(next.seed.wrapping_add_signed(self.gained.into()));
        let family = self.choose_a_pattern(&mut dice);
        self.upcoming = [next, PuzzleRecipe { family, seed: dice.next_seed() }];
    }

    pub(super) fn add_a_score(&mut self, family: Family, score: Score) {
        let latest = match score {
            Score::Missed => 1.0,
            Score::Slow => 0.6,
            Score::WithEase => 0.0,
        };
        let weakness = self.weakness.entry(family).or_default();
        *weakness += LATEST * (latest - *weakness);
    }
}
