use super::*;

#[test]
fn undo_takes_back_one_move_at_a_time_a_losing_one_too() {
    let mut game = TestGame::on("...*.\n.....");
    let mut earlier = Vec::new();
    for played in [
        Move::Open(at(1, 1)),
        Move::CycleMark(at(1, 5)),
        Move::CycleMark(at(1, 5)),
        Move::Flag(at(2, 4)),
        Move::Chord(at(1, 3)),
    ] {
        earlier.push((game.picture(), Tally { assisted: true, ..game.tally() }));
        game.play(played);
    }
    assert_eq!(game.phase(), Phase::Lost);
    while let Some(before) = earlier.pop() {
        game.play(Move::Undo);
        assert_eq!((game.picture(), game.tally()), before);
        assert!(!game.phase().is_over());
    }
}

#[test]
fn a_refused_move_is_nothing_to_undo() {
    let mut game = TestGame::on("*..");
    game.unflag(1, 1);
    assert_eq!(game.play(Move::Undo), Some("nothing-to-undo"));
    assert!(!game.tally().assisted);
}

#[test]
fn undoing_the_first_click_keeps_the_layout() {
    let mut game = TestGame::new(seeded(9, 9, 10, 1));
    game.open(1, 1);
    let dealt = game.recording().dealt_setup();
    game.play(Move::Undo);
    game.open(9, 9);
    assert_eq!(game.recording().dealt_setup(), dealt);
}
