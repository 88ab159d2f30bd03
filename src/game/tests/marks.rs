use super::*;

#[test]
fn mines_left_may_go_below_0() {
    let mut game = TestGame::on("*...");
    for column in 1..=3 {
        game.flag(1, column);
    }
    assert_eq!((game.tally().mines_left, game.tally().turn), (-2, 1));
}

#[test]
fn a_mark_toggles_or_cycles() {
    let mut game = TestGame::on("*.");
    let mut after = |mark: fn(Position) -> Move| {
        game.play(mark(at(1, 1)));
        (game.picture(), game.tally().mines_left)
    };
    let [none, flag, question] =
        [("..", 1), ("!.", 0), ("?.", 1)].map(|(s, left)| (s.to_owned(), left));
    assert_eq!([after(Move::ToggleFlag), after(Move::ToggleFlag)], [flag.clone(), none.clone()]);
    assert_eq!([(); 3].map(|()| after(Move::CycleMark)), [flag, question, none]);
}

#[test]
fn no_rule_heeds_a_question_mark() {
    let mut game = TestGame::on("....*.");
    for column in [1, 3, 5] {
        game.play(Move::CycleMark(at(1, column)));
        game.play(Move::CycleMark(at(1, column)));
    }
    game.open(1, 1);
    assert_eq!(game.picture(), "0001?.");
    assert_eq!(game.open(1, 4), Some("chord-needs-flags"));
}
