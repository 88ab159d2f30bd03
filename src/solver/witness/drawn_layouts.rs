//! Plays safe moves on random layouts that fit the position, until one of them decides the target.

use akna_field::Dice;

use super::target::GuessedCell;
use crate::effort::Effort;
use crate::facts::{CellState, Facts};
use crate::odds::{LayoutCounter, Weight};
use crate::player::SimulatedPlayer;
use crate::true_board::TrueBoard;

/// Whether it found a witness.
pub async fn search<W: Weight>(
    facts: &Facts,
    target: &mut GuessedCell,
    allowance: u64,
    effort: &mut Effort,
) -> bool {
    let mut counter = LayoutCounter::<W>::default();
    counter.split(facts, effort).await;
    if counter.layouts(effort).await.is_none() {
        return false;
    }
    let is_mine = |&cell: &usize| facts.cells[cell].state == CellState::Mine;
    let known_mines: Vec<usize> = (0..facts.cells.len()).filter(is_mine).collect();
    let (mut player, mut dice) = (SimulatedPlayer::<W>::new(facts.level), Dice::new(0));
    let limit = effort.spent() + allowance;
    while effort.spent() < limit {
        let drawn = counter.draw(facts, &mut dice, effort).await;
        let true_board = TrueBoard::of_mines(facts.frame, known_mines.iter().copied().chain(drawn));
        effort.spend(facts.cells.len()).await;
        player.resume(facts.clone());
        if decides(&mut player, &true_board, target, limit, effort).await {
            return true;
        }
    }
    false
}

async fn decides<W: Weight>(
    player: &mut SimulatedPlayer<W>,
    true_board: &TrueBoard,
    target: &mut GuessedCell,
    limit: u64,
    effort: &mut Effort,
) -> bool {
    loop {
        let goes_on = player.take_easy_steps(true_board, effort).await
            || (effort.spent() < limit && player.find_safe_by_counting(effort).await);
        if target.is_decided_in(&player.facts) || player.has_won() {
            return true;
        }
        if !goes_on {
            return false;
        }
    }
}
