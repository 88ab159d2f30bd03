//! Plays a position to the end on one layout, for an estimate of its chance that has no bias.
//!
//! A guess counts with the network's value of all its outcomes, and of the one that came only how much
//! better it went than the network thought. That takes the luck of the guesses out of the estimate.

use crate::effort::Effort;
use crate::facts::Facts;
use crate::guess::Guesser;
use crate::guess::tree::{NumberOutcome, Tree, TreeMove};
use crate::odds::LayoutCounter;
use crate::player::take_an_easy_step;
use crate::skill::Skill;
use crate::true_board::TrueBoard;

/// With fewer layouts than this, a search of the endgame gives the chance.
const FEW_LAYOUTS: f64 = 120.0;

/// What it takes to play.
pub struct PlayOutTools<'a> {
    pub guesser: &'a mut Guesser,
    pub counter: &'a mut LayoutCounter<f64>,
    pub effort: Effort,
}

impl PlayOutTools<'_> {
    /// Its values are chances to win.
    pub fn tree(&mut self) -> Tree<'_, f64> {
        let Self { guesser, counter, effort } = self;
        Tree { counter, appraiser: &mut guesser.appraiser, effort, unit_cost: 0.0, limit: u64::MAX }
    }

    /// `None` if the game gets too tangled.
    pub async fn play_out(
        &mut self,
        outcome: &mut NumberOutcome<f64>,
        true_board: &TrueBoard,
    ) -> Option<f64> {
        let position = &outcome.after;
        if position.facts.unknown_cells == 0 {
            return Some(1.0);
        } else if position.safe_cells > 0 {
            let opened = open_easy(position.facts.clone(), true_board);
            let mut next = self.tree().outcome(position, opened).await?;
            return Box::pin(self.play_out(&mut next, true_board)).await;
        } else if position.layouts < FEW_LAYOUTS {
            let facts = &mut position.facts.clone();
            let guess = self.guesser.choose(facts, self.counter, &mut self.effort).await?;
            if guess.wins.is_some() {
                return guess.wins;
            }
        }
        let layouts = position.layouts;
        // Where no number can tell anything, one of the layouts is played for.
        let Some(best) = self.tree().replies(outcome).await.first_mut() else {
            return Some(1.0 / layouts);
        };
        let expected = best.value();
        let Some(next) = place_of_outcome(best, true_board).map(|place| &mut best.outcomes[place])
        else {
            return Some(expected);
        };
        Some(expected - next.value + Box::pin(self.play_out(next, true_board)).await?)
    }
}

/// Which outcome a move has on a layout. `None` for a mine, and for a number too rare to be tried.
pub fn place_of_outcome(played: &TreeMove<f64>, true_board: &TrueBoard) -> Option<usize> {
    let cell = Some(played.opening.cell).filter(|&cell| !true_board.is_mine(cell))?;
    let number = |facts: &Facts| (facts.known_mines_around(cell) + facts.cells[cell].need) as u8;
    played
        .outcomes
        .iter()
        .position(|outcome| number(&outcome.after.facts) == true_board.number(cell))
}

/// Goes as far as the rules of one and two numbers lead.
fn open_easy(mut facts: Facts, true_board: &TrueBoard) -> Facts {
    let mut opened = 0;
    while take_an_easy_step(&mut facts, &mut opened, true_board, Skill::Full) {}
    facts.trail.clear();
    facts.tidy_frontier();
    facts
}
