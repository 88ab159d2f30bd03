use akna_field::{Dice, FirstClick, Grid, Level, Position, deal};
use akna_game::random_play::{any_move, any_setup};
use akna_game::{Act, Game, Guessing, Mode, Move, Order, Point, Setup, WinRule};

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/game.akna");

#[test]
fn the_sample_of_version_1_opens_whole_and_is_written_in_version_2() {
    let recording = read(SAMPLE.as_bytes()).unwrap();
    let Recording { setup, moments } = &recording;
    let mines: Vec<_> = setup.layout().unwrap().mines().map(Position::counted_from_one).collect();
    assert_eq!(mines, [[1, 6], [2, 2], [2, 4], [2, 6], [4, 4], [5, 4], [5, 6], [6, 6]]);
    assert_eq!((setup.seed, setup.daily, setup.known), (u64::MAX, Some(20_000), true));
    assert_eq!((setup.first_click, setup.win), (FirstClick::Safe, WinRule::Either));
    assert_eq!(moments[2], Moment { millis: 350, act: Act::Pointer(Point { x: -3, y: 100 }) });
    assert_eq!(moments[3].act, Act::Move(Move::OpenOnly(Position::new(0, 1))));
    assert_eq!(write(&recording), SAMPLE.replace("akna-game 1", "akna-game 2"));
}

#[test]
fn a_game_that_is_not_dealt_yet_comes_back() {
    let mut setup = Setup::new(Level::EXPERT);
    (setup.guessing, setup.mode) = (Guessing::NoGuess(None), Mode::Test);
    assert_eq!(read(write_head(&setup).as_bytes()), Ok(setup.into()));
}

#[test]
fn a_grade_takes_version_2() {
    let mut setup = Setup::new(Level::EXPERT);
    setup.guessing = Guessing::NoGuess(Some(akna_solver::Grade::Evil));
    let head = write_head(&setup);
    assert!(head.starts_with("akna-game 2\n") && head.contains("\ngrade evil\n"));
    assert_eq!(read(head.as_bytes()), Ok(setup.into()));
}

#[test]
fn the_largest_board_takes_a_sixth_of_a_byte_for_each_cell() {
    let level = Level::new(Grid::new(1000, 1000).unwrap(), 150_000).unwrap();
    let setup = Setup::on(deal(level, FirstClick::Any, Position::default(), &mut Dice::new(1)));
    let head = write_head(&setup);
    assert!(head.len() < 167_000);
    assert!(read(head.as_bytes()).unwrap().setup == setup);
}

#[test]
fn a_journal_cut_anywhere_keeps_every_whole_line() {
    let whole = read(SAMPLE.as_bytes()).unwrap();
    let head = write_head(&whole.setup).len();
    for length in 0..SAMPLE.len() {
        let cut = read(&SAMPLE.as_bytes()[..length]);
        if length < head {
            assert!(cut.is_err(), "{length}");
        } else {
            let lines = SAMPLE[head..length].matches('\n').count();
            assert_eq!(cut.unwrap().moments, whole.moments[..lines]);
        }
    }
}

#[test]
fn a_file_that_went_through_a_windows_editor_is_read() {
    let edited = format!("\u{feff}{}\r\n", SAMPLE.replace('\n', " \r\n"));
    assert_eq!(read(edited.as_bytes()), read(SAMPLE.as_bytes()));
}

#[test]
fn damage_and_newer_versions_are_told_apart() {
    for (old, new, error) in [
        ("akna-game 1", "akna-game 3", text!("recording-is-newer", version = 3, known = 2)),
        ("akna-game", "other", text!("not-this-format", format = "Akna")),
        ("win either", "win never", text!("line-is-damaged", line = 7)),
        ("400 open-only 1 2", "400 open-only 1 7", text!("line-is-damaged", line = 17)),
        ("400 open-only", "40 open-only", text!("line-is-damaged", line = 17)),
        ("mines 8", "mines 9", text!("layout-has-other-mines", stated = 9, found = 8)),
        ("size 6x6", "size 60x6", text!("layout-has-other-size", size = "60x6")),
    ] {
        assert_eq!(read(SAMPLE.replace(old, new).as_bytes()), Err(error));
    }
}

#[test]
fn whatever_a_random_player_does_comes_back_from_the_file() {
    let actions = std::env::var("AKNA_STRESS_ACTIONS").map_or(2000, |count| count.parse().unwrap());
    let dice = &mut Dice::new(1);
    let mut game = Game::new(any_setup(dice));
    for action in 0..actions {
        if dice.below(if game.board().phase().is_over() { 3 } else { 60 }) == 0 {
            game.order(Order::Start(any_setup(dice).into()));
            game.settle(|_| {});
        } else {
            let grid = game.board().grid();
            game.play(any_move(dice, grid));
        }
        let recording = game.board().recording().clone();
        let file = write(&recording);
        assert_eq!(read(file.as_bytes()), Ok(recording.dealt_beforehand()), "{action}:\n{file}");
    }
}
