//! Only the player ends a game, and a slip can be taken back.

use akna_field::Level;
use akna_formats::recording;
use akna_storage::Choice;

use super::*;

const REPLAY: &str = include_str!("../../../tests/samples/game.rawvf");

type Way = fn(&mut Player);

const WAYS_TO_GIVE_UP: [Way; 4] = [
    |player| player.key(Key::F2),
    |player| player.letter("r"),
    |player| player.switch(Switch::Level(Choice { level: Level::EXPERT, ..default() })),
    |player| {
        player.key(Key::F2);
        player.key(Key::F2);
        player.letter("h");
    },
];

const WAYS_TO_SET_ASIDE: [Way; 6] = [
    |player| {
        player.drop_file("game.rawvf", REPLAY);
        player.key(Key::Enter);
    },
    |player| {
        player.drop_file("game.rawvf", REPLAY);
        player.letter("r");
    },
    |player| player.paste(&code::write(&setup_on("*...*..."), None)),
    |player| player.drop_file("board.txt", "*...*..."),
    |player| player.trigger(Action::Sprint(TODAY)),
    |player| player.restart_with(Some(setup_on("*...*..."))),
];

/// Two and a half seconds into a game that counts for the records.
fn under_way() -> Player {
    let mut player = Player::with(unknown(EXAMPLE));
    player.open(5, 2);
    player.wait(2500);
    player.flag(2, 2);
    player
}

fn state(player: &mut Player) -> (String, u32, Tally) {
    (player.picture(), player.timer(), *player.get::<Tally>())
}

/// Through the list, by keys.
fn continue_the_first_listed(player: &mut Player) {
    for key in [Key::Character("c".into()), Key::ArrowDown, Key::Enter] {
        player.key(key);
        player.settle();
    }
}

#[test]
fn undo_brings_a_given_up_game_back_with_its_time_even_after_a_restart() {
    for (give_up, restarts) in
        WAYS_TO_GIVE_UP.into_iter().flat_map(|way| [(way, false), (way, true)])
    {
        let mut player = under_way();
        let before = state(&mut player);
        give_up(&mut player);
        assert_eq!(player.get::<Tally>().turn, 1);
        player.wait(60_000);
        if restarts {
            player.crash_and_restart();
        }
        player.letter("u");
        assert_eq!(state(&mut player), before);

        player.wait(500);
        player.open(1, 1);
        assert_eq!((player.timer(), player.records()), (3000, vec![]));
    }
}

#[test]
fn the_next_games_first_move_makes_giving_up_final() {
    for (give_up, restarts) in
        WAYS_TO_GIVE_UP.into_iter().flat_map(|way| [(way, false), (way, true)])
    {
        let mut player = under_way();
        give_up(&mut player);
        if restarts {
            player.crash_and_restart();
        }
        player.flag(1, 1);
        player.letter("u");
        player.letter("u");
        assert_eq!(player.get::<Tally>().turn, 1);

        let [record] = player.records()[..] else { panic!("not one record") };
        assert_eq!((record.measures.outcome, record.measures.millis), (Phase::Playing, 2500));
        assert!(!record.assisted && player.store().games_set_aside().is_empty());
    }
}

#[test]
fn a_move_that_ends_a_game_for_the_second_time_makes_giving_up_final_too() {
    let mut player = Player::with(unknown(".*."));
    player.open(1, 1);
    player.open(1, 2);
    player.letter("u");
    let undone = player.store().game_id();
    player.drop_file("board.txt", EXAMPLE);
    player.open(1, 1);
    player.key(Key::F2);
    player.switch(Switch::Continue(undone));
    player.letter("p");
    player.open(1, 3);
    assert_eq!((player.phase(), player.records().len()), (Phase::Won, 2));
}

