//! Win rates and games a second, through the real `akna autoplay`.

use std::env;
use std::ffi::{OsStr, OsString};
use std::process::{Command, Stdio};

use akna_field::{FirstClick, Level};
use akna_solver::fitting::{Strategy, scores};

use crate::boards::level;
use crate::clock::timed_children;

/// Each was fixed before its runs, and none of its games was used to tune the solver.
const EXPERT_SEED: &str = "20261229";
const OTHER_SEED: &str = "20270102";
const AKNA: &str = env!("CARGO_BIN_EXE_akna");

/// Columns, rows, mines and games.
const OTHER_BOARDS: [(usize, usize, usize, u32); 8] = [
    (9, 9, 10, 2_000_000),
    (8, 8, 10, 2_000_000),
    (16, 16, 40, 2_000_000),
    (100, 4, 60, 200_000),
    (9, 9, 25, 100_000),
    (16, 16, 80, 100_000),
    (30, 16, 130, 100_000),
    (50, 50, 500, 50_000),
];

pub fn on_expert() {
    for (rule, games) in [("safe", 2_000_000), ("opening", 1_000_000)] {
        println!("{rule}: {}", output_of(autoplay(AKNA, Level::EXPERT, rule, EXPERT_SEED, games)));
    }
}

/// Release 1 plays the same layouts. The safest cell is scored on others, as by `akna-fit score`.
pub fn on_other_boards() {
    for (columns, rows, mines, games) in OTHER_BOARDS {
        let level = level(columns, rows, mines);
        println!("{columns}x{rows}, {mines} mines");
        for (name, akna) in [("this build", AKNA.into()), ("release 1", release_1())] {
            println!("  {name}: {}", output_of(autoplay(akna, level, "safe", OTHER_SEED, games)));
        }
        let scores = scores(level, FirstClick::Safe, Strategy::SafestCell, 0..games.into());
        let per_cent = 100.0 * scores.iter().sum::<f64>() / f64::from(games);
        println!("  the safest cell: {per_cent:.2}%");
    }
}

pub fn speed_beside_release_1() {
    const GAMES: u32 = 30_000;
    for rule in ["safe", "opening"] {
        let [ours, theirs] = [AKNA.into(), release_1()].map(|akna| {
            let mut command = autoplay(akna, Level::EXPERT, rule, EXPERT_SEED, GAMES);
            command.args(["--threads", "1"]);
            f64::from(GAMES) / timed_children(|| output_of(command)).1
        });
        let ratio = ours / theirs;
        println!("{rule}: {ours:.0} games a second, release 1 {theirs:.0}, ratio {ratio:.2}");
    }
}

/// `benches/run` builds it, and names it in `AKNA_RELEASE_1`.
fn release_1() -> OsString {
    env::var_os("AKNA_RELEASE_1").expect("AKNA_RELEASE_1 names the akna of release 1")
}

fn autoplay(akna: impl AsRef<OsStr>, level: Level, rule: &str, seed: &str, games: u32) -> Command {
    let size = format!("{}x{}", level.grid().columns(), level.grid().rows());
    let mut command = Command::new(akna);
    command.args(["autoplay", "--size", &size, "--mines", &level.mines().to_string()]);
    command.args(["--first-click", rule, "--seed", seed, "--games", &games.to_string()]);
    command.args(["--lang", "en"]).stderr(Stdio::inherit());
    command
}

fn output_of(mut command: Command) -> String {
    let output = command.output().expect("akna runs");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}
