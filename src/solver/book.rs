//! Remembers the guesses at the start of simulated games, where the same positions keep coming.

use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::facts::{CellState, Facts};
use super::guess::{Guess, Guesser};
use super::odds::Weight;
use super::player::SimulatedPlayer;

/// Positions with more settled cells are too rare to be worth their memory.
const MOST_SETTLED: usize = 32;
const MOST_PAGES: usize = 100_000;

/// Each settled cell, with the mines that it still needs if it is safe.
type BookEntry = Vec<(u32, Option<i8>)>;

/// It serves one level, and gives just the guesses that its guesser would.
#[derive(Default)]
pub struct Book {
    pub guesser: Guesser,
    pages: FxHashMap<BookEntry, Guess>,
}

impl Book {
    pub fn new(guesser: Guesser) -> Self {
        Self { guesser, pages: FxHashMap::default() }
    }

    pub async fn guess<W: Weight>(
        &mut self,
        player: &mut SimulatedPlayer<W>,
        effort: &mut Effort,
    ) -> Option<Guess> {
        let page = (player.facts.trail.len() <= MOST_SETTLED).then(|| page_of(&player.facts));
        if let Some(&known) = page.as_ref().and_then(|page| self.pages.get(page)) {
            return Some(known);
        }
        let guess = self.guesser.choose(&mut player.facts, &mut player.counter, effort).await?;
        if self.pages.len() < MOST_PAGES {
            self.pages.extend(page.map(|page| (page, guess)));
        }
        Some(guess)
    }
}

/// A player's trail holds every cell that is settled.
fn page_of(facts: &Facts) -> BookEntry {
    let entry = |at: u32| {
        let cell = facts.cells[at as usize];
        (at, (cell.state != CellState::Mine).then_some(cell.need))
    };
    let mut page: BookEntry = facts.trail.iter().map(|step| entry(step.cell)).collect();
    page.sort_unstable();
    page
}
