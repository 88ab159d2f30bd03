//! The three tasks of a day, played through the window.

use std::time::Duration;

use akna_contests::{DailyTask, DayResults, GolfResult};
use akna_game::{FrameBudget, Move};
use akna_platform::CopyText;
use akna_solver::Depth;

use super::*;
use crate::daily::{PlayGolf, PlayStorm};
use crate::modes::golf::Golf;
use crate::modes::storm::StormTry;
use crate::session::Play;

#[derive(Resource, Default)]
struct Clipboard(String);

impl Player {
    /// What a press on these words copies.
    pub fn copy_with(&mut self, words: &str) -> String {
        self.app.init_resource::<Clipboard>().add_observer(
            |copy: On<CopyText>, mut clipboard: ResMut<Clipboard>| clipboard.0 = copy.0.clone(),
        );
        self.press_words(words);
        self.get::<Clipboard>().0.clone()
    }

    /// Opens every safe cell that is left, after so much time.
    pub fn clear_the_board_after(&mut self, millis: u64) {
        self.wait(millis);
        for cell in self.safe_cells() {
            if !self.phase().is_over() {
                self.app.world_mut().resource_mut::<Queue>().trigger(Play(Move::OpenOnly(cell)));
            }
        }
        self.frame();
    }

    pub fn play_the_best_way(&mut self) {
        self.settle();
        self.get::<Golf>().best_way().into_iter().for_each(|played| self.trigger(Play(played)));
    }

    /// Opens a cell that is certain, or one that is not, and waits for the next puzzle.
    pub fn answer_a_puzzle(&mut self, rightly: bool) {
        self.settle();
        let diagram = self.get::<StormTry>().puzzle().unwrap().diagram.clone();
        let safe = diagram.analyse(Depth::Odds).safe.clone();
        let is_to_be_chosen =
            |&cell: &Position| !diagram.is_open(cell) && !diagram.is_flagged(cell);
        let mut cells = diagram.grid().positions().filter(is_to_be_chosen);
        self.open_cell(cells.find(|cell| safe.contains(cell) == rightly).unwrap());
        self.wait(1000);
        self.settle();
    }

    fn results(&mut self, day: u32) -> DayResults {
        self.store().all_tasks().on(day)
    }
}

fn newcomer() -> Player {
    Home::new().start(default())
}

fn in_a_storm() -> Player {
    let mut player = newcomer();
    player.go_to(Screen::Today);
    player.press_words("Storm");
    player.press_words("Start");
    player
}

#[test]
fn the_card_shows_the_first_try_at_the_sprint_and_its_medal() {
    let mut player = newcomer();
    player.go_to(Screen::Today);
    player.press_words("Sprint");
    player.open_the_start();
    player.clear_the_board_after(70_000);
    assert!(player.says("Silver · Gold under"));
    player.letter("r");
    player.open_the_start();
    player.clear_the_board_after(1000);
    player.settle();
    player.press_words("Today");
    assert!(player.says("70.00 s") && player.says("1 of 3 done") && player.says("1 day in a row"));

    player.set_the_day(TODAY + 1, 0);
    player.settle();
    player.press_words("Sprint");
    player.open_the_start();
    player.open_a_mine();
    player.letter("u");
    player.clear_the_board_after(1000);
    player.go_to(Screen::Today);
    assert!(player.says("Not won") && !player.says("1.00 s"));
}

#[test]
fn a_link_to_the_daily_board_says_so_and_is_the_first_try() {
    let link = code::write(&code::daily(TODAY), None);
    let ways: [&dyn Fn(&mut Player); 2] =
        [&|player| player.restart_with(Some(code::read(&link).unwrap())), &|player| {
            player.paste(&link)
        }];
    for follow_the_link in ways {
        let mut player = newcomer();
        follow_the_link(&mut player);
        assert_eq!(player.notices(), ["link-is-the-sprint"]);
        assert_eq!(player.results(TODAY), default(), "looking starts nothing");
        player.open_the_start();
        player.clear_the_board_after(5000);
        assert!(player.results(TODAY).sprint.unwrap().counts());
    }
}

