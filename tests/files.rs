//! `akna stats` and `akna convert`, through the real binary.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder with a few samples in it, in which commands run.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.put("game.avf", include_bytes!("samples/game.avf"));
        desk.put("game.rawvf", include_bytes!("samples/game.rawvf"));
        desk.put("layout.txt", include_bytes!("samples/layout.txt"));
        desk
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The exit status, the results and the messages.
    fn akna(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_akna"));
        command.current_dir(&self.0).args(arguments.split(' ')).args(["--lang", "en"]);
        let output = command.output().unwrap();
        let words = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), words(output.stdout), words(output.stderr))
    }
}

#[test]
fn stats_gives_a_line_of_json_for_each_file() {
    let (status, results, messages) = Desk::new().akna("stats --json layout.txt game.rawvf");
    let lines: Vec<Value> = results.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, messages.as_str()), (0, ""));
    let layout = json!({
        "file": "layout.txt", "columns": 5, "rows": 4, "mines": 2,
        "bbbv": 7, "openings": 1, "islands": 1,
    });
    let game = json!({
        "file": "game.rawvf", "columns": 5, "rows": 4, "mines": 2,
        "bbbv": 7, "openings": 1, "islands": 1,
        "seconds": 2.5, "won": true, "finished": true, "solved_bbbv": 7, "bbbv_per_second": 2.8,
        "left": 4, "right": 2, "double": 2, "efficiency": 0.875,
        "player": "扫雷者", "program": "Sample", "stated_seconds": 2.5, "stated_won": true,
    });
    assert_eq!(lines, [layout, game]);
}

#[test]
fn stats_describes_a_replay_in_words() {
    let words = "\
game.avf: 5x4, 2 mines
  3BV: 7  Openings: 1  Islands: 1
  Won in 2.500 s
  Solved 3BV: 7  3BV/s: 2.800  Efficiency: 0.875
  Clicks: 4 left, 2 right, 2 double
  Player: 扫雷者
  Program: Minesweeper Arbiter
";
    assert_eq!(Desk::new().akna("stats game.avf"), (0, words.into(), String::new()));
}

#[test]
fn stats_names_each_bad_file_and_goes_on() {
    let desk = Desk::new();
    desk.put("cut.avf", &desk.get("game.avf")[..100]);
    let (status, results, messages) = desk.akna("stats --json cut.avf missing.evf layout.txt");
    assert_eq!((status, results.lines().count()), (2, 1));
    assert!(messages.starts_with("cut.avf: The file is cut off"), "{messages}");
    assert!(messages.contains("\nmissing.evf: "), "{messages}");
}

#[test]
fn stats_goes_by_the_moves_and_says_when_the_file_claims_otherwise() {
    let desk = Desk::new();
    let honest = String::from_utf8(desk.get("game.rawvf")).unwrap();
    desk.put("claim.rawvf", honest.replace("2.50 lr (72 56)", "").as_bytes());
    let (status, results, messages) = desk.akna("stats claim.rawvf");
    assert!(status == 0 && results.contains("Unfinished"), "{results}");
    assert!(messages.contains("another outcome"), "{messages}");
}

#[test]
fn convert_goes_through_every_format_that_it_writes() {
    let desk = Desk::new();
    for pair in ["game.avf a.EVF", "a.EVF a.rawvf", "a.rawvf a.akna", "a.akna a.mbf", "a.mbf a.txt"]
    {
        assert_eq!(desk.akna(&format!("convert {pair}")), (0, String::new(), String::new()));
    }
    assert_eq!(desk.get("a.txt"), desk.get("layout.txt"));
    assert!(desk.akna("stats a.akna").1.contains("Won in 2.500 s"));
}

#[test]
fn a_conversion_that_fails_changes_no_file() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("folder.evf")).unwrap();
    for (pair, expected) in [
        ("missing.avf game.rawvf", 2),
        ("layout.txt game.rawvf", 2),
        ("game.rawvf game.avf", 2),
        ("game.rawvf ./game.rawvf", 2),
        ("game.rawvf folder.evf", 1),
        ("game.rawvf nowhere/a.evf", 1),
    ] {
        let (status, _, message) = desk.akna(&format!("convert {pair}"));
        assert_eq!((status, message.lines().count()), (expected, 1), "{pair}: {message}");
    }
    let untouched = Desk::new();
    for name in ["game.avf", "game.rawvf"] {
        assert_eq!(desk.get(name), untouched.get(name));
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 4);
}
