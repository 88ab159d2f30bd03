use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::*;

/// A game, and a way to let milliseconds pass in it.
fn timed(layout: &str) -> (TestGame, impl Fn(u64) + use<>) {
    let now = Arc::new(AtomicU64::new(0));
    let clock = now.clone();
    let mut game = TestGame::on(layout);
    let stopwatch = Stopwatch::on(move || Duration::from_millis(clock.load(Ordering::Relaxed)));
    game.0.world_mut().insert_resource(stopwatch);
    (game, move |millis| _ = now.fetch_add(millis, Ordering::Relaxed))
}

#[test]
fn the_timer_runs_from_the_first_open_to_the_end() {
    let (mut game, wait) = timed("*..*");
    wait(500);
    game.flag(1, 1);
    wait(700);
    assert_eq!(game.0.millis(), 0);
    game.open(1, 2);
    wait(1234);
    assert_eq!(game.0.millis(), 1234);
    game.open(1, 3);
    wait(9000);
    game.play(Move::SetMode(Mode::Test));
    wait(9000);
    assert_eq!((game.0.millis(), game.reloaded().0.millis()), (1234, 1234));
}

#[test]
fn two_seconds_of_play_ten_paused_and_two_more_make_four() {
    let (mut game, wait) = timed("*..*");
    game.open(1, 2);
    wait(2000);
    game.0.order(Order::Pause);
    game.play(Move::Assist);
    wait(10_000);
    game.0.order(Order::Resume);
    wait(2000);
    game.open(1, 3);
    assert_eq!(game.0.millis(), 4000);
}

#[test]
fn the_timer_goes_on_when_a_loss_is_undone() {
    let (mut game, wait) = timed("*..*");
    game.open(1, 2);
    wait(1000);
    game.open(1, 1);
    wait(5000);
    game.play(Move::Undo);
    wait(300);
    assert_eq!(game.0.millis(), 1300);
}
