use serde_json::{Value, json};

use crate::program::*;

/// Plays on one row, whose third cell is a known mine once the first is open.
fn play(moves: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "..*..*.\n").unwrap();
    akna(&format!("play --style plain --board {}", board.display()), moves)
}

#[test]
fn an_explanation_in_json_ends_with_the_step_that_settles_the_cell() {
    let explained = answer("explain - --mines 2 --json", "11...\n.....\n");
    let head = ["cell", "mine", "pattern", "grade"].map(|key| explained[key].clone());
    assert_eq!(head, [json!([1, 3]), json!(false), json!("1-1"), json!("medium")]);
    let steps = explained["steps"].as_array().unwrap().iter().map(|step| {
        json!([step["numbers"], step["cells"], step["least"], step["most"], step["supposed"]])
    });
    assert_eq!(
        Vec::from_iter(steps),
        [
            json!([[[1, 1]], [[2, 1], [2, 2]], 1, 1, false]),
            json!([[[1, 2]], [[1, 3], [2, 3]], 0, 0, false]),
        ]
    );
}

#[test]
fn a_cell_that_is_open_to_doubt_has_no_steps() {
    let explained = answer("explain - --mines 2 --cell 1,5 --json", "11...\n.....\n");
    let rest = ["mine", "steps", "odds"].map(|key| explained[key].clone());
    assert_eq!(rest, [Value::Null, json!([]), json!(0.25)]);
}

#[test]
fn an_explanation_in_words_draws_the_letters_that_it_speaks_of() {
    let words = akna("explain - --mines 2", "11...\n.....\n").output;
    for part in ["1. [A] needs 1 mine", "A1", "[a][a]", "2. [B] needs 1 mine", "B1", "[+]"] {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn a_cell_that_is_open_or_off_the_board_is_refused() {
    for cell in ["1,1", "3,1", "0,0", "x"] {
        let run = akna(&format!("explain - --mines 2 --cell {cell}"), "11...\n.....\n");
        assert_eq!((run.status, run.output.as_str()), (2, ""), "{run:?}");
    }
}

#[test]
fn hints_and_the_verdict_leave_standard_output_to_the_board() {
    let (plain, helped) = (play("1 1\n1 4\n1 3\n"), play("1 1\n1 4\nh\nh\n1 3\n"));
    assert_eq!((&helped.output, helped.last_line()), (&plain.output, "Boom!"));
    assert!(plain.messages.starts_with("An oversight: one number showed"), "{plain:?}");
    let hint = helped.messages.strip_suffix(&plain.messages).unwrap();
    assert!(hint.starts_with("Look here") && hint.contains("[+]"), "{hint}");
}

#[test]
fn undo_takes_a_move_back() {
    let output = play("1 1\n1 4\nu\n").output;
    let boards: Vec<_> = output.lines().filter(|line| !line.starts_with("Remaining")).collect();
    assert_eq!(boards, [".......", "01.....", "01.1...", "01....."]);
}

#[test]
fn a_review_in_json_has_each_kind_of_figure_only_where_it_applies() {
    let review = answer("review tests/samples/reviewed.akna --json", "");
    let keys = ["kind", "millis", "cell", "odds", "seconds", "pattern"];
    let moments = review["moments"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(moments.map(|moment| json!(keys.map(|key| &moment[key])))),
        [
            json!(["forced-guess", 500, [1, 4], 0.25, null, null]),
            json!(["pause", 500, [1, 5], null, 12.0, "one-number"]),
            json!(["known-mine", 12500, [1, 3], 1.0, null, "one-number"]),
        ]
    );
    assert_eq!(review["accuracy"], 26.0);
    assert!(akna("review tests/samples/reviewed.akna", "").output.contains("0:12  Opened a known"));
}

/// Release 2's ruling called the last guess needless, and dealt a mine under it.
#[test]
fn a_game_stays_lost_under_the_ruling_that_it_was_played_with_but_is_no_mistake() {
    let review = answer("review tests/samples/punished-forced-guess.akna --json", "");
    let last = review["moments"].as_array().unwrap().last().unwrap();
    assert_eq!(last["kind"], "forced-guess");
    assert_eq!((&last["lucky"], &last["fate"]), (&false.into(), &"punished".into()));
}
