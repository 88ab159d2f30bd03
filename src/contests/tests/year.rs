//! A year of tasks: each can be done as promised, and none ever changes.

use std::fmt::Write;

use akna_field::{Units, write_layout};
use akna_formats::code;
use akna_game::{Game, Move, Phase};
use akna_solver::Depth;
use jiff::civil::date;

use super::*;

/// A line for each day of 2027, with the CRC-32 of its Sprint, its Golf and its Storm. Players have
/// compared results on these, so a change that alters one must keep the old way for the tasks.
const PINNED: &str = include_str!("year.txt");

fn sprint_of(day: u32) -> String {
    let (setup, layout) = (code::daily(day), sprint_layout(day).finish());
    assert_eq!(needs_a_guess(layout.clone(), setup.start().unwrap()).finish(), Some(false));
    let mut game = Game::new(setup);
    game.settle(|_| {});
    assert_eq!(game.board().layout(), Some(&layout), "it is the daily board");
    let times = Medal::ALL.map(|medal| medal.seconds(Units::of(&layout).count()));
    assert!(times.is_sorted_by(|lesser, better| lesser > better) && times[0] < 330, "{times:?}");
    format!("{}{times:?}", write_layout(&layout))
}

fn golf_of(day: u32) -> String {
    let hole = Hole::make(Hole::seed_of(day)).finish();
    assert!(hole.par() + 3 <= Units::of(&hole.layout).count());
    let mut game = Game::new(hole.setup());
    hole.best_way.iter().for_each(|&played| _ = game.play(played));
    assert_eq!((game.board().phase(), game.board().moves_standing()), (Phase::Won, hole.par()));
    assert!(hole.best_way.iter().any(|played| matches!(played, Move::Flag(_))));
    format!("{}{}", write_layout(&hole.layout), hole.par())
}

fn storm_of(day: u32) -> String {
    let puzzles = Vec::from_iter(Storm::new(Storm::seed_of(day)).puzzles().map(|job| job.finish()));
    assert!(puzzles.len() >= 60 && puzzles.is_sorted_by_key(|puzzle| puzzle.family.grade()));
    let mut written = String::new();
    for puzzle in puzzles {
        let safe = &puzzle.diagram.analyse(Depth::Odds).safe;
        assert!(!safe.is_empty() && !safe.iter().any(|&it| puzzle.diagram.layout().is_mine(it)));
        writeln!(written, "{}{}", puzzle.diagram.write(), puzzle.family.id()).unwrap();
    }
    written
}

/// The quarters are tests of their own, so that they run side by side.
fn check_a_quarter(quarter: usize) {
    let pinned = Vec::from_iter(PINNED.lines());
    let first = day_of(date(2027, 1, 1)).unwrap();
    for (place, day) in (first..first + 365).enumerate().skip(quarter).step_by(4) {
        let [sprint, golf, storm] =
            [sprint_of, golf_of, storm_of].map(|task| crc32fast::hash(task(day).as_bytes()));
        let line = format!("{} {sprint:08x} {golf:08x} {storm:08x}", date_of(day));
        assert_eq!(line, pinned[place]);
    }
}

#[test]
fn the_first_quarter_of_the_days_can_be_done_and_is_as_pinned() {
    check_a_quarter(0);
}

#[test]
fn the_second_quarter_of_the_days_can_be_done_and_is_as_pinned() {
    check_a_quarter(1);
}

#[test]
fn the_third_quarter_of_the_days_can_be_done_and_is_as_pinned() {
    check_a_quarter(2);
}

#[test]
fn the_fourth_quarter_of_the_days_can_be_done_and_is_as_pinned() {
    check_a_quarter(3);
}
