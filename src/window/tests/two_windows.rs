//! One game, one record, and no move is lost, however many windows are open.

use super::*;

/// Two windows with the same game, in which (1, 1) is open.
fn two_windows() -> (Player, Player) {
    let mut first = Player::with(unknown(".*.*.*."));
    first.open(1, 1);
    let second = first.second_window(None);
    (first, second)
}

#[test]
fn an_idle_window_never_undoes_the_moves_of_another() {
    for first_is_idle in [false, true] {
        let (mut busy, mut idle) = two_windows();
        if first_is_idle {
            std::mem::swap(&mut busy, &mut idle);
            busy.letter("p");
        }
        for column in [3, 5] {
            busy.wait(1500);
            busy.open(1, column);
            idle.wait(1500);
            idle.frame();
        }
        let home = busy.home.clone();
        busy.close();
        idle.close();
        let mut player = home.start(default());
        assert_eq!((player.picture().as_str(), player.timer()), ("1.2.2..", 3000));
    }
}

#[test]
fn a_click_on_a_board_that_has_moved_on_only_shows_the_new_one() {
    let (mut first, mut second) = two_windows();
    second.letter("p");
    second.open(1, 3);
    first.open(1, 4);
    assert_eq!(
        (first.picture().as_str(), first.notices()),
        ("1.2....", vec!["game-went-on-elsewhere"])
    );
    first.open(1, 5);
    second.open(1, 7);
    second.open(1, 7);
    assert_eq!((second.phase(), second.records().len()), (Phase::Won, 1));
}

#[test]
fn a_game_that_is_lost_in_one_window_cannot_be_won_in_the_other() {
    let (mut first, mut second) = two_windows();
    first.open(1, 2);
    second.open(1, 3);
    assert_eq!(second.notices(), ["game-ended-elsewhere"]);
    assert!(!second.recording().has_begun() && second.read(|board| board.layout().is_none()));
    assert_eq!(second.records().len(), 1);
}

#[test]
fn a_game_that_moved_on_during_a_replay_comes_back_as_it_now_is() {
    let (mut first, mut second) = two_windows();
    first.drop_file("game.akna", include_str!("../../../tests/samples/game.akna"));
    second.letter("p");
    second.open(1, 3);
    first.key(Key::Escape);
    assert_eq!(first.picture(), "1.2....");
}

#[test]
fn an_untouched_board_is_not_played_twice() {
    let mut first = Home::new().start(default());
    let mut second = first.second_window(None);
    first.open(5, 5);
    first.open_a_mine();
    second.open(5, 5);
    assert_ne!(second.recording().last_deal(), first.recording().last_deal());
}

#[test]
fn a_retry_of_an_untouched_board_leaves_no_twin_in_the_other_window() {
    let mut first = Home::new().start(default());
    let mut second = first.second_window(None);
    first.letter("r");
    first.open(5, 5);
    second.open(5, 5);
    assert_ne!(second.recording().last_deal(), first.recording().last_deal());
    assert!(!first.is_assisted());
}
