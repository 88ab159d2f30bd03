//! Real players' games, from the folder that `AKNA_SAMPLES` names.

use std::path::PathBuf;
use std::{env, fs};

use super::assess;
use crate::{Account, Weakness};

fn real(name: &str) -> Account {
    let samples = PathBuf::from(env::var_os("AKNA_SAMPLES").expect("AKNA_SAMPLES names a folder"));
    let bytes = fs::read(samples.join("replays").join(name)).unwrap();
    Account::of_file(name, &bytes).finish().unwrap()
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn a_champion_is_told_nothing_of_one_game_and_little_of_many_like_it() {
    let game = real("exp.avf");
    assert_eq!((game.millis, game.millis_away), (49_250, 0));
    assert_eq!(assess(std::slice::from_ref(&game)).costs, []);
    let many = assess(&vec![game; 20]);
    assert!(many.seconds_at_pace() > 0.9 * many.seconds, "{many:?}");
    assert!(many.costs.iter().all(|cost| cost.weakness.family().is_none() || cost.seconds < 1.0));
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn a_real_habit_is_found_and_a_real_break_is_no_slowness() {
    let costs = assess(&vec![real("v2_24px_preflags.rmv"); 5]).costs;
    assert_eq!(costs[0].weakness, Weakness::UnusedFlags);
    let with_a_break = real("v4_long_pause.evf");
    assert!(
        with_a_break.millis > 500_000 && with_a_break.millis - with_a_break.millis_away < 10_000
    );
}
