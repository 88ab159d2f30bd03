//! No-guess boards: their speed beside `sgt-mines`, their 3BV, how dense they go, and refusals.

use std::process::Command;

use akna_field::{Dice, FirstClick, Grid, Layout, Level, Position, Units, deal};
use akna_solver::{Grade, graded_board, no_guess_board};

use crate::clock::{timed, timed_children};

pub fn run() {
    speeds();
    dense_boards();
    refusals();
}

fn speeds() {
    let plain = [
        (level(30, 16, 99), None, 5000, 500),
        (level(30, 16, 170), None, 1000, 30),
        (level(50, 50, 500), None, 500, 30),
        (level(100, 100, 2000), None, 100, 10),
        (level(1000, 1000, 150_000), None, 5, 0),
    ];
    let own = Grade::ALL.map(|grade| {
        let peers = 500_000 / grade.level().grid().cells() as u32;
        (grade.level(), Some(grade), 2000, peers)
    });
    let largest = Grade::ALL.map(|grade| (level(1000, 1000, 150_000), Some(grade), 3, 0));
    println!("board                      akna ms  sgt-mines ms  ratio   3BV  random 3BV");
    for (level, grade, ours, theirs) in plain.into_iter().chain(own).chain(largest) {
        let made = |seed| make(level, grade, seed).expect("a board");
        let (boards, seconds) = timed(|| (0..ours).map(made).collect::<Vec<_>>());
        let start = level.grid().centre();
        let random =
            (0..ours).map(|seed| deal(level, FirstClick::Opening, start, &mut Dice::new(seed)));
        let bbbv = |layout: Layout| Units::of(&layout).count() as f64 / ours as f64;
        let (ours, theirs) = (seconds * 1e3 / ours as f64, sgt_mines(level, theirs));
        println!(
            "{:25} {ours:8.3} {theirs:13.2} {:6.1} {:6.0} {:10.0}",
            name(level, grade),
            theirs / ours,
            boards.into_iter().map(bbbv).sum::<f64>(),
            random.map(bbbv).sum::<f64>(),
        );
    }
}

fn dense_boards() {
    println!("\nboard              found  slowest s  buried mines");
    for (columns, rows, mines, seeds) in [
        (16, 16, 130, 10),
        (16, 16, 150, 20),
        (16, 16, 200, 10),
        (9, 9, 60, 10),
        (30, 16, 280, 10),
        (40, 40, 800, 5),
        (40, 40, 950, 5),
    ] {
        let level = level(columns, rows, mines);
        let tries: Vec<_> = (0..seeds).map(|seed| timed(|| make(level, None, seed))).collect();
        let slowest = tries.iter().map(|(_, seconds)| *seconds).fold(0.0, f64::max);
        let boards: Vec<_> = tries.into_iter().filter_map(|(made, _)| made.ok()).collect();
        let buried = boards.iter().map(buried_mines).sum::<usize>() as f64 / boards.len() as f64;
        let found = format!("{}/{seeds}", boards.len());
        println!("{:18} {found:>5} {slowest:10.2} {buried:13.0}", name(level, None));
    }
}

/// The mines that touch no safe cell.
fn buried_mines(layout: &Layout) -> usize {
    let is_buried = |&mine: &Position| layout.grid().neighbours(mine).all(|it| layout.is_mine(it));
    layout.mines().filter(is_buried).count()
}

fn refusals() {
    println!();
    for (level, grade) in [
        (level(9, 9, 75), None),
        (level(500, 2, 300), None),
        (level(100, 100, 6000), None),
        (level(1000, 1000, 500_000), None),
        (level(9, 9, 0), Some(Grade::Medium)),
        (level(9, 9, 70), Some(Grade::Medium)),
        (level(40, 40, 950), Some(Grade::Evil)),
        (level(1000, 1000, 2), Some(Grade::Hard)),
        (level(1000, 1000, 500_000), Some(Grade::Evil)),
    ] {
        let (found, seconds) = timed(|| make(level, grade, 1));
        let outcome = found.err().unwrap_or("a board");
        println!("{}: {outcome} after {seconds:.2} s", name(level, grade));
    }
}

/// A board that starts in the centre, or the name of the refusal.
fn make(level: Level, grade: Option<Grade>, seed: u64) -> Result<Layout, &'static str> {
    let start = level.grid().centre();
    let search = match grade {
        Some(grade) => graded_board(level, grade, start, seed),
        None => no_guess_board(level, start, seed),
    };
    search.finish().map_err(|refusal| refusal.id())
}

fn name(level: Level, grade: Option<Grade>) -> String {
    format!("{}/{} {}", level.grid(), level.mines(), grade.map_or("plain", Grade::id))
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