#[test]
fn golf_counts_the_clicks_that_stand_and_then_plays_the_best_way() {
    let mut player = newcomer();
    player.go_to(Screen::Today);
    player.press_words("Golf");
    let (untouched, way) = (player.picture(), player.get::<Golf>().best_way());
    assert_eq!(untouched.matches('*').count(), 10);
    player.open_a_mine();
    assert_eq!(player.picture().matches('!').count(), 1, "a click on a mine flags it");
    player.letter("u");
    let safe = player.safe_cells()[0];
    (0..2).for_each(|_| player.trigger(Play(Move::CycleMark(safe))));
    player.key(Key::Escape);
    player.settle();
    player.press_words("Golf");
    player.play_the_best_way();
    assert!(player.says(&format!("{} clicks · 2 over par {}", way.len() + 2, way.len())));

    for shown in 0..=way.len() {
        player.wait(1600);
        player.settle();
        assert_eq!(Vec::from_iter(player.recording().moves()), way[..shown]);
    }
    player.trigger(PlayGolf(Some(TODAY)));
    player.play_the_best_way();
    assert!(player.says("Only your first try counted"));
    player.crash_and_restart();
    assert_eq!(
        player.results(TODAY).golf,
        Some(GolfResult { clicks: way.len() + 2, par: way.len() })
    );
    assert!(player.records().is_empty());
}

#[test]
fn a_storm_adds_time_for_a_run_takes_it_for_a_slip_and_explains_the_miss() {
    let mut player = in_a_storm();
    (0..5).for_each(|_| player.answer_a_puzzle(true));
    assert!(player.says("your run adds 3 s"));
    player.answer_a_puzzle(false);
    // About 7 s have passed, of 180 + 3 - 10.
    player.wait(164_000);
    player.settle();
    assert!(player.get::<StormTry>().puzzle().is_some());
    player.wait(3000);
    player.settle();
    assert!(player.says("5 solved") && player.says("Longest run: 5. Missed: 1."));

    player.press_words("Explain misses");
    assert!(player.says("You opened the ringed cell") && player.says("Miss 1 of 1"));
    player.press_words("Show why");
    assert!(!player.says("You opened the ringed cell"));
    player.key(Key::Escape);
    player.settle();
    player.press_words("Today");
    assert!(player.says("5 solved") && !player.store().progress().has_begun());
}

#[test]
fn neither_a_reload_nor_a_second_window_gives_another_storm() {
    let mut player = newcomer();
    player.trigger(PlayStorm(Some(TODAY)));
    player.open(2, 2);
    player.crash_and_restart();
    assert_eq!(player.results(TODAY).storm, None, "only Start begins the try");

    let mut player = in_a_storm();
    (0..2).for_each(|_| player.answer_a_puzzle(true));
    let mut other = player.second_window(None);
    other.trigger(PlayStorm(Some(TODAY)));
    assert!(other.says("Only your first try counted"));
    other.trigger(Action::Begin);
    (0..4).for_each(|_| other.answer_a_puzzle(true));
    player.answer_a_puzzle(true);
    player.crash_and_restart();
    assert_eq!(player.results(TODAY).storm, Some(3));
}

#[test]
fn the_second_half_of_a_double_click_is_no_answer_to_the_next_puzzle() {
    let mut player = in_a_storm();
    let safe = player.get::<StormTry>().puzzle().unwrap().diagram.analyse(Depth::Odds).safe[0];
    player.open_cell(safe);
    player.wait(200);
    player.frame();
    player.open_a_mine();
    assert!(player.says("Right.") && !player.says("Not certainly safe"));
}

#[test]
fn endless_tasks_have_fresh_boards_and_records_and_leave_the_day_alone() {
    let mut player = newcomer();
    player.go_to(Screen::Today);
    player.press_words("Endless Golf");
    let first = player.picture();
    player.play_the_best_way();
    player.press_words("Next board");
    assert_ne!(player.picture(), first);
    player.trigger(PlayStorm(None));
    player.trigger(Action::Begin);
    (0..2).for_each(|_| player.answer_a_puzzle(true));
    player.crash_and_restart();
    player.go_to(Screen::Today);
    assert!(player.says("Par on 1 of 1") && player.says("Best: 2") && player.says("0 of 3 done"));
}

