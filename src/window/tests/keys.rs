//! The table of keys, and the player's changes to it.

use akna_field::Level;
use akna_game::Guessing;

use super::*;
use crate::advice::Advice;
use crate::preferences::{COMMANDS, Keystroke};

/// Gives the notice that it causes.
fn rebind(player: &mut Player, label: &str, key: Key) -> Vec<&'static str> {
    player.go_to(Screen::Keys);
    player.press_words(label);
    player.key(key);
    player.settle();
    assert!(player.is_in(Screen::Keys));
    let notices = player.notices();
    player.go_to(Screen::Board);
    notices
}

#[test]
fn the_digits_start_the_levels_by_the_rules_of_this_game() {
    let mut setup = Setup::new(Level::BEGINNER);
    setup.guessing = Guessing::NoGuess(None);
    let mut player = Player::with(setup);
    for (key, level) in [("3", Level::EXPERT), ("2", Level::INTERMEDIATE), ("1", Level::BEGINNER)] {
        player.letter(key);
        assert_eq!(
            player.read(|board| (board.setup().level(), board.setup().guessing.is_no_guess())),
            (level, true)
        );
    }
}

#[test]
fn the_keys_of_the_places_and_of_retry_work_in_the_menu() {
    let mut player = Player::on(EXAMPLE);
    player.open(1, 1);
    for (key, screen) in [("b", Screen::Progress), ("n", Screen::Play), ("r", Screen::Board)] {
        player.go_to(Screen::Play);
        player.letter(key);
        assert!(player.is_in(screen));
    }
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn a_rebound_key_works_after_a_restart_and_the_help_follows() {
    let mut player = Player::on(EXAMPLE);
    rebind(&mut player, "Odds", Key::Character("j".into()));
    player.crash_and_restart();
    player.letter("o");
    assert!(!player.get::<Advice>().shows_odds);
    player.letter("j");
    assert!(player.get::<Advice>().shows_odds);
    player.go_to(Screen::Help);
    let words = Vec::from_iter(player.words().into_iter().map(|words| words.text));
    assert!(words.windows(2).any(|pair| pair == ["Odds", "J"]));
}

#[test]
fn a_key_that_is_taken_is_swapped_and_escape_changes_nothing() {
    let mut player = Player::on("...\n.*.\n...");
    rebind(&mut player, "Hint, or its next step", Key::Escape);
    assert_eq!(rebind(&mut player, "Hint, or its next step", Key::F5), ["key-cannot-be-bound"]);
    assert!(player.preferences().keys.is_empty());
    assert_eq!(rebind(&mut player, "Flag", Key::Space), ["key-was-taken"]);
    [Key::Home, Key::Space, Key::End].into_iter().for_each(|key| player.key(key));
    player.letter("f");
    assert_eq!(player.picture(), "!..\n...\n..1");
}

#[test]
fn a_letter_that_starts_a_new_game_can_still_be_typed_in_a_dialog() {
    let mut player = Player::on(EXAMPLE);
    rebind(&mut player, "New game", Key::Character("x".into()));
    player.go_to(Screen::Share);
    player.letter("x");
    assert!(player.is_in(Screen::Share));
}

#[test]
fn two_keys_act_on_the_cell_that_was_under_the_mouse_when_they_were_pressed() {
    let mut player = Player::on("...\n.*.\n...");
    for (row, column, key) in [(1, 1, "z"), (2, 2, "q"), (1, 1, "q")] {
        player.hover(row, column);
        player.type_key(Key::Character(key.into()));
    }
    player.hover(3, 3);
    player.frame();
    assert_eq!(player.picture(), "11.\n1!.\n...");
}

#[test]
fn every_command_has_a_key_of_its_own_which_the_settings_can_hold() {
    let mut player = Player::on(EXAMPLE);
    let preferences = player.preferences();
    for command in COMMANDS {
        let key = preferences.keys_of(command.action)[0];
        assert_eq!(Keystroke::read(&key.to_string()), Some(key));
    }
    assert_eq!(["", "Ctrl+", "nonsense", "é"].map(Keystroke::read), [None; 4]);
}
