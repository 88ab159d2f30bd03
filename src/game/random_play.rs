//! Seeded games in which anything is done, for the stress tests of the rules and of their files.

use akna_field::{Dice, FirstClick, Grid, Level};

use super::*;

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}

/// Tiny boards are as likely as roomy ones, because the odd cases live there.
pub fn any_setup(dice: &mut Dice) -> Setup {
    let longest = pick(dice, &[3, 12]);
    let (columns, rows) = (2 + dice.below(longest), 1 + dice.below(longest));
    let no_guess = columns.min(rows) > 4 && dice.below(3) == 0;
    let most = columns * rows / if no_guess { 6 } else { pick(dice, &[1, 4]) };
    let grid = Grid::new(columns, rows).expect("each side is within the limits");
    let level =
        Level::new(grid, dice.below(most.max(1))).expect("there are fewer mines than cells");
    let mut setup = Setup::new(level);
    setup.seed = dice.below(1 << 30) as u64;
    setup.guessing =
        if no_guess { Guessing::NoGuess(None) } else { pick(dice, &Guesses::ALL).into() };
    setup.first_click = pick(dice, &[FirstClick::Any, FirstClick::Safe, FirstClick::Opening]);
    setup.win = pick(dice, &[WinRule::Reveal, WinRule::Flags, WinRule::Either]);
    setup.mode = pick(dice, &[Mode::Game, Mode::Game, Mode::Game, Mode::Test]);
    setup
}

pub fn any_move(dice: &mut Dice, grid: Grid) -> Move {
    use Move::*;
    // Now and then just off the board.
    let cell = grid.position(dice.below(grid.cells() + 1));
    match dice.below(10) {
        0 => pick(dice, &[SetMode(Mode::Test), SetMode(Mode::Game), Assist]),
        1 => Undo,
        _ => pick(dice, &[Open, Open, OpenOnly, Chord, Flag, Unflag, ToggleFlag, CycleMark])(cell),
    }
}
