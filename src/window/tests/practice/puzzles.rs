use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use akna_game::FrameBudget;

use super::*;

/// After a click at the bottom, a 1-1 from each wall makes a cell safe, and one mine is known.
const WALL: &str = "..*...\n*..*.*\n......\n......";

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => BTreeMap::from([(path.clone(), std::fs::read(path).unwrap())]),
    };
    paths.flat_map(read).collect()
}

#[test]
fn a_solution_raises_the_rating_and_a_slip_lowers_it_once_and_at_once() {
    let mut player = Player::newcomer();
    player.go_to(Screen::Learn);
    player.press_words("Puzzles · rating 800");
    player.solve(Device::Mouse);
    let raised = player.progress().ability().rating();
    player.go_on(Device::Mouse);
    player.slip(Device::Mouse);
    let lowered = player.second_window(None).progress().ability().rating();
    player.slip(Device::Mouse);
    player.read_on(Device::Mouse);
    player.solve(Device::Mouse);
    assert!(raised > 800 && lowered < raised);
    assert_eq!(player.progress().ability().rating(), lowered);
    player.key(Key::Escape);
    player.settle();
    assert!(player.says(&format!("Puzzles · rating {lowered}")));
}

#[test]
fn each_puzzle_is_made_ahead_so_that_it_comes_in_the_frame_that_asks() {
    let mut player = Player::newcomer();
    player.set_budget(FrameBudget::of(Duration::ZERO));
    player.go_to(Screen::Learn);
    player.settle();
    player.trigger(Practise::Puzzles);
    for _ in 0..30 {
        assert!(player.exercise().is_some());
        player.solve(Device::Keys);
        player.settle();
        player.key(Key::Space);
    }
}

#[test]
fn practice_touches_neither_the_saved_game_nor_the_records() {
    let mut player = Player::with(unknown(WALL));
    player.open(4, 1);
    player.wait(3000);
    player.letter("p");
    player.settle();
    let (game, before) = (player.recording(), files_in(player.home.folder.path()));

    player.trigger(Practise::Lesson("flags".into()));
    player.letter("k");
    player.solve(Device::Mouse);
    assert_eq!(player.phase(), Phase::Won);
    player.trigger(Practise::Puzzles);
    for key in ["t", "o", "u", "w", "e", "p", "r", "a", "v", "1"] {
        player.letter(key);
    }
    player.key(Key::F2);
    assert_eq!(player.diagram(), player.exercise().unwrap().diagram);
    player.solve(Device::Mouse);
    player.settle();

    let mut after = files_in(player.home.folder.path());
    assert!(after.remove(&player.home.folder.path().join("learning.txt")).is_some());
    assert_eq!(after, before);
    player.trigger(Action::Back);
    assert!(player.recording() == game && !player.is_assisted());
}

#[test]
fn a_lost_game_comes_back_as_a_position_to_try_and_its_pattern_links_to_its_lesson() {
    let mut player = Player::with(unknown(WALL));
    player.open(4, 1);
    player.wait(7000);
    player.open(2, 1);
    player.settle();
    player.crash_and_restart();

    player.go_to(Screen::Learn);
    assert!(player.says("2 positions to try again"));
    player.press_words("Your mistakes");
    for _ in 0..2 {
        player.solve(Device::Mouse);
        player.go_on(Device::Mouse);
    }
    player.key(Key::Enter);
    player.settle();
    assert!(player.says("The next comes back in 2 days"));
    player.press_words("1-1 · 7 s of thinking");
    assert!(player.is_in(Showing::Practice) && player.says("1-1") && player.says("Example"));
}

#[test]
fn a_game_in_test_mode_and_a_replay_make_no_mistakes() {
    let mut player = Player::on(WALL);
    player.open(4, 1);
    player.letter("t");
    player.open(2, 1);
    player.trigger(Action::WatchReplay);
    player.wait(5000);
    player.settle();
    assert_eq!(player.progress(), LearningProgress::default());
    player.trigger(Practise::Mistakes);
    assert_eq!(player.notices(), ["no-mistake-is-due"]);
}

#[test]
fn neither_leaving_nor_a_reload_is_a_way_round_a_puzzle_and_a_skip_shows_its_cost() {
    let mut player = Player::newcomer();
    player.trigger(Practise::Puzzles);
    let first = player.exercise();
    player.key(Key::Escape);
    player.trigger(Practise::Puzzles);
    assert_eq!(player.exercise(), first);
    player.crash_and_restart();
    player.show(Action::Show(Screen::Learn));
    player.trigger(Practise::Puzzles);
    assert_eq!(player.exercise(), first);
    player.letter("k");
    player.settle();
    let change = player.progress().ability().rating() - 800;
    assert!(change < 0 && player.says(&format!("({change} for skipping)")));
}

#[test]
fn a_double_click_on_skip_skips_one_puzzle() {
    let ratings = [1, 2].map(|clicks| {
        let mut player = Player::newcomer();
        player.trigger(Practise::Puzzles);
        player.settle();
        let skip = player.pixel_of_words("Skip");
        for _ in 0..clicks {
            player.click_at(skip, MouseButton::Left);
            (0..4).for_each(|_| player.frame());
        }
        player.progress().ability().rating()
    });
    assert!(ratings[0] < 800 && ratings[1] == ratings[0], "{ratings:?}");
}

#[test]
fn show_why_explains_the_players_own_cell_and_gives_the_solved_board_back() {
    let mut player = Player::newcomer();
    player.trigger(Practise::Puzzles);
    let before = player.diagram();
    let cell = *before.analyse(Depth::Odds).safe.last().unwrap();
    player.make(Move::Open(cell), Device::Mouse);
    let (solved, rating) = (player.diagram(), player.progress().ability().rating());
    player.press_words("Show why");
    let first_step = before.explain(cell).pages[0].sentence.to_string();
    assert!(player.diagram() == before && player.says(first_step.rsplit(']').next().unwrap()));
    player.key(Key::Escape);
    assert_eq!((player.diagram(), player.progress().ability().rating()), (solved, rating));
}
