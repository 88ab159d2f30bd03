//! The solver playing through the rules, for games in which the mines may move.

use akna_field::Position;
use akna_solver::Depth;

use super::*;

/// Plays until no safe cell is hidden, with the first click at `start`. At a guess it takes the
/// safest cell, since under fair play no forced guess is better than another.
pub fn solver_wins(mut setup: Setup, start: Position) -> bool {
    (setup.win, setup.mode) = (WinRule::Reveal, Mode::Game);
    let (mut game, mut next) = (Game::new(setup), vec![start]);
    while !next.is_empty() {
        for cell in next {
            if game.board().number(cell).is_none() {
                game.play(Move::OpenOnly(cell));
            }
        }
        if game.board().phase().is_over() {
            break;
        }
        let Ok(analysis) = game.board().study(Depth::Odds).finish() else { break };
        next = if analysis.safe.is_empty() { Vec::from_iter(analysis.best) } else { analysis.safe };
    }
    game.board().phase() == Phase::Won
}
