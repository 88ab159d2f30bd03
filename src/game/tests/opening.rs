use super::*;

#[test]
fn the_worked_example() {
    let mut game = TestGame::on(".....*\n.*.*.*\n......\n...*..\n...*.*\n.....*");
    for (row, column) in [(1, 1), (1, 2), (1, 3), (2, 3)] {
        game.open(row, column);
    }
    assert_eq!(game.picture(), "112...\n..2...\n......\n......\n......\n......");
    assert_eq!((game.tally().remaining, game.tally().turn), (24, 5));
    game.open(5, 2);
    assert_eq!(game.picture(), "112...\n..2...\n113...\n002...\n002...\n001...");
    assert_eq!((game.tally().remaining, game.tally().turn), (12, 6));
}

#[test]
fn the_cascade_leaves_a_flag_standing_and_the_game_can_still_be_won() {
    let mut game = TestGame::on("....\n....\n...*");
    game.flag(1, 4);
    game.open(1, 1);
    assert_eq!(game.picture(), "000!\n0011\n001.");
    assert_eq!((game.tally().mines_left, game.tally().remaining), (0, 1));
    game.unflag(1, 4);
    game.open(1, 4);
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn a_chord_opens_the_other_neighbours_in_one_turn() {
    let mut game = TestGame::on("*...*\n.....\n.....");
    game.open(2, 1);
    game.flag(1, 1);
    game.open(2, 1);
    assert_eq!(game.picture(), "F101*\n11011\n00000");
    assert_eq!(game.tally().turn, 3);
}

#[test]
fn a_chord_beside_a_wrong_flag_loses() {
    let mut game = TestGame::on("*..*\n....");
    game.open(2, 1);
    game.flag(1, 2);
    game.play(Move::Chord(at(2, 1)));
    assert_eq!((game.phase(), game.picture()), (Phase::Lost, "Xw.*\n11..".into()));
}

#[test]
fn a_chord_on_a_2_with_0_1_or_3_flags_opens_nothing() {
    let mut game = TestGame::on("*.*\n...\n...");
    game.open(2, 2);
    for flags in [&[][..], &[(1, 1)], &[(1, 3), (3, 3)]] {
        flags.iter().for_each(|&(row, column)| assert_eq!(game.flag(row, column), None));
        for chord in [Move::Open, Move::Chord] {
            assert_eq!(game.play(chord(at(2, 2))), Some("chord-needs-flags"));
        }
    }
    assert_eq!(game.picture(), "!.!\n.2.\n..!");
}

#[test]
fn a_refused_move_changes_nothing_and_costs_no_turn() {
    let mut game = TestGame::on("*..\n..*");
    game.open(1, 2);
    game.flag(1, 1);
    let before = game.state();
    for (played, reason) in [
        (Move::Open(at(1, 1)), "cell-is-flagged"),
        (Move::Chord(at(2, 1)), "cell-is-hidden"),
        (Move::OpenOnly(at(1, 2)), "cell-is-open"),
        (Move::Flag(at(1, 2)), "cell-is-open"),
        (Move::Flag(at(1, 1)), "cell-has-a-flag"),
        (Move::Unflag(at(2, 1)), "cell-has-no-flag"),
        (Move::Open(at(3, 1)), "off-the-board"),
        (Move::Flag(at(1, 4)), "off-the-board"),
    ] {
        assert_eq!(game.play(played), Some(reason));
        assert_eq!(game.state(), before);
    }
}

#[test]
fn a_large_cascade_stops_at_numbers_and_flags_and_can_be_made_again() {
    let row = |left: &str, wall: &str| format!("{}{wall}.....", left.repeat(150));
    let mut game = TestGame::on(&vec![row(".", ".*"); 200].join("\n"));
    let mut seen = vec![row("0", "3."); 200];
    seen[0] = row("0", "2.");
    seen[199] = row("0", "2.").replacen('0', "!", 1);
    game.flag(200, 1);
    for _ in 0..2 {
        game.open(1, 1);
        assert_eq!(game.picture(), seen.join("\n"));
        game.play(Move::Undo);
    }
}
