//! Boards that can be finished without a guess.
//!
//! A seed's board is a promise to users. Whatever changes the pinned boards in the tests, be it the
//! order of deduction or the counting of effort, belongs in a new [`NoGuess::VERSION`].

mod repair;

use super::effort::{Effort, Job, Progress};
use super::odds::fits_f64;
use super::player::Player;
use super::secret::Secret;
use crate::field::{Dice, FirstClick, Layout, Level, Position, deal};
use crate::language::{Text, text};

/// On the three levels one deal in ten or so passes, so these never run out.
const DEALS_FOR_A_LEVEL: u32 = 20_000;
/// The deals that another small board gets before it is repaired.
const DEALS: u32 = 40;

/// The search for a no-guess board. It fails if it finds none within a bounded effort.
pub struct NoGuess(Job<Result<Layout, Text>>);

impl NoGuess {
    /// The generator that new games use.
    pub const VERSION: u8 = 1;

    /// `start` is the first click, which will be an opening.
    pub fn new(level: Level, start: Position, seed: u64) -> Self {
        Self(Job::new(|effort| search(level, start, Dice::new(seed), effort)))
    }

    /// Does about a millisecond of work. Not to be called again once it is done.
    pub fn advance(&mut self) -> Progress<Result<Layout, Text>> {
        self.0.advance()
    }

    /// Does all the work that is left.
    #[cfg(any(test, feature = "internals"))]
    pub fn finish(self) -> Result<Layout, Text> {
        self.0.finish()
    }
}

async fn search(
    level: Level,
    start: Position,
    mut dice: Dice,
    mut effort: Effort,
) -> Result<Layout, Text> {
    let (grid, mines) = (level.grid(), level.mines());
    let most = grid.cells() - grid.neighbours(start).count() - 1;
    if mines > most {
        return Err(text!("no-room-for-opening", mines = mines, most = most));
    }
    let mut player = Player::<f64>::new(level);
    let is_a_level = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT].contains(&level);
    let deals = if is_a_level { DEALS_FOR_A_LEVEL } else { DEALS * u32::from(fits_f64(grid)) };
    // Dealing until a board passes makes every no-guess board equally likely.
    for _ in 0..deals {
        let layout = deal(level, FirstClick::Opening, start, &mut dice);
        let secret = Secret::new(&layout);
        player.start(player.facts.frame.cell(start));
        player.open_certain(&secret, &mut effort).await;
        if player.has_won() {
            return Ok(layout);
        }
    }
    let repaired = repair::repair(level, start, player, dice, &mut effort).await;
    repaired.ok_or_else(|| text!("no-guess-not-found", size = grid.to_string(), mines = mines))
}
