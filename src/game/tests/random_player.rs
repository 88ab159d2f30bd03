//! A seeded player who does anything. `AKNA_STRESS_ACTIONS=100000` makes the run a long one.

use super::*;
use crate::field::{Dice, FirstClick};

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}

/// Tiny boards are as likely as roomy ones, because the odd cases live there.
pub(super) fn any_setup(dice: &mut Dice) -> Setup {
    let longest = pick(dice, &[3, 12]);
    let (columns, rows) = (2 + dice.below(longest), 1 + dice.below(longest));
    let no_guess = columns.min(rows) > 4 && dice.below(3) == 0;
    let most = columns * rows / if no_guess { 6 } else { pick(dice, &[1, 4]) };
    let mut setup = seeded(columns, rows, dice.below(most.max(1)), dice.below(1 << 30) as u64);
    setup.no_guess = no_guess;
    setup.guesses = if no_guess { Guesses::Luck } else { pick(dice, &Guesses::ALL) };
    setup.first_click = pick(dice, &[FirstClick::Any, FirstClick::Safe, FirstClick::Opening]);
    setup.win = pick(dice, &[WinRule::Reveal, WinRule::Flags, WinRule::Either]);
    setup.mode = pick(dice, &[Mode::Game, Mode::Game, Mode::Game, Mode::Test]);
    setup
}

pub(super) fn any_move(dice: &mut Dice, grid: Grid) -> Move {
    use Move::*;
    // Now and then just off the board.
    let cell = grid.position(dice.below(grid.cells() + 1));
    match dice.below(10) {
        0 => pick(dice, &[SetMode(Mode::Test), SetMode(Mode::Game), Assist]),
        1 => Undo,
        _ => pick(dice, &[Open, Open, OpenOnly, Chord, Flag, Unflag, ToggleFlag, CycleMark])(cell),
    }
}

#[test]
fn after_any_action_the_tally_is_true_and_the_saved_game_is_the_same_game() {
    let actions = std::env::var("AKNA_STRESS_ACTIONS").map_or(2000, |count| count.parse().unwrap());
    let dice = &mut Dice::new(1);
    let mut game = TestGame::new(any_setup(dice));
    let mut copy = TestGame::new(any_setup(dice));
    let mut phases = std::collections::HashSet::new();

    for action in 0..actions {
        if dice.below(if game.phase().is_over() { 3 } else { 60 }) == 0 {
            game.0.order(Order::Start(any_setup(dice).into()));
            game.0.settle(|_| {});
        } else {
            let grid = game.0.board().grid();
            game.play(any_move(dice, grid));
        }
        phases.insert(game.phase());
        assert_eq!(game.0.board().recount(), game.tally(), "action {action}");

        let recording = game.recording();
        let file = crate::formats::recording::write(&recording);
        let loaded = crate::formats::recording::read(file.as_bytes()).unwrap();
        assert_eq!(loaded, recording.dealt_beforehand());
        copy.0.order(Order::Start(loaded));
        copy.0.settle(|_| {});
        assert_eq!(copy.state(), game.state(), "action {action}:\n{file}");
        assert_eq!(copy.recording().moves().count(), recording.moves().count());
    }
    assert_eq!(phases, [Phase::Ready, Phase::Playing, Phase::Won, Phase::Lost].into());
}