#[test]
fn a_past_day_can_be_played_from_the_calendar_and_is_late() {
    let mut player = newcomer();
    player.go_to(Screen::Today);
    player.press_words("3");
    assert!(player.says("Thursday 3 October"));
    player.press_words("Golf");
    player.play_the_best_way();
    player.press_words("Today");
    player.press_words("Sprint");
    player.open_the_start();
    player.clear_the_board_after(9000);
    let results = player.results(TODAY - 1);
    assert_eq!(DailyTask::ALL.map(|task| results.is_late(task, TODAY - 1)), [true, true, false]);
    player.go_to(Screen::Today);
    assert!(player.says("Par! · late") && player.says("Pass a task to begin a streak"));
}

#[test]
fn a_second_try_at_an_old_sprint_does_not_make_it_late() {
    let mut player = newcomer();
    let old_win = format!("\n1,1700000000,16,16,40,2,0,1,0,1,50000,60,60,70,5,5,{},;", TODAY - 1);
    std::fs::write(player.home.folder.path().join("records.txt"), old_win).unwrap();
    player.trigger(Action::Sprint(TODAY - 1));
    player.open_the_start();
    player.go_to(Screen::Today);
    assert!(player.says("1 day in a row") && player.says("Mastery: 1 / 1 won"));
}

#[test]
fn what_is_shared_is_a_few_lines_without_a_board() {
    let mut player = newcomer();
    player.preferences().site = "example.org/akna/".into();
    player.trigger(PlayGolf(Some(TODAY)));
    player.play_the_best_way();
    let par = player.get::<Golf>().best_way().len();
    player.go_to(Screen::Today);
    assert_eq!(
        player.copy_with("Share results"),
        format!(
            "💣 Akna · 4 October\n⛳ Golf: {par} clicks · Par!\nhttps://example.org/akna/?today"
        )
    );
}

#[test]
fn the_tasks_are_made_over_frames_and_leave_the_game_under_way_alone() {
    let mut player = Player::with(unknown(EXAMPLE));
    player.open(3, 1);
    let game = player.picture();
    player.set_budget(FrameBudget::of(Duration::ZERO));
    player.trigger(PlayGolf(Some(TODAY)));
    assert!(!player.picture().contains('*'), "no frame waits for the board");
    player.play_the_best_way();
    player.key(Key::F2);
    player.trigger(PlayStorm(Some(TODAY)));
    player.trigger(Action::Begin);
    player.answer_a_puzzle(true);
    player.letter("h");
    assert_eq!(player.notices(), ["no-help-in-a-contest"]);
    player.go_to(Screen::Today);
    assert_eq!((player.picture(), player.is_assisted()), (game, false));
}

#[test]
fn a_first_click_anywhere_opens_the_sprints_marked_cell() {
    let mut player = Player::with(code::daily(TODAY));
    player.open_a_mine();
    assert_eq!(Vec::from_iter(player.recording().moves()), [Move::Open(at(9, 9))]);
}

#[test]
fn today_says_that_a_sprint_whose_mines_were_shown_will_not_count() {
    let mut player = Player::with(code::daily(TODAY));
    player.letter("t");
    player.go_to(Screen::Today);
    assert!(player.says("it will not count") && !player.says("Gold under"));
}

#[test]
fn a_storm_that_was_left_goes_on_with_less_time_and_keeps_its_misses() {
    let mut player = in_a_storm();
    player.answer_a_puzzle(false);
    let puzzle = player.picture();
    for (seconds_away, what_comes_back) in [(100, "1:0"), (100, "Explain misses")] {
        player.key(Key::Escape);
        player.wait(1000 * seconds_away);
        player.settle();
        player.press_words("Storm");
        assert!(player.says(what_comes_back));
        assert_eq!(player.picture() == puzzle, player.get::<StormTry>().puzzle().is_some());
    }
    player.press_words("Retry");
    assert!(player.says("Start") && player.says("Only your first try counted"));
}

#[test]
fn a_storm_that_was_left_outlasts_other_storms_and_its_card_offers_to_resume() {
    let mut player = in_a_storm();
    player.answer_a_puzzle(true);
    for (solved, other_day) in [(2, None), (3, Some(TODAY - 1))] {
        player.key(Key::Escape);
        player.trigger(PlayStorm(other_day));
        player.press_words("Start");
        player.go_to(Screen::Today);
        player.press_words("Resume");
        player.answer_a_puzzle(true);
        assert_eq!(player.results(TODAY).storm, Some(solved));
    }
    player.key(Key::Escape);
    player.wait(200_000);
    player.settle();
    assert!(player.says("3 solved") && !player.says("Resume"));
}
