//! Guards of the guessing: seeded games, scored as in `survival.rs`.

use std::sync::Arc;

use akna_field::{FirstClick, Level};

use super::levels::level;
use super::survival::Survivor;
use super::*;
use crate::guess::Guesser;
use crate::guess::network::UNITS;

fn per_cent_won(level: Level, games: u64, guesser: Guesser) -> f64 {
    let mut survivor = Survivor::<f64>::new(level, Strategy::BestGuess, guesser);
    100.0 * survivor.scores(FirstClick::Safe, 0..games).iter().sum::<f64>() / games as f64
}

/// A floor lies about four standard errors under what these games score today, the errors being those
/// of the difference to another strategy that is as good.
fn assert_only_fitted_weights_reach(floor: f64, level: Level, games: u64) {
    let fitted = per_cent_won(level, games, Guesser::default());
    assert!(fitted > floor, "{fitted}");
    let zeros = Arc::new(Network { rows: vec![[0.0; UNITS]; ROWS] });
    let zeroed = per_cent_won(level, games, Guesser::with(zeros));
    assert!(zeroed < floor, "{zeroed}");
}

#[test]
fn the_win_rate_on_expert_holds_and_falls_with_the_weights_zeroed() {
    assert_only_fitted_weights_reach(40.5, Level::EXPERT, 3000);
}

#[test]
fn the_win_rate_on_a_small_board_holds_and_falls_with_the_weights_zeroed() {
    assert_only_fitted_weights_reach(81.6, level(8, 8, 10), 20_000);
}

#[test]
fn on_a_dense_board_the_guesses_that_risk_more_than_the_safest_cell_win_more() {
    let guesses = bold_guesses(level(7, 7, 16), 0..150);
    let total = |side: usize| guesses.iter().map(|guess| guess.wins[side]).sum::<f64>();
    let (bold, safest) = (total(0), total(1));
    assert!(guesses.len() > 20 && bold > safest, "{}: {bold} and {safest}", guesses.len());
}
