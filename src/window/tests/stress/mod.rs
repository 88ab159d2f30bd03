//! A seeded player who does anything, in two windows. `AKNA_STRESS_ACTIONS` makes the run longer,
//! and `AKNA_STRESS_SEED` another one.

mod actions;
mod referee;

use akna_field::Dice;
use referee::Referee;

use super::*;

const ACTIONS_IN_ONE_HOME: u64 = 3000;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

fn run(seed: u64, actions: u64) -> Referee {
    let (home, mut dice) = (Home::new(), Dice::new(seed));
    let mut referee = Referee::of(&home);
    let mut windows = [(); 2].map(|()| Referee::follow(home.start(default())));
    let mut in_use = 0;
    for action in 0..actions {
        if dice.below(12) == 0 {
            in_use = 1 - in_use;
        }
        let player = &mut windows[in_use];
        actions::act(player, &mut dice, &referee);
        player.wait(dice.below(300) as u64);
        player.frame();
        player.frame();
        referee.check(player, action);

        // The other window's timer wakes it now and then.
        if dice.below(5) == 0 {
            let idle = &mut windows[1 - in_use];
            idle.wait(1000);
            idle.frame();
            idle.frame();
            referee.check(idle, action);
        }
    }
    referee
}

#[test]
fn a_random_player_never_loses_a_game_doubles_a_record_or_passes_a_known_board_off_as_new() {
    // The referee reads every game after each action, so a long run moves on to fresh homes.
    let homes = setting("AKNA_STRESS_ACTIONS", 1).div_ceil(ACTIONS_IN_ONE_HOME);
    let mut outcomes = Vec::new();
    for seed in (setting("AKNA_STRESS_SEED", 1)..).take(homes as usize) {
        println!("seed {seed}");
        outcomes
            .extend(run(seed, ACTIONS_IN_ONE_HOME).records().map(|record| record.measures.outcome));
    }
    for outcome in [Phase::Won, Phase::Lost, Phase::Playing] {
        assert!(outcomes.contains(&outcome), "no game ended as {outcome:?}");
    }
}

#[test]
fn the_random_player_is_repeatable() {
    let [first, second] = [(); 2].map(|()| run(2, 300).moves_of_every_game());
    assert!(first.len() > 5);
    assert_eq!(first, second);
}
