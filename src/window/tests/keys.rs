//! The table of keys, and the player's changes to it.

use akna_field::Level;
use akna_game::Guessing;

use super::*;
use crate::coach::Advice;
use crate::preferences::{COMMANDS, Keystroke};

fn rebind(player: &mut Player, label: &str, key: Key) {
    player.show(Action::ShowKeys);
    player.press_words(label);
    player.key(key);
    player.settle();
    assert!(player.is_in(Screen::Keys));
    player.show(Action::ShowBoard);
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
fn the_keys_that_the_menu_lists_work_in_it() {
    let mut player = Player::on(EXAMPLE);
    player.open(1, 1);
    for (key, screen) in [("b", Screen::Records), ("n", Screen::NewGame), ("r", Screen::Board)] {
        player.show(Action::ShowMenu);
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
    player.show(Action::ShowHelp);
    let words = Vec::from_iter(player.words().into_iter().map(|words| words.text));
    assert!(words.windows(2).any(|pair| pair == ["Odds", "J"]));
}

#[test]
fn a_key_that_is_taken_is_swapped_and_escape_changes_nothing() {
    let mut player = Player::on("...\n.*.\n...");
    rebind(&mut player, "Hint, or its next step", Key::Escape);
    rebind(&mut player, "Hint, or its next step", Key::F5);
    assert!(player.preferences().keys.is_empty());
    assert_eq!(player.notices(), ["key-cannot-be-bound"]);
    rebind(&mut player, "Flag", Key::Space);
    [Key::Home, Key::Space, Key::End].into_iter().for_each(|key| player.key(key));
    player.letter("f");
    assert_eq!(player.picture(), "!..\n...\n..1");
}

#[test]
fn a_letter_that_starts_a_new_game_can_still_be_typed_in_a_dialog() {
    let mut player = Player::on(EXAMPLE);
    rebind(&mut player, "New game", Key::Character("x".into()));
    player.show(Action::ShowShare);
    player.letter("x");
    assert!(player.is_in(Screen::Share));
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
