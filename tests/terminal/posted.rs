//! Boards as people post them, and files with several.

use serde_json::{Value, json};

use crate::program::*;

const FOLDER: &str = "tests/samples/faults";

fn boards(arguments: &str, input: &str) -> Vec<Value> {
    let run = akna(&format!("stats --json {arguments}"), input);
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    run.output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_posted_layout_is_the_board_that_was_meant() {
    for (name, expected) in [
        ("link-3x11.txt", json!([[3, 11, 2]])),
        ("link-8x12.txt", json!([[8, 12, 3]])),
        ("rows-from-0.txt", json!([[3, 4, 2]])),
        ("rows-and-columns-from-0.txt", json!([[3, 4, 2]])),
        ("square-size.txt", json!([[4, 4, 2]])),
        ("two-layouts.txt", json!([[3, 3, 2], [3, 3, 2]])),
        ("spoilers.txt", json!([[3, 2, 1]])),
        ("hexadecimal-mbf.txt", json!([[5, 2, 1]])),
    ] {
        let level = |board: &Value| json!([board["columns"], board["rows"], board["mines"]]);
        let levels = Value::from_iter(boards(&format!("{FOLDER}/{name}"), "").iter().map(level));
        assert_eq!(levels, expected, "{name}");
    }
}

#[test]
fn the_mine_files_of_both_programs_are_the_position_that_the_player_saw() {
    let seen = answer("hint - --mines 2 --json", "1..\n12.\n01.\n");
    for name in ["letters.mine", "after-a-loss.mine"] {
        assert_eq!(answer(&format!("hint {FOLDER}/{name} --json"), ""), seen, "{name}");
    }
}

#[test]
fn a_contradictory_position_is_refused_with_a_cell() {
    for command in ["hint", "explain"] {
        let run = akna(&format!("{command} {FOLDER}/wrong-number.txt --mines 2"), "");
        assert!(run.status == 2 && run.messages.contains("row 3, column 2"), "{run:?}");
    }
}

#[test]
fn stats_describes_each_layout_that_generate_prints() {
    for options in ["--level expert", "--size 1x9 --mines 2", "--size 2 --mines 0", "--no-guess"] {
        let generated = |more: &str| akna(&format!("generate {options} {more}"), "").output;
        let all = boards("-", &generated("--seed 1 --count 3"));
        assert_eq!(all.len(), 3, "{options}");
        for (board, number) in all.iter().zip(1..) {
            let mut alone = boards("-", &generated(&format!("--seed {number}"))).remove(0);
            alone["board"] = json!(number);
            assert_eq!(*board, alone, "{options}");
        }
    }
    let words = akna(&format!("stats {FOLDER}/two-layouts.txt"), "").output;
    assert!(words.contains(": Board 1: 3x3") && words.contains(": Board 2: 3x3"), "{words}");
}

#[test]
fn stats_names_the_bad_board_of_several() {
    let run = akna("stats --json -", "*.\n..\n\n**\n**\n");
    assert_eq!((run.status, run.output.lines().count()), (2, 1));
    assert!(run.messages.starts_with("-: Board 2: "), "{run:?}");
}

#[test]
fn a_command_that_needs_one_board_says_how_many_it_found() {
    let layouts = akna("generate --seed 1 --count 3", "").output;
    for command in ["play --board -", "generate --board -", "convert - a.mbf", "review -", "-"] {
        let run = akna(command, &layouts);
        assert!(run.status == 2 && run.messages.contains("3 boards"), "{command}: {run:?}");
    }
    for style in ["grid", "plain", "frame"] {
        let game = akna(&format!("play --level expert --seed 1 --style {style}"), "5 5\n").output;
        let run = akna("hint - --mines 99", game);
        assert!(run.status == 2 && run.messages.contains("2 boards"), "{style}: {run:?}");
    }
}
