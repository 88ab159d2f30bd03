//! The coach's page, folders of replays, and drills.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use akna_coach::Weakness;
use akna_coach::made_up_players::MadeUpPlayer;
use akna_field::Level;
use akna_formats::recording;
use akna_game::{FrameBudget, Game, Move};
use akna_learning::Diagram;
use akna_solver::Depth;
use akna_storage::{GameId, SaveFrom};
use jiff::SignedDuration;

use super::*;
use crate::coaching::Train;
use crate::modes::drill::DrillTry;
use crate::session::Play;
use crate::viewer::Viewer;

const FLAGS: &str = "Flags that no chord used";

impl Player {
    pub(super) fn folder_of_replays(&self, weakness: Weakness) -> PathBuf {
        let folder = self.home.folder.path().join("from elsewhere");
        fs::create_dir_all(&folder).unwrap();
        for seed in 0..6 {
            let game = MadeUpPlayer::with(weakness, 900.0).play(seed).recording;
            fs::write(folder.join(format!("{seed}.akna")), recording::write(&game)).unwrap();
        }
        folder
    }

    pub(super) fn drop_paths(&mut self, paths: &[PathBuf]) {
        for path in paths {
            let (window, path_buf) = (self.window, path.clone());
            self.send(FileDragAndDrop::DroppedFile { window, path_buf });
        }
        self.frame();
    }

    /// As another window would, so many hours from now.
    fn record_games(&mut self, millis_a_flag: f64, seeds: Range<u64>, hours: i64) {
        let mut store = Store::on(akna_storage::Folder(Some(self.home.folder.path().into())));
        for seed in seeds {
            let game =
                MadeUpPlayer::with(Weakness::UnusedFlags, millis_a_flag).play(seed).recording;
            let mut record = Record::of_board(&Game::new(game.clone()).board());
            (record.date, record.assisted) =
                (record.date + SignedDuration::from_hours(hours), false);
            store.begin_game(GameId(seed), &game, SaveFrom::FirstMove);
            store.record_game(record, &game);
        }
    }

    fn lines_of_the_coach(&self) -> usize {
        let log = fs::read_to_string(self.home.folder.path().join("coach.txt"));
        log.unwrap_or_default().matches(';').count()
    }

    fn solve_a_round(&mut self) {
        while self.get::<DrillTry>().round().is_some() {
            let now = self.read(|board| Diagram::of_board(board).unwrap());
            self.open_cell(now.analyse(Depth::Odds).safe[0]);
        }
        self.wait(400);
        self.settle();
    }
}

fn with_a_flag_habit() -> Player {
    let mut player = Player::on(EXAMPLE);
    player.record_games(1500.0, 0..12, -40 * 24);
    player.resize(1000, 1600, 1.0);
    player
}

#[test]
fn progress_opens_on_the_trend_and_the_dearest_cost_and_each_game_is_read_once() {
    let mut player = with_a_flag_habit();
    player.record_games(500.0, 12..24, -1);
    player.set_budget(FrameBudget::of(Duration::ZERO));
    player.trigger(Action::Show(Screen::Progress));
    player.frame();
    assert!(player.says("Your last 12 wins") && player.says("faster than a month ago"));
    assert!(player.says("Reading the games") && !player.says(FLAGS));
    player.set_budget(FrameBudget::of(Duration::MAX));
    player.settle();
    assert!(player.says(FLAGS) && player.says("24 of your last 24 games won"));
    assert_eq!(player.lines_of_the_coach(), 24);

    fs::remove_dir_all(player.home.folder.path().join("replays")).unwrap();
    player.crash_and_restart();
    player.go_to(Screen::Progress);
    assert!(player.says(FLAGS) && player.lines_of_the_coach() == 24);
}

#[test]
fn a_game_is_read_when_it_ends_and_one_without_a_replay_holds_nothing_up() {
    let mut player = Player::with(unknown(".*.."));
    player.open(1, 1);
    player.open(1, 2);
    player.settle();
    assert_eq!(player.lines_of_the_coach(), 1);
    player.go_to(Screen::Progress);
    assert!(player.says("It takes 4 more games") && player.says("Slips"));

    player.record_games(500.0, 0..3, 1);
    fs::remove_dir_all(player.home.folder.path().join("replays")).unwrap();
    player.restart_with(Some(setup_on(EXAMPLE)));
    player.go_to(Screen::Progress);
    assert!(player.says("It takes 5 more games") && player.notices().is_empty());
}

