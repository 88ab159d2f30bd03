//! No-guess boards: their speed beside `sgt-mines`, and their 3BV beside random boards.

use std::process::Command;

use akna::internals::*;

use crate::clock::{timed, timed_children};

pub fn run() {
    println!("board               akna ms  sgt-mines ms  ratio   3BV  random 3BV");
    for (columns, rows, mines, ours, theirs) in [
        (30, 16, 99, 5000, 500),
        (30, 16, 170, 1000, 30),
        (50, 50, 500, 500, 30),
        (100, 100, 2000, 100, 10),
        (1000, 1000, 150_000, 5, 0),
    ] {
        let level = level(columns, rows, mines);
        let (grid, start) = (level.grid(), level.grid().centre());
        let made = |seed| NoGuess::new(level, start, seed).finish().expect("a board");
        let (boards, seconds) = timed(|| (0..ours).map(made).collect::<Vec<_>>());
        let random =
            (0..ours).map(|seed| deal(level, FirstClick::Opening, start, &mut Dice::new(seed)));
        let bbbv = |layout: Layout| Difficulty::of(&layout).bbbv as f64 / ours as f64;
        let (ours, theirs) = (seconds * 1e3 / ours as f64, sgt_mines(level, theirs));
        println!(
            "{:18} {ours:8.3} {theirs:13.2} {:6.1} {:6.0} {:10.0}",
            format!("{grid}/{mines}"),
            theirs / ours,
            boards.into_iter().map(bbbv).sum::<f64>(),
            random.map(bbbv).sum::<f64>(),
        );
    }
    for (columns, rows, mines) in
        [(2, 2, 1), (9, 9, 75), (9, 9, 70), (30, 16, 400), (100, 100, 6000), (1000, 1000, 500_000)]
    {
        let level = level(columns, rows, mines);
        let (found, seconds) = timed(|| NoGuess::new(level, level.grid().centre(), 1).finish());
        let outcome = found.map_or_else(|refusal| refusal.id(), |_| "a board");
        println!("{}/{mines}: {outcome} after {seconds:.2} s", level.grid());
    }
}

pub fn level(columns: usize, rows: usize, mines: usize) -> Level {
    Grid::new(columns, rows).and_then(|grid| Level::new(grid, mines)).expect("within the limits")
}

/// Milliseconds a board, or not a number if it is not to be asked or not installed.
fn sgt_mines(level: Level, boards: u32) -> f64 {
    let mut generate = Command::new("/usr/games/sgt-mines");
    generate.args([
        "--generate",
        &boards.to_string(),
        &format!("{}n{}", level.grid(), level.mines()),
    ]);
    match timed_children(|| (boards > 0).then(|| generate.output())) {
        (Some(Ok(output)), seconds) if output.status.success() => seconds * 1e3 / f64::from(boards),
        _ => f64::NAN,
    }
}
