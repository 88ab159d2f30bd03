use crate::program::*;

const LAYOUT: &str = include_str!("../samples/example.txt");

fn on_the_example(answers: impl AsRef<[u8]>) -> Run {
    i358(&format!("--board {EXAMPLE}"), answers)
}

#[test]
fn the_worked_example() {
    let run = on_the_example("J\n1\n1\n1 2 1 3\n2\n3 5\n2\n2 2\n");
    let dialog = "112...\n..2...\n......\n......\n......\n......\n\
                  Felderítetlen üres cellák: 24\n5. tipp\nSor: 5\nOszlop: 2\n\
                  112...\n..2...\n113...\n002...\n002...\n001...\n\
                  Felderítetlen üres cellák: 12\n6. tipp\nSor: 2\nOszlop: 2\n\
                  112..*\n.*2*.*\n113...\n002*..\n002*.*\n001..*\nBumm!\n";
    assert!(run.output.ends_with(dialog), "{}", run.output);
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
}

#[test]
fn what_test_mode_shows_is_what_is_opened() {
    let shown = i358("--seed 3", "5 12 T").output;
    let layout: Vec<_> = shown.lines().skip(3).take(5).collect();
    let layout = layout.join("\n");
    assert_eq!(layout.matches('*').count(), 12);
    for mode in ["T", "J"] {
        let ending =
            |cell| i358("--seed 3", format!("5 12 {mode} {}", moves_on(&layout, cell, "")));
        assert_eq!(ending('.').last_line(), "Nyertél!");
        assert_eq!(ending('*').last_line(), "Bumm!");
    }
}

#[test]
fn the_mode_is_read_in_any_case_with_an_accent_or_none() {
    for test in ["t", "T", "Teszt", "TESZT"] {
        assert!(on_the_example(test).output.contains(LAYOUT), "{test}");
    }
    let games = ["j", "Játék", "JÁTÉK", "jatek", "Játek", "Ja\u{301}te\u{301}k"].map(str::as_bytes);
    for game in games.into_iter().chain([&b"J\xe1t\xe9k"[..]]) {
        assert!(on_the_example(game).output.contains(&"......\n".repeat(6)), "{game:?}");
    }
}

#[test]
fn a_bad_answer_is_explained_and_asked_again() {
    let run = i358("", "1\n51\nhat\n3\n5\n-1\n0\nX\nJ\n4\n1\n0\n1\n");
    let ranges: Vec<_> =
        run.messages.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    let expected =
        ["2 és 50", "2 és 50", "2 és 50", "0 és 4", "0 és 4", "a válasz", "1 és 3", "1 és 3"];
    assert_eq!(ranges.len(), expected.len());
    assert!(ranges.iter().zip(expected).all(|(told, range)| told.starts_with(range)), "{ranges:?}");
    assert_eq!(run.last_line(), "Nyertél!");
}

#[test]
fn a_huge_line_is_answered_once_and_the_dialog_goes_on() {
    for huge in ["x ".repeat(1000), "x ".repeat(1_000_000), "1 1 ".repeat(1_000_000)] {
        let run = on_the_example(format!("J\n{huge}\n2 2\n"));
        assert_eq!((run.messages.lines().count(), run.last_line()), (1, "Bumm!"));
    }
}

#[test]
fn an_open_cell_costs_no_guess() {
    let run = on_the_example("J 1 1 1 1");
    assert!(run.output.ends_with("27\n2. tipp\nSor: \n"));
    assert_eq!(run.messages, "Ez a cella már fel van fedve.\n");
}

#[test]
fn closed_input_ends_it_quietly_at_every_question() {
    for answers in ["", "6", "6 8", "6 8 J", "6 8 J 1"] {
        let run = i358("", answers);
        assert_eq!((run.status, run.messages.as_str()), (0, ""));
    }
}

#[test]
fn numbers_stand_beside_the_board_when_they_are_asked_for() {
    let run = i358("--numbers --seed 1", "2 0 j");
    assert!(run.output.contains("    1 2\n 1  . .\n 2  . .\n"), "{run:?}");
}

#[test]
fn q_quits_at_any_question() {
    for answers in ["q 2 0 j 1 1", "2 Q 0 j 1 1", "2 0 q j 1 1", "2 0 j q 1 1", "2 0 j 1 q 1"] {
        let run = i358("", answers);
        assert_eq!((run.status, run.messages.as_str()), (0, ""));
        assert!(run.last_line().ends_with(": q"), "{run:?}");
    }
}

#[test]
fn in_english_g_is_for_game() {
    for mode in ["G", "game", "J"] {
        let run = i358("--lang en", format!("2 0 {mode} 1 1"));
        assert_eq!((run.last_line(), run.messages.as_str()), ("You won!", ""));
    }
}
