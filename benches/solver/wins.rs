//! Win rates and games a second, through the real `akna autoplay`.

use std::process::{Command, Stdio};

use crate::clock::timed_children;

/// None of its games was used to tune the solver.
const SEED: &str = "20261229";

pub fn run() {
    for (level, rule, games) in [
        ("expert", "safe", 2_000_000),
        ("expert", "opening", 1_000_000),
        ("beginner", "safe", 1_000_000),
        ("intermediate", "safe", 1_000_000),
    ] {
        let mut autoplay = Command::new(env!("CARGO_BIN_EXE_akna"));
        autoplay.args(["autoplay", "--level", level, "--first-click", rule, "--seed", SEED]);
        autoplay.args(["--games", &games.to_string(), "--lang", "en"]).stderr(Stdio::inherit());
        let (output, seconds) = timed_children(|| autoplay.output().expect("akna runs"));
        let score = String::from_utf8_lossy(&output.stdout);
        let speed = f64::from(games) / seconds;
        println!("{level}, {rule}: {} {speed:.0} games a second on one core.", score.trim());
    }
}
