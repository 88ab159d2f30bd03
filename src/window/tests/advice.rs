use akna_field::{Grid, Level};
use akna_game::{FrameBudget, Guessing};
use akna_teaching::Sign;

use super::*;
use crate::advice::Advice;

pub fn sentence(player: &Player) -> Option<&'static str> {
    player.get::<Advice>().sentence().map(|sentence| sentence.id())
}

/// Those that the page adds.
pub fn signs(player: &Player) -> Vec<(Position, Sign)> {
    let marks = &player.get::<Advice>().page().unwrap().picture.marks;
    marks.iter().filter(|mark| !mark.is_old).map(|mark| (mark.cell, mark.sign)).collect()
}

/// The 1 at (1, 2) has one hidden neighbour, which is a mine.
fn unassisted_row() -> Player {
    let mut player = Player::with(unknown("..*..*."));
    player.open(1, 1);
    player
}

/// And now (1, 5) is safe, because of that mine.
fn with_a_safe_cell() -> Player {
    let mut player = unassisted_row();
    player.open(1, 4);
    player.wait(1000);
    player
}

#[test]
fn a_hint_shows_where_to_look_and_then_goes_step_by_step_both_ways() {
    let mut player = with_a_safe_cell();
    assert!(!player.is_assisted());
    player.press_words("Hint");
    assert_eq!((sentence(&player), signs(&player)), (Some("hint-look-here"), vec![]));
    assert!(player.is_assisted() && !player.says("One number"));
    player.press_words("Show why");
    assert_eq!(signs(&player), [(at(1, 3), Sign::Mine)]);
    assert!(player.says("One number") && player.says("Easy · 1 of 2") && !player.says("[A]"));

    for _ in 0..3 {
        player.letter("h");
        assert_eq!(signs(&player), [(at(1, 5), Sign::Safe)]);
    }
    for _ in 0..2 {
        player.key(Key::Backspace);
        assert_eq!(signs(&player), [(at(1, 3), Sign::Mine)]);
    }
    player.press_words("Next");
    player.press_words("Got it");
    assert_eq!(sentence(&player), None);
}

#[test]
fn e_asks_about_the_cell_under_the_mouse() {
    let mut player = with_a_safe_cell();
    for (column, sign) in [(3, Sign::Mine), (7, Sign::Doubt)] {
        player.hover(1, column);
        player.settle();
        player.letter("e");
        assert_eq!(signs(&player), [(at(1, column), sign)]);
    }
    assert!(player.is_assisted());
}

#[test]
fn a_cell_that_is_chosen_to_ask_about_is_not_opened_even_by_a_double_click() {
    let mut player = with_a_safe_cell();
    player.go_to(Screen::Solve);
    player.press_words("Ask about a cell");
    player.open(1, 3);
    player.open(1, 3);
    assert_eq!((signs(&player), player.phase()), (vec![(at(1, 3), Sign::Mine)], Phase::Playing));

    player.wait(1000);
    player.open(1, 7);
    assert_eq!((signs(&player), player.phase()), (vec![(at(1, 7), Sign::Doubt)], Phase::Playing));

    player.wait(1000);
    player.press_words("Got it");
    player.wait(1000);
    player.open(1, 5);
    assert_eq!(player.picture(), "01.11..");
}

#[test]
fn escape_and_the_odds_end_an_explanation() {
    let mut player = with_a_safe_cell();
    player.letter("h");
    player.letter("o");
    assert!(player.get::<Advice>().odds().is_some() && sentence(&player).is_none());
    player.letter("h");
    player.key(Key::Escape);
    assert!(player.is_in(Screen::Board) && sentence(&player).is_none());
}

#[test]
fn paging_through_a_verdict_never_starts_a_new_game() {
    let mut player = with_a_safe_cell();
    player.open(1, 6);
    for keys in [&[Key::Escape][..], &[Key::Space, Key::Space]] {
        player.wait(1000);
        player.press_words("Show why");
        keys.iter().for_each(|key| player.key(key.clone()));
        assert!(player.is_in(Screen::Board) && player.says("That guess was not needed"));
    }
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
    assert_eq!(signs(&player), [(at(1, 6), Sign::Played), (at(1, 5), Sign::Safe)]);
    assert!(player.says("That guess was not needed") && !player.is_assisted());
    player.wait(1000);
    for button in ["Show why", "Next", "Got it"] {
        player.press_words(button);
    }
    assert!(player.says("That guess was not needed") && !player.is_assisted());
    player.letter("u");
    assert_eq!((player.picture().as_str(), player.phase()), ("01.1...", Phase::Playing));
    assert!(player.get::<Tally>().assisted && player.shows(at(1, 3), Tile::Hidden));
}

#[test]
fn on_a_zoomed_board_the_cell_that_a_verdict_marks_comes_into_view() {
    let mut player = Player::on(&format!("..*..{}*.", "*.".repeat(40)));
    player.preferences().cell_size = Some(60);
    for column in [1, 4, 86] {
        player.trigger(crate::session::Play(akna_game::Move::Open(at(1, column))));
    }
    player.settle();
    assert!(signs(&player).contains(&(at(1, 5), Sign::Safe)));
    assert!(player.get::<Viewport>().cell_at(player.pixel_of(at(1, 5))).is_some());
}

#[test]
fn the_solver_wins_a_no_guess_board_past_a_wrong_flag() {
    let mut setup = Setup::new(Level::BEGINNER);
    (setup.guessing, setup.seed) = (Guessing::NoGuess(None), 3);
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
fn the_solver_names_its_pattern_and_flags_the_mine_that_it_needs() {
    let mut player = with_a_safe_cell();
    player.letter("w");
    player.wait(400);
    player.frame();
    assert!(player.says("The solver is playing: One number · Easy"));
    assert_eq!(player.picture(), "01!1...");
}

#[test]
fn a_hint_goes_with_its_position_and_test_mode_marks_the_one_safe_start() {
    let mut player = Player::with(Setup::seeded(Level::BEGINNER, 8));
    player.letter("h");
    assert_eq!(player.get::<Advice>().words().unwrap().id(), "hint-free-start");
    player.letter("t");
    assert_eq!(player.get::<Advice>().words(), None);
    assert_eq!(player.read(|board| board.start()), Some(at(5, 5)));

    player.crash_and_restart();
    player.letter("h");
    assert_eq!(signs(&player), [(at(5, 5), Sign::Safe)]);
}

#[test]
fn a_hint_that_is_asked_for_in_the_frame_of_a_move_is_about_the_new_position() {
    let mut player = Player::with(unknown("..*..*."));
    for key in [Key::Home, Key::Space, Key::Character("h".into())] {
        player.type_key(key);
    }
    player.frame();
    assert_eq!(sentence(&player), Some("guess-safest"));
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
    player.set_budget(FrameBudget::of(std::time::Duration::ZERO));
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
