//! Keys as a real keyboard sends them: with modifiers, and on other layouts than the American.

use akna_field::Level;
use akna_platform::{ModifierKeys, SystemModifiers, SystemPreferences};

use super::*;
use crate::input::KeyCursor;

type PhysicalKey = (KeyCode, Key);

const ALT: PhysicalKey = (KeyCode::AltLeft, Key::Alt);
const ALT_GRAPH: PhysicalKey = (KeyCode::AltRight, Key::AltGraph);
const CONTROL: PhysicalKey = (KeyCode::ControlRight, Key::Control);
const COMMAND: PhysicalKey = (KeyCode::SuperLeft, Key::Super);
const SHIFT: PhysicalKey = (KeyCode::ShiftLeft, Key::Shift);
const SPACE: PhysicalKey = (KeyCode::Space, Key::Space);
const ENTER: PhysicalKey = (KeyCode::Enter, Key::Enter);

fn typing(place: KeyCode, typed: &str) -> PhysicalKey {
    (place, Key::Character(typed.into()))
}

/// Presses the keys in turn and lets them go, all within one frame.
fn strike(player: &mut Player, keys: &[PhysicalKey]) {
    let presses = keys.iter().map(|key| (key, ButtonState::Pressed));
    let releases = keys.iter().rev().map(|key| (key, ButtonState::Released));
    for (key, state) in presses.chain(releases) {
        player.send_key(key.clone(), state);
    }
    player.settle();
}

fn level(player: &mut Player) -> Level {
    player.read(|board| board.setup().level())
}

fn cell_size(player: &Player) -> f32 {
    player.get::<Viewport>().cell()
}

#[test]
fn a_shortcut_of_the_system_neither_opens_nor_flags_nor_gives_up() {
    let mut player = Player::on("...\n.*.\n...");
    player.key(Key::Home);
    player.key(Key::Space);
    player.key(Key::ArrowRight);
    for modifier in [ALT, ALT_GRAPH, CONTROL, COMMAND] {
        let others =
            [typing(KeyCode::KeyF, "f"), typing(KeyCode::KeyF, "ƒ"), (KeyCode::F2, Key::F2)];
        for key in [SPACE, ENTER].into_iter().chain(others) {
            strike(&mut player, &[modifier.clone(), key.clone()]);
            assert_eq!(player.picture(), "1..\n...\n...", "{modifier:?} with {key:?}");
        }
    }
    strike(&mut player, &[SHIFT, SPACE]);
    assert_eq!(player.picture(), "11.\n...\n...");
    strike(&mut player, &[CONTROL, typing(KeyCode::KeyZ, "z")]);
    assert_eq!(player.picture(), "1..\n...\n...");
}

#[test]
fn a_shortcut_of_the_system_presses_no_button() {
    let mut player = Player::on(EXAMPLE);
    player.go_to(Screen::Today);
    strike(&mut player, &[(KeyCode::Tab, Key::Tab)]);
    strike(&mut player, &[ALT, SPACE]);
    strike(&mut player, &[CONTROL, ENTER]);
    assert!(player.is_in(Screen::Today));
    strike(&mut player, &[ENTER]);
    assert!(!player.is_in(Screen::Today));
}

#[test]
fn the_system_knows_best_which_modifiers_are_held() {
    let mut player = Player::on("...\n.*.\n...");
    let report = |player: &mut Player, alt| {
        player
            .app
            .insert_resource(SystemModifiers([Some(ModifierKeys { alt, ..default() })].into()));
    };
    player.key(Key::Home);
    // Alt went down before the window had the focus.
    report(&mut player, true);
    strike(&mut player, &[SPACE]);
    assert_eq!(player.phase(), Phase::Ready);
    // It went up inside the window's menu.
    player.hold_key(KeyCode::AltLeft, "Alt", false);
    report(&mut player, false);
    strike(&mut player, &[SPACE]);
    assert_eq!(player.picture(), "1..\n...\n...");
}

#[test]
fn a_sign_that_takes_alt_graph_or_option_to_type_still_works() {
    for (modifier, is_apple, zooms) in
        [(ALT_GRAPH, false, true), (ALT, true, true), (ALT, false, false)]
    {
        let mut player = Player::with(Setup::new(Level::EXPERT));
        player.app.world_mut().resource_mut::<SystemPreferences>().is_apple = is_apple;
        let fitted = cell_size(&player);
        strike(&mut player, &[modifier, typing(KeyCode::Digit0, "=")]);
        assert_eq!(cell_size(&player) > fitted, zooms);
    }
}

#[test]
fn the_digits_of_a_french_keyboard_need_no_shift() {
    let mut player = Player::on(EXAMPLE);
    for (place, typed, started) in [
        (KeyCode::Digit1, "&", Level::BEGINNER),
        (KeyCode::Digit2, "é", Level::INTERMEDIATE),
        (KeyCode::Digit3, "\"", Level::EXPERT),
    ] {
        strike(&mut player, &[typing(place, typed)]);
        assert_eq!(level(&mut player), started);
    }
    let fitted = cell_size(&player);
    strike(&mut player, &[typing(KeyCode::Digit6, "-")]);
    assert!(cell_size(&player) < fitted);
    strike(&mut player, &[typing(KeyCode::Digit0, "à")]);
    assert_eq!(cell_size(&player), fitted);
}

#[test]
fn the_czech_key_with_plus_and_one_zooms_and_with_shift_starts_a_level() {
    let mut player = Player::on(EXAMPLE);
    strike(&mut player, &[typing(KeyCode::Digit3, "š")]);
    let fitted = cell_size(&player);
    strike(&mut player, &[typing(KeyCode::Digit1, "+")]);
    assert!(level(&mut player) == Level::EXPERT && cell_size(&player) > fitted);
    strike(&mut player, &[SHIFT, typing(KeyCode::Digit1, "1")]);
    assert_eq!(level(&mut player), Level::BEGINNER);
}

#[test]
fn a_sign_on_a_digits_key_is_no_digit_if_it_is_bound_or_took_a_modifier() {
    let mut player = Player::with(Setup::new(Level::INTERMEDIATE));
    strike(&mut player, &[SHIFT, typing(KeyCode::Digit1, "!")]);
    strike(&mut player, &[ALT_GRAPH, typing(KeyCode::Digit3, "#")]);
    player.preferences().keys.insert("first_cell".into(), "&".into());
    strike(&mut player, &[typing(KeyCode::Digit1, "&")]);
    assert!(player.get::<KeyCursor>().is_shown);
    assert_eq!(level(&mut player), Level::INTERMEDIATE);
}
