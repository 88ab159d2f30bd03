use super::*;

fn won_by(rule: WinRule, layout: &str) -> TestGame {
    let mut setup = setup_on(layout);
    setup.win = rule;
    TestGame::new(setup)
}

#[test]
fn each_rule_is_won_in_its_own_way() {
    for (rule, by_revealing, by_flags) in [
        (WinRule::Reveal, true, false),
        (WinRule::Flags, false, true),
        (WinRule::Either, true, true),
    ] {
        let mut game = won_by(rule, "..*");
        game.open(1, 1);
        assert_eq!(game.phase() == Phase::Won, by_revealing, "{rule:?}");

        let mut game = won_by(rule, "..*");
        game.flag(1, 3);
        assert_eq!(game.phase() == Phase::Won, by_flags, "{rule:?}");
    }
}

#[test]
fn flags_win_with_none_missing_and_none_extra() {
    let mut game = won_by(WinRule::Flags, "*..*");
    for column in [1, 2, 4] {
        game.flag(1, column);
        assert_ne!(game.phase(), Phase::Won);
    }
    game.unflag(1, 2);
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn a_board_without_mines_is_won_by_a_move_and_not_before() {
    for rule in [WinRule::Reveal, WinRule::Flags, WinRule::Either] {
        let mut game = won_by(rule, "...");
        assert_eq!(game.phase(), Phase::Ready);
        game.open(1, 1);
        assert_eq!(game.phase(), Phase::Won);
    }
}

#[test]
fn after_the_end_the_board_shows_every_mine_and_accepts_no_move() {
    for (column, phase, picture) in [(3, Phase::Won, "*101*"), (1, Phase::Lost, "X...*")] {
        let mut game = TestGame::on("*...*");
        game.open(1, column);
        assert_eq!([game.open(1, 5), game.flag(1, 5)], [Some("game-is-over"); 2]);
        assert_eq!((game.phase(), game.picture()), (phase, picture.into()));
    }
}

#[test]
fn test_mode_shows_the_mines_and_they_still_explode() {
    let mut game = TestGame::on("*..*");
    game.play(Move::SetMode(Mode::Test));
    assert_eq!(game.picture(), "*..*");
    game.play(Move::SetMode(Mode::Game));
    assert_eq!(game.picture(), "....");
    game.play(Move::SetMode(Mode::Test));
    game.open(1, 1);
    assert_eq!(game.phase(), Phase::Lost);
}

#[test]
fn help_makes_a_game_assisted_unless_it_is_over() {
    for help in [Move::SetMode(Mode::Test), Move::Assist] {
        let mut game = TestGame::on("*..");
        game.play(help);
        game.play(Move::SetMode(Mode::Game));
        assert!(game.tally().assisted);

        let mut game = TestGame::on("*..");
        game.open(1, 3);
        game.play(help);
        assert!(!game.tally().assisted);
    }
    assert!(TestGame::new(Setup::on(Layout::of_rows("*..").unwrap())).tally().assisted);
}
