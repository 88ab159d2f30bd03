use super::*;
use crate::field::{Grid, Level};
use crate::game::SliceBudget;
use crate::window::coach::{Advice, Role};

fn lit(player: &Player, role: Role) -> Vec<Position> {
    let cells = player.get::<Advice>().lit_cells().iter();
    cells.filter(|cell| cell.1 == role).map(|cell| cell.0).collect()
}

/// The 1 at (1, 2) has one hidden neighbour, which is a mine.
fn unassisted_row() -> Player {
    let mut player = Player::with(unknown("..*..*."));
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

#[test]
fn a_hint_goes_with_its_position_and_test_mode_marks_the_one_safe_start() {
    let mut player = Player::with(Setup::seeded(Level::BEGINNER, 8));
    player.letter("h");
    assert_eq!(player.get::<Advice>().words().unwrap().id(), "hint-start");
    player.letter("t");
    assert_eq!(player.get::<Advice>().words(), None);
    assert_eq!(player.read(|board| board.start()), Some(at(5, 5)));

    player.crash_and_restart();
    player.letter("h");
    assert_eq!(lit(&player, Role::Safe), [at(5, 5)]);
}

#[test]
fn a_hint_that_is_asked_for_in_the_frame_of_a_move_is_about_the_new_position() {
    let mut player = Player::with(unknown("..*..*."));
    for key in [Key::Home, Key::Space, Key::Character("h".into())] {
        player.type_key(key);
    }
    player.frame();
    assert_eq!(lit(&player, Role::Proof), [at(1, 2)]);
}

#[test]
fn the_solver_keeps_its_pace_while_an_analysis_takes_many_frames() {
    let level = Level::new(Grid::new(200, 200).unwrap(), 2500).unwrap();
    let mut player = Player::with(Setup::seeded(level, 1));
    player.key(Key::Space);
    player.letter("w");
    for _ in 0..50 {
        player.wait(400);
        player.frame();
    }
    player.set_slices(SliceBudget(std::time::Duration::ZERO));
    let mut frames_of_thought = 0;
    for _ in 0..40 {
        frames_of_thought += usize::from(player.get::<Advice>().progress().is_some());
        let before = player.recording().moves().count();
        player.wait(400);
        player.frame();
        assert_eq!(player.recording().moves().count(), before + 1);
    }
    assert!(frames_of_thought > 10, "{frames_of_thought}");
}
