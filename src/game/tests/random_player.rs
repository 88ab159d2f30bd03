//! A seeded player who does anything. `AKNA_STRESS_ACTIONS=100000` makes the run a long one.

use akna_field::Dice;

use super::*;
use crate::random_play::{any_move, any_setup};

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
        copy.0.order(Order::Start(recording.dealt_beforehand()));
        copy.0.settle(|_| {});
        assert_eq!(copy.state(), game.state(), "action {action}: {recording:?}");
        assert_eq!(copy.recording().moves().count(), recording.moves().count());
    }
    assert_eq!(phases, [Phase::Ready, Phase::Playing, Phase::Won, Phase::Lost].into());
}
