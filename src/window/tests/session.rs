use akna_field::{Grid, Level};
use akna_game::{FrameBudget, Guessing, Mode};

use super::*;

fn no_guess(side: usize, mines: usize) -> Setup {
    let mut setup = Setup::new(Level::new(Grid::new(side, side).unwrap(), mines).unwrap());
    (setup.guessing, setup.seed) = (Guessing::NoGuess(None), 1);
    setup
}

#[test]
fn the_keyboard_plays_a_whole_game_and_each_key_sees_the_one_before() {
    let mut player = Player::on(".*.");
    let [f, r] = ["F", "r"].map(|letter| Key::Character(letter.into()));
    for key in [
        Key::Home,
        Key::ArrowRight,
        Key::Space,
        r,
        f,
        Key::ArrowLeft,
        Key::Space,
        Key::End,
        Key::Enter,
    ] {
        player.type_key(key);
    }
    player.frame();
    assert_eq!((player.picture().as_str(), player.title()), ("1!1", "Akna · won"));
}

#[test]
fn the_new_game_dialog_works_from_the_keyboard() {
    let mut player = Player::on(EXAMPLE);
    player.letter("n");
    player.settle();
    let to_no_guessing = [Key::Tab, Key::Tab, Key::Space];
    let to_the_first_card = [Key::Tab, Key::Tab, Key::Tab, Key::Tab];
    let to_the_third = [Key::ArrowRight, Key::ArrowRight, Key::Enter];
    for key in to_no_guessing.into_iter().chain(to_the_first_card).chain(to_the_third) {
        player.key(key);
        player.settle();
    }
    assert!(player.is_in(Screen::Board));
    assert_eq!(
        player.read(|board| (board.setup().level(), board.setup().guessing.is_no_guess())),
        (Level::EXPERT, true)
    );
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn the_keys_reach_the_five_places_and_the_options_on_any_screen() {
    for [width, height] in [[1060, 660], [640, 560], [360, 640], [360, 400]] {
        let mut player = Player::on(EXAMPLE);
        player.resize(width, height, 1.0);
        player.start_a_reader();
        player.key(Key::Escape);
        for screen in
            [Screen::Today, Screen::Learn, Screen::Solve, Screen::Progress, Screen::Options]
        {
            player.tab_to(&format!("{screen:?}"));
            player.key(Key::Enter);
            player.settle();
            assert!(player.is_in(screen), "{width}x{height}");
        }
    }
}

#[test]
fn a_letter_of_another_script_counts_by_its_place() {
    let mut player = Player::on(".*.");
    player.hold_key(KeyCode::KeyT, "е", false);
    assert_eq!(*player.get::<Mode>(), Mode::Test);
}

#[test]
fn t_switches_the_mode_and_test_mode_shows_the_mines() {
    let mut player = Player::on(".*.");
    player.letter("t");
    assert_eq!(*player.get::<Mode>(), Mode::Test);
    assert!(player.shows(at(1, 2), Tile::CoveredMine));
    player.letter("t");
    assert!(player.shows(at(1, 2), Tile::Hidden));
}

#[test]
fn two_seconds_of_play_ten_paused_and_two_more_make_four() {
    let mut player = Player::on(".*.");
    player.wait(5000);
    player.open(1, 1);
    player.wait(2000);
    player.letter("p");
    player.wait(10_000);
    player.open(1, 2);
    assert_eq!(player.phase(), Phase::Playing, "a click on the covered board only resumes");
    player.wait(2000);
    player.open(1, 3);
    player.wait(3000);
    assert_eq!((player.phase(), player.timer()), (Phase::Won, 4000));
}

#[test]
fn a_game_comes_back_paused_with_its_board_and_time() {
    let mut player = Player::on(EXAMPLE);
    let steps: [fn(&mut Player); 4] = [
        |player| player.flag(2, 2),
        |player| {
            player.letter("p");
            player.open(5, 2);
            player.wait(2500);
            player.letter("p");
        },
        |player| {
            player.letter("p");
            player.open(1, 6);
            player.letter("u");
        },
        |player| player.letter("t"),
    ];
    for step in steps {
        step(&mut player);
        let before = (player.picture(), player.timer(), *player.get::<Tally>(), player.phase());
        player.crash_and_restart();
        assert_eq!(
            (player.picture(), player.timer(), *player.get::<Tally>(), player.phase()),
            before
        );
        assert!(player.is_in(Pause::Paused));
    }
    assert_eq!(player.timer(), 2500);
}

#[test]
fn a_fresh_game_comes_back_and_a_finished_one_does_not() {
    let mut player = Player::on(".*.");
    player.crash_and_restart();
    assert_eq!(player.picture(), "...");
    player.open(1, 2);
    player.crash_and_restart();
    assert_eq!(player.title(), "Akna · 71 left · turn 1");
}

#[test]
fn opening_another_board_without_playing_it_keeps_the_saved_game() {
    let mut player = Player::on(EXAMPLE);
    player.open(5, 2);
    let before = player.picture();
    player.restart_with(Some(setup_on(".*.")));
    player.crash_and_restart();
    assert_eq!(player.picture(), before);
}

#[test]
fn the_saved_game_waits_while_another_board_is_played() {
    let mut player = Player::on(EXAMPLE);
    player.open(5, 2);
    let before = player.picture();
    player.restart_with(Some(setup_on(".*.")));
    player.open(1, 1);
    player.crash_and_restart();
    assert_eq!(player.picture(), "1..");
    player.letter("p");
    player.open(1, 3);
    player.crash_and_restart();
    assert_eq!(player.picture(), before);
}

#[test]
fn a_long_search_keeps_the_frames_coming_and_can_be_cancelled() {
    let mut player = Player::with(no_guess(200, 8000));
    player.set_budget(FrameBudget::of(std::time::Duration::ZERO));
    player.key(Key::Space);
    player.frame();
    assert_eq!(player.phase(), Phase::Dealing);
    player.key(Key::Escape);
    assert_eq!(player.phase(), Phase::Ready);
    assert!(player.read(|board| board.layout().is_none()));
}

#[test]
fn cancelling_a_search_stops_the_solver_that_started_it() {
    let mut player = Player::with(no_guess(200, 8000));
    player.letter("w");
    player.set_budget(FrameBudget::of(std::time::Duration::ZERO));
    player.wait(1000);
    player.frame();
    assert_eq!(player.phase(), Phase::Dealing);
    player.wait(1000);
    player.key(Key::Escape);
    player.settle();
    assert!(player.read(|board| board.layout().is_none()));
}

#[test]
fn starts_with_board_options_leave_no_untouched_games_behind() {
    let mut player = Player::on(EXAMPLE);
    for _ in 0..3 {
        player.restart_with(Some(setup_on(".*.")));
    }
    assert_eq!(player.home.folder.path().join("games").read_dir().unwrap().count(), 1);
}

#[test]
fn a_board_that_cannot_be_made_is_said_to_be_so_and_not_dealt() {
    let mut player = Player::with(no_guess(2, 1));
    player.open(1, 1);
    player.settle();
    assert_eq!((player.picture().as_str(), player.notices().len()), ("..\n..", 1));
}
