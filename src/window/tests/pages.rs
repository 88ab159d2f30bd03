//! Play, Today, Custom and Help, and the answers to presses that do nothing.

use akna_field::Level;
use akna_game::{Guessing, WinRule};
use akna_platform::TypedNumber;
use akna_storage::Choice;

use super::*;

fn type_all(player: &mut Player, fields: [&str; 3]) {
    player.go_to(Screen::Custom);
    for digits in fields {
        player.key(Key::Tab);
        player.settle();
        digits.chars().for_each(|digit| player.letter(&digit.to_string()));
    }
    player.settle();
}

fn level(player: &mut Player) -> String {
    player.read(|board| format!("{} {}", board.grid(), board.setup().level().mines()))
}

fn win(player: &mut Player) {
    player.key(Key::Space);
    player.wait(4000);
    let safe = player.safe_cells();
    safe.into_iter().for_each(|cell| player.open_cell(cell));
}

#[test]
fn play_has_the_best_times_the_streak_and_the_game_to_go_on_with() {
    let mut player = Home::new().start(default());
    win(&mut player);
    for day in [TODAY - 4, TODAY - 2, TODAY - 1] {
        player.set_the_day(day, 0);
        player.trigger(Action::Sprint(day));
        win(&mut player);
    }
    player.set_the_day(TODAY, 0);
    player.letter("3");
    player.open(8, 15);
    player.trigger(Action::Sprint(TODAY));
    player.go_to(Screen::Play);
    assert!(player.says("Best 4.00 s") && player.says("% cleared · 0:00 · today "));
    player.press_words("Today");
    assert!(player.says("0 of 3 done") && player.says("2 days in a row"));
    player.go_to(Screen::Play);
    player.press_words("No guessing");
    assert!(!player.says("Best 4.00 s"));
    player.press_words("Resume");
    assert_eq!(level(&mut player), "30x16 99");
}

#[test]
fn choices_that_are_left_with_escape_do_not_reach_the_next_level() {
    for (page, choice, escapes) in [
        (Screen::Play, "Fair play", 1),
        (Screen::Custom, "Can be a mine", 2),
        (Screen::Custom, "Can be a mine", 1),
    ] {
        let mut player = Player::with(Setup::new(Level::BEGINNER));
        [Screen::Play, page].into_iter().for_each(|screen| player.go_to(screen));
        player.press_words(choice);
        (0..escapes).for_each(|_| player.key(Key::Escape));
        player.letter("2");
        let expected = Choice { level: Level::INTERMEDIATE, ..default() };
        assert_eq!(player.read(|board| Choice::of(board.setup())), expected);
    }
}

#[test]
fn a_no_guess_board_offers_no_first_click_that_would_end_it() {
    let mut player = Player::on(EXAMPLE);
    player.go_to(Screen::Custom);
    player.press_words("No guessing");
    assert!(!player.says("Can be a mine") && player.says("always opens an area"));
}

#[test]
fn a_held_stepper_repeats_and_its_release_adds_nothing() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    player.go_to(Screen::Custom);
    let plus = player.pixel_of_words("Columns") + Vec2::new(120.0, 30.0);
    player.touch(0, TouchPhase::Started, plus);
    for _ in 0..8 {
        player.wait(100);
        player.frame();
    }
    player.touch(0, TouchPhase::Ended, plus);
    player.wait(1000);
    player.press_words("Start");
    assert_eq!(level(&mut player), "13x9 10");
}

#[test]
fn tab_selects_a_field_so_that_typing_replaces_it() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    type_all(&mut player, ["12", "1x1", "３0"]);
    player.key(Key::Enter);
    player.settle();
    assert_eq!(level(&mut player), "12x11 30");
}

#[test]
fn the_keys_of_one_slow_frame_fill_the_fields_in_their_order() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    player.go_to(Screen::Custom);
    for digits in ["21", "13", "31"] {
        player.type_key(Key::Tab);
        digits.chars().for_each(|digit| player.type_key(Key::Character(digit.to_string().into())));
    }
    player.type_key(Key::Enter);
    player.settle();
    assert_eq!(level(&mut player), "21x13 31");
}

#[test]
fn a_field_follows_its_steppers_and_the_page_s_keyboard() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    player.go_to(Screen::Custom);
    let minus = player.pixel_of_words("Mines") + Vec2::Y * 30.0;
    player.tap(minus);
    player.app.world_mut().write_message(TypedNumber { label: "Rows".into(), typed: "20".into() });
    player.settle();
    player.press_words("Start");
    assert_eq!(level(&mut player), "9x20 9");
}

#[test]
fn an_impossible_board_is_refused_in_the_dialog_and_in_its_words() {
    for (fields, no_guess, refusal) in [
        (["0", "9", "10"], false, "Columns must be 1 to 1000."),
        (["9", "1001", "10"], false, "Rows must be 1 to 1000."),
        (["9", "9", "81"], false, "Mines must be 0 to 80 on a board of 9 × 9."),
        (["9", "9", "73"], true, "With no guessing, mines must be 0 to 72"),
        (["40", "40", "1200"], true, "No 40 × 40 board with 1200 mines"),
    ] {
        let mut setup = Setup::new(Level::BEGINNER);
        setup.guessing = if no_guess { Guessing::NoGuess(None) } else { Guessing::Luck };
        let mut player = Player::with(setup);
        type_all(&mut player, fields);
        player.press_words("Start");
        assert!(player.is_in(Screen::Custom) && player.says(refusal), "{refusal}");
    }
}

#[test]
fn the_help_scrolls_by_keys_and_puts_touch_first_for_a_finger() {
    let mut player = Player::on(EXAMPLE);
    player.resize(360, 640, 1.0);
    player.go_to(Screen::Help);
    let mut last = player.pixel_of_words("Mouse").y;
    assert!(last < player.pixel_of_words("Touch").y);
    for key in [Key::ArrowDown, Key::PageDown, Key::End] {
        player.key(key);
        player.settle();
        assert!(
            player.pixel_of_words("Mouse").y
                < std::mem::replace(&mut last, player.pixel_of_words("Mouse").y)
        );
    }
    player.tap(Vec2::new(2.0, 300.0));
    assert!(player.pixel_of_words("Touch").y < player.pixel_of_words("Mouse").y);
}

#[test]
fn the_help_follows_the_options() {
    let mut player = Player::on(EXAMPLE);
    player.preferences().swap_buttons = true;
    player.preferences().cell_size = Some(30);
    player.go_to(Screen::Help);
    let words = Vec::from_iter(player.words().into_iter().map(|words| words.text));
    assert!(words.windows(2).any(|pair| pair == ["Right click", "Open"]));
    assert!(words.windows(2).any(|pair| pair == ["Drag with Shift", "Move the view"]));
}

#[test]
fn what_does_nothing_says_why() {
    let mut setup = setup_on("*..*");
    setup.win = WinRule::Flags;
    let mut player = Player::with(setup);
    player.settle();
    player.press_words("Undo");
    assert!(player.says("There is no move to undo."));
    player.open(1, 2);
    player.open(1, 3);
    assert!(
        player.says("Flag the 2 mines that are left to win.") && !player.says("no move to undo")
    );
    player.letter("p");
    player.letter("h");
    assert!(player.says("Resume it to get a hint."));
    player.letter("p");
    assert!(!player.says("Resume it"));
}
