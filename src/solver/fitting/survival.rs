//! Measures a strategy with far less noise than wins and losses have.
//!
//! The player never dies: where it guesses a mine, the mines are dealt again so that the cell is
//! safe. A game scores the product of its guesses' chances to survive, whose mean is the win rate.

use akna_field::{Dice, FirstClick, Level, deal};

use crate::book::Book;
use crate::effort::{Effort, finish};
use crate::guess::{Guess, Guesser, best_start};
use crate::odds::{Weight, Wide, fits_f64};
use crate::player::SimulatedPlayer;
use crate::rule::Rule;
use crate::true_board::TrueBoard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    BestGuess,
    /// The cell with the lowest odds, and of those the one likeliest to be a 0.
    SafestCell,
}

/// The score of each seed's game. Two strategies score the same until they differ.
pub fn scores(
    level: Level,
    rule: FirstClick,
    strategy: Strategy,
    seeds: impl Iterator<Item = u64>,
) -> Vec<f64> {
    if fits_f64(level.grid()) {
        Survivor::<f64>::new(level, strategy, Guesser::default()).scores(rule, seeds)
    } else {
        Survivor::<Wide>::new(level, strategy, Guesser::default()).scores(rule, seeds)
    }
}

pub struct Survivor<W> {
    pub player: SimulatedPlayer<W>,
    strategy: Strategy,
    pub book: Book,
    pub effort: Effort,
}

impl<W: Weight> Survivor<W> {
    pub fn new(level: Level, strategy: Strategy, guesser: Guesser) -> Self {
        let (player, book) = (SimulatedPlayer::new(level), Book::new(guesser));
        Self { player, strategy, book, effort: Effort::default() }
    }

    pub fn scores(&mut self, rule: FirstClick, seeds: impl Iterator<Item = u64>) -> Vec<f64> {
        let score = |seed| {
            let dice = &mut Dice::new(seed);
            let mut true_board = self.start(rule, dice);
            finish(self.play_on(&mut true_board, dice)).unwrap_or(0.0)
        };
        seeds.map(score).collect()
    }

    /// Deals a board, and makes the first click.
    pub fn start(&mut self, rule: FirstClick, dice: &mut Dice) -> TrueBoard {
        let level = self.player.facts.level;
        let start = best_start(level.grid(), rule);
        self.player.start(self.player.facts.frame.cell(start));
        TrueBoard::new(&deal(level, rule, start, dice))
    }

    /// The score of the rest of the game. `None` if it gets too tangled.
    pub async fn play_on(&mut self, true_board: &mut TrueBoard, dice: &mut Dice) -> Option<f64> {
        let mut chance = 1.0;
        while let Some(guess) = self.next_guess(true_board).await {
            if let Some(wins) = guess.wins {
                return Some(chance * wins);
            }
            chance *= 1.0 - guess.risk;
            self.survive(guess.cell, true_board, dice).await?;
        }
        Some(chance)
    }

    /// Opens all that is safe first. `None` once the game is won.
    pub async fn next_guess(&mut self, true_board: &TrueBoard) -> Option<Guess> {
        let Self { player, strategy, book, effort } = self;
        player.open_certain(true_board, effort).await;
        match strategy {
            _ if player.has_won() => None,
            Strategy::BestGuess => book.guess(player, effort).await,
            Strategy::SafestCell => {
                book.guesser.choose_safest(&mut player.facts, &mut player.counter, effort).await
            }
        }
    }

    /// Guesses a cell, and is spared if it is a mine. `None` if that is too tangled.
    pub async fn survive(
        &mut self,
        cell: usize,
        true_board: &mut TrueBoard,
        dice: &mut Dice,
    ) -> Option<()> {
        if true_board.is_mine(cell) {
            spare(&mut self.player, true_board, cell, dice, &mut self.effort).await?;
        }
        self.player.facts.settle(cell, false, Rule::Assumed);
        Some(())
    }
}

/// Deals one of the layouts in which `cell` is safe, each equally likely. It moves few mines, so that
/// the game stays like that of a strategy that guessed elsewhere. `None` if it is too tangled.
pub async fn spare<W: Weight>(
    player: &mut SimulatedPlayer<W>,
    true_board: &mut TrueBoard,
    cell: usize,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<()> {
    let SimulatedPlayer { facts, counter, .. } = player;
    counter.split(facts, effort).await;
    counter.layouts(effort).await?;
    let mut drawn = vec![cell];
    while drawn.contains(&cell) {
        drawn = counter.draw(facts, dice, effort).await;
    }
    let drawn_in = |cells: &[usize]| cells.iter().filter(|cell| drawn.contains(cell)).count();
    let laid_in = |true_board: &TrueBoard, cells: &[usize]| {
        cells.iter().filter(|&&cell| true_board.is_mine(cell)).count()
    };

    // Given its number of mines, what a part or the sea holds is as random as a new draw.
    true_board.flip(cell);
    for cells in counter.parts().map(|part| &part.cells) {
        if cells.contains(&cell) || laid_in(true_board, cells) != drawn_in(cells) {
            true_board.lay(cells.iter().copied(), &drawn);
        }
    }
    let sea: Vec<_> = facts.unknown().filter(|&it| facts.is_sea(it) && it != cell).collect();
    let (laid, wanted) = (laid_in(true_board, &sea), drawn_in(&sea));
    let mut to_flip = laid.abs_diff(wanted);
    while to_flip > 0 {
        let other = sea[dice.below(sea.len())];
        if true_board.is_mine(other) == (laid > wanted) {
            true_board.flip(other);
            to_flip -= 1;
        }
    }
    Some(())
}
