use crate::program::*;

const LAYOUT: &str = include_str!("../samples/example.txt");

fn play(options: &str, moves: impl AsRef<[u8]>) -> Run {
    akna(&format!("play --board {EXAMPLE} --style plain {options}"), moves)
}

#[test]
fn the_worked_example() {
    let run = play("", "1 1\n1 2\n1 3\n2 3\n5 2\n");
    let middle = "112...\n..2...\n......\n......\n......\n......\n";
    let right = "112...\n..2...\n113...\n002...\n002...\n001...\n";
    assert!(run.output.ends_with(&format!(
        "{middle}Remaining: 24  Mines left: 8  Turn: 5\n{right}Remaining: 12  Mines left: 8  Turn: 6\n"
    )));
    assert_eq!((run.status, run.messages.as_str(), run.output.lines().count()), (0, "", 6 * 7));
}

#[test]
fn a_loss_shows_every_mine_and_ends_the_game() {
    let run = play("", "1 6 !\n2 2\n1 1\n");
    assert!(
        run.output.ends_with(&format!("{LAYOUT}Remaining: 28  Mines left: 7  Turn: 2\nBoom!\n"))
    );
    assert_eq!(run.status, 0);
}

#[test]
fn either_way_wins_unless_one_is_asked_for() {
    let (opens, flags) = (moves_on(LAYOUT, '.', "."), moves_on(LAYOUT, '*', "!"));
    for (options, by_opens, by_flags) in
        [("", true, true), ("--win reveal", true, false), ("--win flags", false, true)]
    {
        assert_eq!(play(options, &opens).last_line() == "You won!", by_opens, "{options}");
        assert_eq!(play(options, &flags).last_line() == "You won!", by_flags, "{options}");
    }
}

#[test]
fn a_move_reads_the_same_however_it_is_typed() {
    let clean = play("", "3 4 !\n3 4 c\n3 4 .\n");
    for typed in [
        "3,4,!\r\n3, 4 C\r\n\r\n3\t4",
        "\u{feff}3 4!\r3 4c\r  03 4.  \r",
        "３　４　！\n３，４Ｃ\n３、４。\n",
    ] {
        assert_eq!(play("", typed), clean, "{typed:?}");
    }
    let saved = "\u{feff}3 4 !\r\n3 4 c\r\n3 4\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(play("", saved.collect::<Vec<_>>()), clean);
}

#[test]
fn a_bad_line_gets_the_allowed_range_and_costs_nothing() {
    let clean = play("", "1 1\n");
    let bad: [&[u8]; 9] = [
        b"abc",
        b"1",
        b"1 2 3",
        b"1.2",
        b"1 1 x",
        b"7 1",
        b"0 -1",
        b"1 99999999999999999999",
        b"\xff\0",
    ];
    for line in bad {
        let run = play("", [line, b"\n1 1\n"].concat());
        assert_eq!(run.output, clean.output);
        assert!(run.messages.contains("1 to 6"), "{}", run.messages);
    }
}

#[test]
fn q_quits_with_or_without_a_position() {
    for line in ["q", "Q", "1 1 q", "0,0,Q", "ｑ"] {
        assert_eq!(play("", format!("{line}\n2 2\n")), play("", ""), "{line}");
    }
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    for flags in ["", "2 2 !\n", "2 2 !\n2 4 !\n1 4 !\n"] {
        let run = play("", format!("1 3\n{flags}1 3\n"));
        assert!(run.last_line().starts_with("Remaining: 27"), "{flags}");
        assert!(run.messages.contains("it needs 2 flags around it"));
    }
    assert_eq!(
        play("", "1 3\n2 2 !\n2 4 !\n1 3\n").last_line(),
        "Remaining: 24  Mines left: 6  Turn: 3"
    );
}

#[test]
fn test_mode_shows_the_mines_and_can_be_switched() {
    let status = "Remaining: 28  Mines left: 8  Turn: 1\n";
    let hidden = LAYOUT.replace('*', ".");
    assert_eq!(play("--mode test", "t\n").output, format!("{LAYOUT}{status}{hidden}{status}"));
}

#[test]
fn the_frame_and_the_grid() {
    let draw = |style| akna(&format!("play --board {EXAMPLE} {style}"), "1 1\n1 2 !\n").output;
    let frame = format!(" {}\n|_1_|_!_|___|___|___|___|\n|___|", "_".repeat(23));
    assert!(draw("--style frame").contains(&frame));
    assert!(draw("").contains("    1 2 3 4 5 6\n 1  1 ! . . . .\n 2  . . . . . .\n"));
}

#[test]
fn it_speaks_the_chosen_language() {
    assert_eq!(play("--lang hu", "2 2").last_line(), "Bumm!");
    assert_eq!(akna(&format!("--lang zh play --board {EXAMPLE}"), "2 2").last_line(), "轰！");
}

#[cfg(target_os = "linux")]
#[test]
fn it_speaks_the_systems_language() {
    let mut play = command(env!("CARGO_BIN_EXE_akna"), &format!("play --board {EXAMPLE}"));
    play.env_clear().env("LANG", "hu_HU.UTF-8");
    assert_eq!(run(play, b"2 2").last_line(), "Bumm!");
}

#[test]
fn a_script_is_asked_nothing_and_gets_beginner() {
    assert_eq!(akna("play", "").last_line(), "Remaining: 71  Mines left: 10  Turn: 1");
}

#[test]
fn a_no_guess_board_in_test_mode_names_its_start() {
    let run = akna("play --no-guess --mode test --seed 1", "");
    assert_eq!(run.messages, "Start at row 5, column 5.\n");
    assert_eq!((run.output.matches('*').count(), run.output.matches('+').count()), (10, 1));
}

#[test]
fn each_style_reads_back_as_the_position_and_the_layout_that_it_shows() {
    let last_board = |arguments: String, moves: &str| {
        let before = akna(&arguments, "").output;
        akna(&arguments, moves).output[before.len()..].to_owned()
    };
    for language in ["en", "hu", "zh"] {
        let readings = ["plain", "grid", "frame"].map(|style| {
            let play =
                format!("play --size 12x11 --mines 20 --seed 1 --style {style} --lang {language}");
            let position = answer("hint - --mines 20 --json", &last_board(play.clone(), "5 5\n"));
            (position, answer("stats - --json", &last_board(play, "t\n")))
        });
        assert_eq!((&readings[0].1["rows"], &readings[0].1["mines"]), (&11.into(), &20.into()));
        assert!(readings.iter().all(|reading| *reading == readings[0]), "{language}");
    }
    let daily = akna("play --daily", "").output;
    assert_eq!(answer("hint - --mines 40 --json", &daily)["probability"][15][15], 40.0 / 256.0);
}

#[test]
fn the_strict_rule_spares_a_guess_that_the_safe_cells_could_never_decide() {
    for (board, moves) in [
        ("--size 4x4 --mines 4 --seed 1670", "1 1\n4 3\n4 4\n"),
        ("--size 5x3 --mines 4 --seed 4046", "1 3\n3 1\n1 5\n"),
        ("--size 5x4 --mines 5 --seed 278", "4 3\n1 3\n1 4\n1 5\n1 2\n3 2\n"),
    ] {
        let rules = "--first-click safe --guesses strict --win reveal";
        let run = akna(&format!("play {rules} {board}"), moves);
        let next_turn = format!("Turn: {}", moves.lines().count() + 1);
        assert!(run.last_line().contains(&next_turn), "{run:?}");
    }
}
