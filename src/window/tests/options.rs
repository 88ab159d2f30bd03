//! What the options do to a game.

use akna_platform::SystemPreferences;

use super::*;
use crate::preferences::{ActiveTheme, ChooseTheme};

#[test]
fn a_number_is_dimmed_once_nothing_is_left_to_do_round_it() {
    let mut player = Player::on("*...\n....\n...*");
    player.open(1, 4);
    player.flag(1, 1);
    player.settle();
    player.preferences().dim_finished = true;
    player.frame();
    assert!(player.shows(at(1, 2), Tile::Number(1)), "a cell is left to open");
    player.open(2, 1);
    assert!(player.shows(at(1, 2), Tile::Finished(1)));
    player.flag(1, 1);
    assert!(player.shows(at(1, 2), Tile::Number(1)));
    player.flag(1, 1);
    player.preferences().dim_finished = false;
    player.frame();
    assert!(player.shows(at(1, 2), Tile::Number(1)));
}

#[test]
fn sure_mines_are_flagged_which_is_help_and_one_undo_takes_it_all_back() {
    let mut player = Player::with(unknown(".*...*."));
    player.preferences().auto_flag = true;
    player.open(1, 4);
    player.settle();
    assert_eq!((player.picture(), player.is_assisted()), (".!101!.".into(), true));
    player.letter("u");
    player.settle();
    assert_eq!(player.picture(), ".......");
}

#[test]
fn switched_on_in_mid_game_the_next_open_flags_what_was_sure_before() {
    let mut player = Player::on("..*.*.*..");
    player.open(1, 1);
    player.preferences().auto_flag = true;
    player.open(1, 9);
    player.settle();
    assert_eq!(player.picture(), "01!...!10");
}

#[test]
fn a_hidden_timer_shows_only_at_the_end() {
    let mut player = Player::on(EXAMPLE);
    player.preferences().hide_timer = true;
    player.open(1, 1);
    player.wait(77_000);
    player.frame();
    assert!(!player.says("77"));
    player.open(2, 2);
    assert!(player.says("77.00"));
}

#[test]
fn rows_and_columns_are_numbered_beside_their_cells() {
    let mut player = Player::on("*.........\n..........");
    player.preferences().coordinates = true;
    player.settle();
    let (number, cell) = (player.pixel_of_words("10"), player.get::<Viewport>().rect_of(at(1, 10)));
    assert!((number.x - cell.center().x).abs() < 2.0 && number.y < cell.min.y);
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut player = Player::on(EXAMPLE);
    let theme_in = |player: &mut Player, dark_mode| {
        player.app.world_mut().resource_mut::<SystemPreferences>().dark_mode = dark_mode;
        player.settle();
        player.get::<ActiveTheme>().theme.id.clone()
    };
    assert_eq!([true, false].map(|dark| theme_in(&mut player, dark)), ["dark", "light"]);
    player.go_to(Screen::Options);
    player.press_words("Light");
    assert_eq!(theme_in(&mut player, true), "light");
    player.press_words("Follow the system's dark mode");
    assert_eq!(theme_in(&mut player, true), "dark");
}

#[test]
fn a_theme_that_is_missing_at_one_start_stays_chosen() {
    let mut player = Player::on(EXAMPLE);
    player.trigger(ChooseTheme(Some("gone".into())));
    player.settle();
    player.crash_and_restart();
    player.settle();
    assert_eq!(player.notices(), ["theme-unknown"]);
    player.letter("m");
    player.crash_and_restart();
    assert_eq!(player.preferences().theme.as_deref(), Some("gone"));
}

#[test]
fn where_a_click_does_not_chord_a_tap_does_not_but_a_long_press_does() {
    let mut player = Player::on("...\n.*.\n...");
    player.preferences().left_click_chords = false;
    player.open(1, 1);
    player.flag(2, 2);
    let pixel = player.pixel_of(at(1, 1));
    player.tap(pixel);
    assert_eq!(player.picture(), "1..\n.!.\n...");
    player.touch(0, TouchPhase::Started, pixel);
    player.wait(1000);
    player.frame();
    player.touch(0, TouchPhase::Ended, pixel);
    assert_eq!(player.picture(), "11.\n1!.\n...");
}

#[test]
fn a_scroll_by_finger_changes_no_option_wherever_it_starts() {
    let mut player = Player::on(EXAMPLE);
    player.resize(360, 2000, 1.0);
    player.go_to(Screen::Options);
    let before = player.preferences().clone();
    let buttons = player.buttons().into_iter().filter(|button| button.rect.top() > 60.0);
    for start in Vec::from_iter(
        buttons.map(|button| Vec2::new(button.rect.center().x, button.rect.center().y)),
    ) {
        player.touch(0, TouchPhase::Started, start);
        player.touch(0, TouchPhase::Moved, start - Vec2::Y * 18.0);
        player.touch(0, TouchPhase::Ended, start - Vec2::Y * 18.0);
        player.wait(1000);
    }
    assert_eq!(player.preferences().clone(), before);
}
