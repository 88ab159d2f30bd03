use super::*;
use crate::field::Level;
use crate::window::advice::{Advice, Role};

fn lit(player: &Player, role: Role) -> Vec<Position> {
    let cells = player.get::<Advice>().lit_cells().iter();
    cells.filter(|cell| cell.1 == role).map(|cell| cell.0).collect()
}

/// The 1 at (1, 2) has one hidden neighbour, which is a mine.
fn unassisted_row() -> Player {
    let mut setup = setup_on("..*..*.");
    setup.known = false;
    let mut player = Player::with(setup);
    player.open(1, 1);
    player
}

#[test]
fn a_hint_lights_the_numbers_first_and_the_cell_second() {
    let mut player = unassisted_row();
    assert!(!player.get::<Tally>().assisted);
    player.letter("h");
    player.settle();
    assert_eq!((lit(&player, Role::Proof), lit(&player, Role::Mine)), (vec![at(1, 2)], vec![]));
    player.letter("h");
    player.settle();
    assert_eq!(lit(&player, Role::Mine), [at(1, 3)]);
    assert!(player.get::<Tally>().assisted);
    player.flag(1, 3);
    assert_eq!(player.get::<Advice>().lit_cells(), []);
}

#[test]
fn the_odds_follow_the_game_and_make_it_assisted() {
    let mut player = unassisted_row();
    player.letter("o");
    player.settle();
    assert_eq!(player.get::<Advice>().odds().unwrap().odds(at(1, 7)), Some(0.25));
    assert!(player.get::<Tally>().assisted);
    player.open(1, 4);
    player.settle();
    assert_eq!(player.get::<Advice>().odds().unwrap().odds(at(1, 7)), Some(0.5));

    player.key(Key::F2);
    assert!(!player.get::<Advice>().shows_odds && !player.get::<Tally>().assisted);
}

#[test]
fn a_mistake_shows_the_safe_cell_and_undo_goes_on() {
    let mut player = unassisted_row();
    player.open(1, 4);
    player.open(1, 6);
    player.settle();
    assert_eq!(lit(&player, Role::Safe), [at(1, 5)]);
    player.letter("u");
    assert_eq!((player.picture().as_str(), player.phase()), ("01.1...", Phase::Playing));
    assert!(player.get::<Tally>().assisted && player.shows(at(1, 3), Tile::Hidden));
}

#[test]
fn the_solver_wins_a_no_guess_board_past_a_wrong_flag() {
    let mut setup = Setup::new(Level::BEGINNER);
    (setup.no_guess, setup.seed) = (true, 3);
    let mut player = Player::with(setup);
    player.flag(1, 1);
    player.flag(9, 9);
    player.letter("w");
    for _ in 0..300 {
        player.wait(1000);
        player.frame();
    }
    assert_eq!((player.phase(), player.get::<Tally>().assisted), (Phase::Won, true));
}
