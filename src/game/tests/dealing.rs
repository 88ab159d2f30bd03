use akna_field::FirstClick;

use super::*;

#[test]
fn a_crowded_board_starts_safely_and_with_an_opening_where_there_is_room() {
    for (mines, seed) in [55, 56, 63].into_iter().flat_map(|m| (0..5).map(move |seed| (m, seed))) {
        for (cell, neighbours) in [(at(1, 1), 3), (at(4, 4), 8)] {
            let mut game = TestGame::new(seeded(8, 8, mines, seed));
            game.play(Move::Open(cell));
            let count = game.0.board().number(cell).expect("the first click is safe");
            assert_eq!(count == 0, mines + neighbours < 64, "{mines} mines, {cell:?}");
        }
    }
}

#[test]
fn only_the_rule_any_lets_the_first_click_lose() {
    for (rule, may_lose) in [(FirstClick::Any, true), (FirstClick::Safe, false)] {
        let loses = |seed| {
            let mut setup = seeded(3, 3, 7, seed);
            setup.first_click = rule;
            let mut game = TestGame::new(setup);
            game.open(1, 1);
            game.phase() == Phase::Lost
        };
        assert_eq!((0..20).any(loses), may_lose);
    }
}

#[test]
fn only_an_open_that_reveals_something_is_the_first_click() {
    let mut game = TestGame::new(seeded(3, 3, 8, 1));
    game.flag(1, 1);
    game.open(1, 1);
    game.play(Move::Chord(at(1, 2)));
    game.open(3, 3);
    assert_eq!(game.picture(), "F**\n***\n**3");
}

#[test]
fn test_mode_deals_for_the_centre_and_what_it_showed_is_what_is_opened() {
    let mut game = TestGame::new(seeded(3, 3, 8, 1));
    game.play(Move::SetMode(Mode::Test));
    assert_eq!(game.picture(), "***\n*.*\n***");
    assert_eq!(game.0.board().start(), Some(at(2, 2)));
    game.play(Move::SetMode(Mode::Game));
    game.open(1, 1);
    assert_eq!(game.picture(), "X**\n*.*\n***");
}

#[test]
fn the_deal_is_an_act_of_the_recording_and_leaves_the_setup_alone() {
    let setup = seeded(9, 9, 10, 1);
    let mut game = TestGame::new(setup.clone());
    game.flag(1, 1);
    game.open(5, 5);
    let recording = game.recording();
    let acts: Vec<_> = recording.moments.iter().map(|moment| &moment.act).collect();
    assert!(matches!(acts[..], [Act::Move(_), Act::Deal(_), Act::Move(_)]));
    assert_eq!(recording.setup, setup);
}

#[test]
fn a_second_deal_moves_the_mines_and_their_counts() {
    let mut game = TestGame::on(".*.*..");
    game.open(1, 1);
    let layout = Layout::of_rows(".*...*").unwrap().into();
    game.0.play_back(Moment { millis: 0, act: Act::Deal(Deal { layout, start: None }) });
    game.open(1, 5);
    game.play(Move::SetMode(Mode::Test));
    assert_eq!(game.picture(), "1*..1*");
}

#[test]
fn a_no_guess_board_that_test_mode_needs_has_its_start_marked() {
    let mut setup = seeded(9, 9, 10, 1);
    setup.guessing = Guessing::NoGuess(None);
    let mut game = TestGame::new(setup);
    game.play(Move::SetMode(Mode::Test));
    let start = game.0.board().start().unwrap();
    game.play(Move::Open(start));
    assert_eq!(game.0.board().number(start), Some(0));
}

#[test]
fn a_search_that_fails_deals_no_ordinary_board_instead() {
    let mut setup = seeded(2, 2, 1, 1);
    setup.guessing = Guessing::NoGuess(None);
    let mut game = TestGame::new(setup);
    assert!(matches!(game.0.play(Move::Open(at(1, 1)))[..], [Report::NotDealt(_)]));
    assert_eq!((game.phase(), game.picture()), (Phase::Ready, "..\n..".into()));
    assert_eq!(game.0.board().layout(), None);
}

#[test]
fn flags_that_were_set_before_the_deal_do_not_end_the_replay_early() {
    for (deals, picture) in [(Move::Open(at(1, 1)), "1F"), (Move::SetMode(Mode::Test), "F.")] {
        let mut setup = seeded(2, 1, 1, 1);
        setup.win = WinRule::Flags;
        let mut game = TestGame::new(setup);
        game.flag(1, picture.find('F').unwrap() as u16 + 1);
        game.play(deals);
        assert_eq!((game.phase(), game.picture()), (Phase::Won, picture.into()));
        assert_eq!(game.reloaded().state(), game.state());
    }
}

#[test]
fn a_board_without_mines_that_was_won_before_the_deal_replays_the_same() {
    let mut setup = seeded(2, 3, 0, 1);
    setup.win = WinRule::Flags;
    let mut game = TestGame::new(setup);
    game.flag(1, 1);
    game.unflag(1, 1);
    game.play(Move::SetMode(Mode::Test));
    assert_eq!((game.phase(), game.tally().assisted), (Phase::Won, false));
    assert_eq!(game.reloaded().state(), game.state());
}
