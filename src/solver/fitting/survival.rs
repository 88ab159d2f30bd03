//! Measures a strategy with far less noise than wins and losses have.
//!
//! The player never dies: where it guesses a mine, the mines are dealt again so that the cell is
//! safe. A game scores the product of its guesses' chances to survive, whose mean is the win rate.

use akna_field::{Dice, FirstClick, Level, deal};

use crate::book::Book;
use crate::effort::{Effort, finish};
use crate::facts::Reason;
use crate::guess::best_start;
use crate::odds::fits_f64;
use crate::player::Player;
use crate::secret::Secret;

/// The score of each seed's game, on up to 1,000 cells. Two strategies score the same until they differ.
pub fn scores(level: Level, rule: FirstClick, seeds: impl Iterator<Item = u64>) -> Vec<f64> {
    assert!(fits_f64(level.grid()));
    let (mut player, mut book) = (Player::new(level), Book::default());
    let start = best_start(level.grid(), rule);
    let score = |seed| {
        let mut dice = Dice::new(seed);
        let secret = Secret::new(&deal(level, rule, start, &mut dice));
        player.start(player.facts.frame.cell(start));
        finish(survive(&mut player, &mut book, secret, dice)).unwrap_or(0.0)
    };
    seeds.map(score).collect()
}

/// `None` if the game gets too tangled.
async fn survive(
    player: &mut Player<f64>,
    book: &mut Book,
    mut secret: Secret,
    mut dice: Dice,
) -> Option<f64> {
    let (mut chance, effort) = (1.0, &mut Effort::default());
    loop {
        player.open_certain(&secret, effort).await;
        if player.has_won() {
            return Some(chance);
        }
        let guess = book.guess(player, effort).await?;
        if let Some(wins) = guess.wins {
            return Some(chance * wins);
        }
        player.counter.split(&player.facts, effort).await;
        let odds = player.counter.odds(&player.facts, effort).await?;
        let on_frontier = odds.frontier.iter().find(|&&(cell, _)| cell == guess.cell);
        chance *= 1.0 - on_frontier.map_or(odds.sea, |&(_, risk)| risk);
        if secret.is_mine(guess.cell) {
            spare(player, &mut secret, guess.cell, &mut dice, effort).await?;
        }
        player.facts.settle(guess.cell, false, Reason::Assumed);
    }
}

/// Deals one of the layouts in which `cell` is safe, each equally likely. It moves few mines, so that
/// the game stays like that of a strategy that guessed elsewhere. `None` if it is too tangled.
pub async fn spare(
    player: &mut Player<f64>,
    secret: &mut Secret,
    cell: usize,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<()> {
    let Player { facts, counter, .. } = player;
    counter.split(facts, effort).await;
    counter.layouts(effort).await?;
    let mut drawn = vec![cell];
    while drawn.contains(&cell) {
        drawn = counter.draw(facts, dice, effort).await;
    }
    let drawn_in = |cells: &[usize]| cells.iter().filter(|cell| drawn.contains(cell)).count();
    let laid_in = |secret: &Secret, cells: &[usize]| {
        cells.iter().filter(|&&cell| secret.is_mine(cell)).count()
    };

    // Given its number of mines, what a part or the sea holds is as random as a new draw.
    secret.flip(cell);
    for cells in counter.parts().map(|part| &part.cells) {
        if cells.contains(&cell) || laid_in(secret, cells) != drawn_in(cells) {
            secret.lay(cells.iter().copied(), &drawn);
        }
    }
    let sea: Vec<_> = facts.unknown().filter(|&it| facts.is_sea(it) && it != cell).collect();
    let (laid, wanted) = (laid_in(secret, &sea), drawn_in(&sea));
    let mut to_flip = laid.abs_diff(wanted);
    while to_flip > 0 {
        let other = sea[dice.below(sea.len())];
        if secret.is_mine(other) == (laid > wanted) {
            secret.flip(other);
            to_flip -= 1;
        }
    }
    Some(())
}
