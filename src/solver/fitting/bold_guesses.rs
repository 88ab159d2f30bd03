//! Checks the *bold* guesses: those that the solver prefers although another cell is far safer.

use akna_field::{Dice, FirstClick, Level};

use super::survival::{Strategy, Survivor};
use crate::effort::finish;
use crate::guess::endgame::{Endgame, MOST_CELLS};
use crate::guess::{Guess, GuessReason, Guesser};
use crate::odds::{Weight, Wide};
use crate::true_board::TrueBoard;

/// The least that a bold guess risks beyond the safest cell.
const EXTRA_RISK: f64 = 0.1;
/// Up to so many layouts, and within this effort, both guesses are searched exactly.
const MOST_LAYOUTS: f64 = 20_000.0;
const SEARCH_ALLOWANCE: u64 = 100_000_000;
/// Otherwise each is played out so many times.
const PLAY_OUTS: usize = 8;

pub struct BoldGuess {
    pub extra_risk: f64,
    /// The chances to win, with the bold guess and with the safest cell.
    pub wins: [f64; 2],
    pub is_exact: bool,
}

/// The guesses in each seed's game that no search of the endgame has vouched for.
pub fn bold_guesses(level: Level, seeds: impl Iterator<Item = u64>) -> Vec<BoldGuess> {
    let survivor = || Survivor::new(level, Strategy::BestGuess, Guesser::default());
    let (mut game, mut trial, mut found) = (survivor(), survivor(), Vec::new());
    for seed in seeds {
        finish(play(&mut game, &mut trial, &mut found, &mut Dice::new(seed)));
    }
    found
}

/// It ends with `None`, however the game does.
async fn play(
    game: &mut Survivor<Wide>,
    trial: &mut Survivor<Wide>,
    found: &mut Vec<BoldGuess>,
    dice: &mut Dice,
) -> Option<()> {
    let mut true_board = game.start(FirstClick::Safe, dice);
    loop {
        let best = game.next_guess(&true_board).await.filter(|guess| guess.wins.is_none())?;
        let Survivor { player, book, effort, .. } = game;
        let safest = book.guesser.choose_safest(&mut player.facts, &mut player.counter, effort);
        let rivals = [best, safest.await?];
        let extra_risk = best.risk - rivals[1].risk;
        if extra_risk >= EXTRA_RISK && best.reason != GuessReason::Endgame {
            let (wins, is_exact) = match search(game, rivals).await {
                Some(wins) => (wins, true),
                None => (play_out(game, trial, &true_board, rivals, dice).await?, false),
            };
            found.push(BoldGuess { extra_risk, wins, is_exact });
        }
        game.survive(best.cell, &mut true_board, dice).await?;
    }
}

/// `None` if the position, which the game's counter has just weighed, is too large.
async fn search(game: &mut Survivor<Wide>, rivals: [Guess; 2]) -> Option<[f64; 2]> {
    let Survivor { player, effort, .. } = game;
    let cells = Vec::from_iter(player.facts.unknown());
    let count = player.counter.layouts(effort).await?.share_of(Wide::ONE);
    if count > MOST_LAYOUTS || cells.len() > MOST_CELLS {
        return None;
    }
    player.counter.odds(&player.facts, effort).await?;
    let (layouts, mut endgame) = (player.counter.list(&cells), Endgame::default());
    endgame.lay_out(&player.facts, &cells, &layouts);
    let (limit, mut wins) = (effort.spent() + SEARCH_ALLOWANCE, [0.0; 2]);
    for (wins, rival) in wins.iter_mut().zip(rivals) {
        let place = cells.binary_search(&rival.cell).ok()? as u8;
        *wins = f64::from(endgame.wins_after(place, 0, limit, effort).await?) / count;
    }
    Some(wins)
}

/// Both guesses are played on the same layouts.
async fn play_out(
    game: &mut Survivor<Wide>,
    trial: &mut Survivor<Wide>,
    true_board: &TrueBoard,
    rivals: [Guess; 2],
    dice: &mut Dice,
) -> Option<[f64; 2]> {
    let (facts, mut wins) = (&game.player.facts, [0.0; 2]);
    for _ in 0..PLAY_OUTS {
        let (mut drawn, seed) = (true_board.clone(), dice.next_seed());
        drawn.lay(facts.unknown(), &game.player.counter.draw(facts, dice, &mut game.effort).await);
        for (wins, rival) in wins.iter_mut().zip(rivals) {
            let (true_board, dice) = (&mut drawn.clone(), &mut Dice::new(seed));
            trial.player.resume(facts.clone());
            trial.survive(rival.cell, true_board, dice).await?;
            *wins += (1.0 - rival.risk) * trial.play_on(true_board, dice).await? / PLAY_OUTS as f64;
        }
    }
    Some(wins)
}
