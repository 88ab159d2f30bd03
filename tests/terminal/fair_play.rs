//! `--guesses` and `--grade`.

use std::fs;

use serde_json::json;

use crate::program::*;

fn play(layout: &str, rule: &str, moves: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, layout).unwrap();
    akna(&format!("play --style plain --board {} --guesses {rule}", board.display()), moves)
}

fn assert_the_solver_wins_every_expert_game(rule: &str) {
    let score = answer(&format!("autoplay --level expert --guesses {rule} --seed 1 --json"), "");
    assert_eq!((&score["games"], &score["won"]), (&json!(1000), &json!(1000)));
}

#[test]
fn the_solver_wins_every_expert_game_when_spared() {
    assert_the_solver_wins_every_expert_game("spared");
}

#[test]
fn the_solver_wins_every_expert_game_when_strict() {
    assert_the_solver_wins_every_expert_game("strict");
}

#[test]
fn the_player_hears_of_being_spared_and_the_result_counts_it() {
    assert_eq!(play("*..", "luck", "1 2\n1 1\n").last_line(), "Boom!");
    let run = play("*..", "spared", "1 2\n1 1\n");
    assert_eq!(run.last_line(), "You won!");
    assert!(run.messages.starts_with("Spared: ") && run.messages.ends_with("spared once.\n"));
}

#[test]
fn a_punished_guess_names_the_rule_and_shows_the_proof() {
    let run = play("..*..*..", "strict", "1 1\n1 4\n1 8\n");
    assert_eq!(run.last_line(), "Boom!");
    assert!(run.messages.contains("The strict rule") && run.messages.contains("[+]"), "{run:?}");
}

#[test]
fn stats_and_review_tell_of_fair_play() {
    let figures = answer("stats tests/samples/fair.akna --json", "");
    assert_eq!((&figures["guesses"], &figures["spared"]), (&json!("strict"), &json!(1)));
    let words = akna("stats tests/samples/fair.akna", "").output;
    assert!(words.contains("Fair play: Strict. You were spared once."), "{words}");
    let review = answer("review tests/samples/fair.akna --json", "");
    assert_eq!(
        (&review["accuracy"], &review["moments"][0]["fate"]),
        (&json!(100.0), &json!("spared"))
    );
}

#[test]
fn a_grade_has_its_own_board_which_a_game_gets_too_and_the_solver_clears() {
    let layout = akna("generate --grade evil --seed 5 --at 3,3", "").output;
    assert_eq!((layout.lines().count(), layout.matches('*').count()), (20, 130));
    let moves = format!("3 3\n{}", moves_on(&layout, '.', "."));
    assert_eq!(akna("play --grade evil --seed 5 --style plain", moves).last_line(), "You won!");
    assert_eq!(answer("autoplay --grade hard --games 5 --seed 1 --json", "")["won"], 5);
}