#[test]
fn the_picture_of_a_cost_opens_its_replay_at_that_moment() {
    let mut player = with_a_flag_habit();
    player.go_to(Screen::Progress);
    let picture = Vec2::new(110.0, player.pixel_of_words(FLAGS).y);
    player.press_at(picture);
    player.settle();
    assert!(player.is_in(Showing::Replay) && !player.get::<Viewer>().is_playing);
    let ringed = player.get::<Viewer>().spotlight().unwrap().cell;
    assert_eq!(player.recording().moves().last(), Some(Move::Flag(ringed)));
    assert!(player.says("s at the ringed cell"));
    player.key(Key::Escape);
    player.settle();
    assert!(player.says(FLAGS));
}

#[test]
fn a_drill_lasts_two_minutes_and_the_page_then_tells_whether_real_games_got_better() {
    let mut player = with_a_flag_habit();
    player.go_to(Screen::Progress);
    player.press_words("Train");
    player.settle();
    player.key(Key::Space);
    player.settle();
    assert!(player.is_in(Showing::Drill) && player.says("From your games"));
    let mine = player.read(|board| board.layout().unwrap().mines().next()).unwrap();
    player.trigger(Play(Move::Flag(mine)));
    player.settle();
    assert!(player.says("No flags in this drill.") && !player.picture().contains('!'));
    (0..2).for_each(|_| player.open_cell(mine));
    assert!(player.says("The ticked cell is safe"));
    player.letter("h");
    player.settle();
    assert!(player.says("Next") && !player.says("The ticked cell is safe"));
    player.key(Key::Escape);
    (0..3).for_each(|_| player.solve_a_round());
    player.wait(110_000);
    player.settle();
    assert!(!player.says("2 solved"));
    player.wait(10_000);
    player.settle();
    assert!(player.says("2 solved") && player.says("1 wrong move"));

    player.press_words("Progress");
    player.settle();
    assert!(player.says("Play 5 more games to see") && player.records().len() == 12);
    player.record_games(200.0, 20..28, 1);
    player.crash_and_restart();
    player.resize(1000, 1600, 1.0);
    player.go_to(Screen::Progress);
    assert!(player.says("Better: from"));
}

#[test]
fn a_hint_for_a_guess_is_not_called_a_slip() {
    let mut player = Player::on(EXAMPLE);
    let (weakness, level) = (Weakness::ForcedGuess, Level::EXPERT);
    player.trigger(Train { weakness, level, excerpts: Vec::new() });
    player.settle();
    player.key(Key::Space);
    player.settle();
    player.letter("h");
    player.settle();
    assert!(player.says("The starred cell") && !player.says("Not quite"));
}

#[test]
fn a_dropped_folder_gets_the_same_account_and_stays_out_of_the_records() {
    let mut player = Player::on(EXAMPLE);
    player.resize(1000, 1600, 1.0);
    let folder = player.folder_of_replays(Weakness::UnusedFlags);
    fs::write(folder.join("2-cut.avf"), "x").unwrap();
    player.set_budget(FrameBudget::of(Duration::ZERO));
    player.drop_paths(std::slice::from_ref(&folder));
    (0..2).for_each(|_| player.frame());
    assert!(player.says("Reading replay 1 of 7"));
    player.set_budget(FrameBudget::of(Duration::MAX));
    player.settle();
    assert!(player.says("1 file was left out") && player.says("2-cut.avf: "));
    assert!(player.says("Imported") && player.says("6 of 6 games won") && player.says(FLAGS));
    assert_eq!((player.records(), player.lines_of_the_coach()), (vec![], 0));

    let picture = Vec2::new(110.0, player.pixel_of_words(FLAGS).y);
    player.press_at(picture);
    player.settle();
    assert!(player.is_in(Showing::Replay));
    player.drop_paths(&[folder.join("0.akna"), folder.join("1.akna")]);
    player.settle();
    assert!(player.says("2 of 2 games won") && !player.says("left out"));
    player.drop_paths(&[folder.join("0.akna")]);
    player.frame();
    assert!(player.is_in(Showing::Replay) && player.is_in(Screen::Board));
}
