//! The contract of `akna play --json`.

use std::fs;

use serde_json::{Value, json};

use crate::program::*;

fn answers(arguments: &str, input: &str) -> Vec<Value> {
    let run = akna(&format!("play --json {arguments}"), input);
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_game_starts_with_a_line_and_its_board_is_the_plain_one() {
    let answers = answers("--size 3x2 --mines 5 --seed 1", "1 1 !\n");
    let expected = |first_row, mines_left| {
        json!({
            "board": [first_row, "..."], "remaining": 1, "mines_left": mines_left, "turn": 1,
            "state": "playing", "error": null
        })
    };
    assert_eq!(answers, [expected("...", 5), expected("!..", 4)]);
}

#[test]
fn every_line_gets_one_answer_and_a_refused_one_its_reason() {
    let refused = ["", "h", "?", "hello", "0 0", "5 5", "1 1 c", "\"\u{7}"];
    let input = format!("5 5\n{}\nq\n1 1\n", refused.join("\r\n"));
    let answers = answers("--seed 1", &input);
    let has_error = Vec::from_iter(answers.iter().map(|answer| answer["error"].is_string()));
    assert_eq!(has_error, [&[false; 2][..], &[true; 8], &[false]].concat());
    assert!(answers[1..].iter().all(|answer| answer["board"] == answers[1]["board"]));
}

#[test]
fn each_game_is_that_of_the_next_seed_and_is_recorded() {
    let winning = |seed| {
        let layout =
            akna(&format!("generate --size 6x1 --mines 3 --first-click any --seed {seed}"), "");
        moves_on(&layout.output, '*', "!")
    };
    let losing =
        |seed| winning(seed).replacen('!', "", 1).lines().next().unwrap().to_owned() + "\n";
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    let arguments = format!(
        "--size 6x1 --mines 3 --first-click any --seed 7 --games 2 --record {}",
        games.display()
    );
    for _ in 0..2 {
        let answers = answers(&arguments, &(winning(7) + &losing(8) + "1 1\n"));
        let states = Vec::from_iter(answers.iter().map(|answer| answer["state"].clone()));
        assert_eq!(states, ["playing", "playing", "playing", "won", "playing", "lost"]);
    }
    assert_eq!(fs::read_dir(&games).unwrap().count(), 4);
    for (name, won) in [("game-7.akna", true), ("game-8-2.akna", false)] {
        let figures = answer(&format!("stats --json {}", games.join(name).display()), "");
        assert_eq!((&figures["won"], &figures["finished"]), (&json!(won), &json!(true)));
    }
}

#[test]
fn a_board_with_a_start_names_it() {
    assert_eq!(answers("--daily", "")[0]["start"], json!([9, 9]));
}

#[test]
fn the_board_is_that_of_the_plain_style_after_any_move() {
    let moves = "5 5\n1 1 !\n9 9 !\nu\nt\n1 1 c\nt\nu\nu\nu\n5 5\n1 9\n9 1\n1 1\n9 9\n";
    let plain = akna("play --style plain --seed 3", moves).output;
    let rows = Vec::from_iter(plain.lines().filter(|line| !line.contains(char::is_alphabetic)));
    let boards = Vec::from_iter(answers("--seed 3", moves).iter().map(|it| it["board"].clone()));
    assert!(boards.len() > 12);
    assert_eq!(boards, Vec::from_iter(rows.chunks(9).map(|rows| json!(rows))));
}