#[test]
fn everything_else_sets_the_game_aside_and_continue_reaches_it() {
    for leave in WAYS_TO_SET_ASIDE {
        let mut player = under_way();
        let before = state(&mut player);
        leave(&mut player);
        assert_eq!(player.notices(), ["game-is-set-aside"]);
        player.flag(1, 1);
        player.crash_and_restart();
        assert_ne!(player.picture(), before.0);

        continue_the_first_listed(&mut player);
        assert_eq!((state(&mut player), player.records()), (before, vec![]));
        assert!(player.is_in(Pause::Paused) && player.is_in(Screen::Board));
    }
}

#[test]
fn a_game_that_is_set_aside_can_be_given_up_and_kept_again_until_the_next_move() {
    for presses in [&["Give up"][..], &["Give up", "Keep it"]] {
        let mut player = under_way();
        player.drop_file("board.txt", "*...*...");
        player.go_to(Screen::Unfinished);
        assert!(player.says(" · today "));
        presses.iter().for_each(|label| player.press_words(label));
        player.key(Key::Escape);
        player.flag(1, 1);
        let left = [player.store().games_set_aside().len(), player.records().len()];
        assert_eq!(left, if presses.len() == 1 { [0, 1] } else { [1, 0] });
    }
}

#[test]
fn choosing_the_daily_board_goes_on_with_the_one_under_way() {
    let mut player = Player::with(code::daily(TODAY));
    player.open_the_start();
    let before = state(&mut player);
    let ways: [Way; 4] = [
        |player| player.trigger(Action::Sprint(TODAY)),
        |player| player.restart_with(Some(code::daily(TODAY))),
        |player| {
            player.drop_file("board.txt", "*...*...");
            player.open(1, 2);
            player.trigger(Action::Sprint(TODAY));
        },
        |player| {
            player.key(Key::F2);
            player.trigger(Action::Sprint(TODAY));
        },
    ];
    for way in ways {
        way(&mut player);
        player.frame();
        assert_eq!((state(&mut player), player.records()), (before.clone(), vec![]));
    }
}

#[test]
fn an_undo_key_that_is_pressed_twice_or_held_stops_once_the_game_is_back() {
    let mut player = under_way();
    let before = player.picture();
    player.key(Key::F2);
    for (millis, repeat) in [(0, false), (150, false), (600, true), (30, true)] {
        player.wait(millis);
        player.hold_key(KeyCode::KeyU, "u", repeat);
    }
    assert_eq!((player.picture(), player.is_assisted()), (before, false));
    player.letter("u");
    assert!(player.is_assisted());
}

#[test]
fn the_second_click_on_a_dialogs_button_is_no_move_in_the_game_that_it_started() {
    let mut player = under_way();
    let button = player.pixel_of(at(4, 3));
    player.letter("n");
    player.settle();
    player.point_at(button);
    player.press(MouseButton::Left);
    player.frame();
    player.release(MouseButton::Left);
    player.switch(Switch::Level(Choice::default()));
    for has_begun in [false, true] {
        player.wait(120);
        player.click_at(button, MouseButton::Left);
        player.frame();
        assert_eq!(
            (player.recording().has_begun(), player.records().len()),
            (has_begun, has_begun.into())
        );
    }
}

#[test]
fn after_an_undone_loss_the_first_result_stands_alone() {
    let endings: [Way; 3] = [
        |player| player.open(1, 3),
        |player| {
            player.crash_and_restart();
            player.letter("p");
            player.open(1, 3);
        },
        |player| {
            player.key(Key::F2);
            player.flag(1, 1);
        },
    ];
    for end in endings {
        let mut player = Player::with(unknown(".*."));
        player.open(1, 1);
        player.open(1, 2);
        player.letter("u");
        end(&mut player);

        let [record] = player.records()[..] else { panic!("not one record") };
        assert_eq!((record.measures.outcome, record.assisted), (Phase::Lost, false));
        let replay = player.home.folder.path().join(record.replay_name().unwrap());
        assert_eq!(recording::read(&std::fs::read(replay).unwrap()).unwrap().moves().count(), 2);
    }
}
