//! Win rates and games a second on Expert, through the real `akna autoplay`.

use std::env;
use std::ffi::OsStr;
use std::process::{Command, Stdio};

use crate::clock::timed_children;

/// None of its games was used to tune the solver.
const SEED: &str = "20261229";
const AKNA: &str = env!("CARGO_BIN_EXE_akna");

pub fn run() {
    for (rule, games) in [("safe", 2_000_000), ("opening", 1_000_000)] {
        let output = autoplay(AKNA, rule, games).output().expect("akna runs");
        println!("{rule}: {}", String::from_utf8_lossy(&output.stdout).trim());
    }
}

/// `benches/run` builds release 1, and names it in `AKNA_RELEASE_1`.
pub fn beside_release_1() {
    const GAMES: u32 = 30_000;
    let peer = env::var_os("AKNA_RELEASE_1").expect("AKNA_RELEASE_1 names the akna of release 1");
    for rule in ["safe", "opening"] {
        let [ours, theirs] = [AKNA.as_ref(), peer.as_os_str()].map(|akna: &OsStr| {
            let mut command = autoplay(akna, rule, GAMES);
            let run = || command.args(["--threads", "1"]).output().expect("akna runs");
            f64::from(GAMES) / timed_children(run).1
        });
        let ratio = ours / theirs;
        println!("{rule}: {ours:.0} games a second, release 1 {theirs:.0}, ratio {ratio:.2}");
    }
}

fn autoplay(akna: impl AsRef<OsStr>, rule: &str, games: u32) -> Command {
    let mut command = Command::new(akna);
    command.args(["autoplay", "--level", "expert", "--first-click", rule, "--seed", SEED]);
    command.args(["--games", &games.to_string(), "--lang", "en"]).stderr(Stdio::inherit());
    command
}
