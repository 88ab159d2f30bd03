//! The solver playing whole games at full strength.

use akna_field::{Layout, Level, Position};

use super::book::Book;
use super::effort::{Effort, finish};
use super::odds::{Weight, Wide, fits_f64};
use super::player::SimulatedPlayer;
use super::rule::Rule;
use super::true_board::TrueBoard;

/// Keeps its memory from game to game, though no game depends on another.
pub struct Autoplay(Box<WinsGame>);

type WinsGame = dyn FnMut(&Layout, Position) -> bool;

impl Autoplay {
    pub fn new(level: Level) -> Self {
        Self(match fits_f64(level.grid()) {
            true => Box::new(games::<f64>(level)),
            false => Box::new(games::<Wide>(level)),
        })
    }

    /// Plays a layout of its level, with the first click at `start`.
    pub fn wins(&mut self, layout: &Layout, start: Position) -> bool {
        self.0(layout, start)
    }
}

fn games<W: Weight>(level: Level) -> impl FnMut(&Layout, Position) -> bool {
    let (mut player, mut book) = (SimulatedPlayer::<W>::new(level), Book::default());
    move |layout, start| {
        player.start(player.facts.frame.cell(start));
        !layout.is_mine(start) && finish(play(&mut player, &mut book, &TrueBoard::new(layout)))
    }
}

/// Plays on to the end, guessing where it must, and tells whether it won.
async fn play<W: Weight>(
    player: &mut SimulatedPlayer<W>,
    book: &mut Book,
    true_board: &TrueBoard,
) -> bool {
    let effort = &mut Effort::default();
    loop {
        player.open_certain(true_board, effort).await;
        if player.has_won() {
            return true;
        }
        match book.guess(player, effort).await {
            Some(guess) if !true_board.is_mine(guess.cell) => {
                player.facts.settle(guess.cell, false, Rule::Assumed)
            }
            _ => return false,
        }
    }
}
