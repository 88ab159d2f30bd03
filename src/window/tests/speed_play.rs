//! Figures, the fewest clicks, the records, exports and backups.

use std::sync::{Arc, Mutex};

use akna_clicks::measures::Measures;
use akna_field::Level;
use akna_formats::file::{self, Opened};
use akna_game::Move;
use akna_platform::SaveFile;
use akna_teaching::LossCause;

use super::*;
use crate::click_study::ClickStudy;
use crate::modes::replay::Seek;
use crate::modes::review::{ReviewStage, ReviewState};
use crate::session::{Counters, Play};
use crate::viewer::Viewer;

/// Its 3BV is 9, and a chord at (1, 3) saves a click.
const LAYOUT: &str = "*...\n...*\n.*..";
const THEIRS: &str = include_str!("../../../tests/samples/game.rawvf");

/// Cell by cell, with one flag for nothing.
fn won_the_long_way() -> Player {
    let mut player = Player::with(unknown(LAYOUT));
    player.open(1, 3);
    player.flag(3, 2);
    for cell in player.safe_cells().into_iter().filter(|&cell| cell != at(1, 3)) {
        player.wait(1000);
        player.open_cell(cell);
    }
    player.settle();
    player
}

/// Presses a button, and gives the file that it hands to the platform.
fn file_from(player: &mut Player, button: &str) -> SaveFile {
    let saved = Arc::new(Mutex::new(None));
    let sink = saved.clone();
    player.app.add_observer(move |file: On<SaveFile>| *sink.lock().unwrap() = Some(file.clone()));
    player.press_words(button);
    player.settle();
    saved.lock().unwrap().take().unwrap()
}

#[test]
fn the_result_leads_to_the_fewest_clicks_and_all_figures() {
    let mut player = won_the_long_way();
    player.press_words("Statistics");
    player.settle();
    let words = Vec::from_iter(player.words().into_iter().map(|words| words.text));
    for pair in [
        ["6", "Fewest"],
        ["10", "Clicks"],
        ["100%", "Correctness"],
        ["Used", "Flags"],
        ["1", "Islands"],
    ] {
        assert!(words.windows(2).any(|found| found == pair), "{pair:?}: {words:?}");
    }
}

#[test]
fn a_game_under_way_keeps_its_figures_to_itself() {
    let mut player = won_the_long_way();
    player.switch(Switch::Board(Box::new(unknown(EXAMPLE).into())));
    player.open(5, 2);
    player.letter("i");
    player.settle();
    assert!(player.says("come after the game") && player.get::<ClickStudy>().fewest().is_none());
    player.trigger(Action::WatchBestLine);
    assert!(player.is_in(Showing::Live));
}

#[test]
fn the_review_goes_through_the_waste_plays_the_best_line_and_comes_back() {
    let mut player = won_the_long_way();
    player.letter("x");
    player.settle();
    assert!(player.says("Unused flags") && player.phase() == Phase::Won);
    player.key(Key::ArrowRight);
    player.settle();
    assert_eq!(player.get::<ReviewState>().place_in_view.map(|(cell, _)| cell), Some(at(3, 2)));
    assert_eq!(player.picture(), "..1.\n....\n....");

    player.press_words("Watch the fewest clicks");
    player.settle();
    assert!(player.says("Click 6 of 6") && player.phase() == Phase::Won);
    player.key(Key::Escape);
    player.settle();
    assert!(player.is_reviewing(ReviewStage::Clicks) && player.says("Unused flags"));
    player.letter("x");
    player.settle();
    assert!(player.is_reviewing(ReviewStage::Browsing));
    assert_eq!(player.records().len(), 1);
}

#[test]
fn the_live_counters_agree_with_a_fresh_count_through_undos_and_seeks() {
    fn check(player: &mut Player) {
        let compare = |board: akna_game::Board, counters: Res<Counters>| {
            assert_eq!(counters.shown(&board), Some(Measures::of_board(&board)));
        };
        player.app.world_mut().run_system_cached(compare).unwrap();
    }
    let mut player = Player::with(Setup::seeded(Level::INTERMEDIATE, 3));
    player.open(8, 8);
    assert!(!player.says("Est. time"));
    player.preferences().live_counters = true;
    for (step, cell) in player.safe_cells().into_iter().enumerate() {
        player.wait(10);
        player.trigger(Play(if step % 7 == 6 { Move::Undo } else { Move::Open(cell) }));
        check(&mut player);
    }
    assert!(player.says("Est. time"));
    player.open_a_mine();
    player.letter("v");
    for millis in [2000, 500, 0, 1500] {
        player.trigger(Seek(millis));
        player.frame();
        check(&mut player);
    }
}

#[test]
fn the_viewer_names_the_player_and_the_file_and_its_speed_goes_both_ways() {
    let mut player = Player::on(EXAMPLE);
    player.drop_file("/games/best.rawvf", THEIRS);
    player.key(Key::Space);
    player.trigger(Seek(1837));
    player.settle();
    assert!(player.says("扫雷者 · best.rawvf") && !player.says("/games"));
    let hundredths = format!("{:.2}", f64::from(player.timer() / 10) / 100.0);
    assert!(player.says(&hundredths) && player.get::<Viewer>().trail().count() > 1);
    for (key, speed) in [(".", 2.0), (",", 1.0), (",", 0.5), (",", 0.25), (",", 0.25)] {
        player.letter(key);
        assert_eq!(player.get::<Viewer>().speed(), speed);
    }
}

#[test]
fn an_export_is_named_after_its_game_and_signed_by_whoever_played_it() {
    let mut player = won_the_long_way();
    player.preferences().player = "Ági".into();
    for (name, signed) in [("akna-4x3-3-8.000s-3bv9.evf", "Ági"), ("best.evf", "扫雷者")] {
        player.go_to(Screen::Share);
        assert!(player.says("Copy command"));
        let saved = file_from(&mut player, ".evf");
        let Ok(Opened::Replay(replay)) = file::read(&saved.name, &saved.bytes) else { panic!() };
        assert_eq!((saved.name.as_str(), replay.stated.player.as_deref()), (name, Some(signed)));
        player.drop_file("best.rawvf", THEIRS);
    }
}

#[test]
fn the_records_know_why_each_game_was_lost() {
    let mut player = Player::on(EXAMPLE);
    for (layout, columns) in [("*..*...", [2, 3, 1]), ("..*..*..", [1, 4, 6]), ("*..", [2, 2, 1])] {
        player.switch(Switch::Board(Box::new(unknown(layout).into())));
        columns.into_iter().for_each(|column| player.open(1, column));
        player.settle();
    }
    player.crash_and_restart();
    let causes = Vec::from_iter(player.records().iter().map(|record| record.cause));
    assert_eq!(causes, LossCause::ALL.map(Some));
}

#[test]
fn the_records_are_sorted_filtered_and_paged() {
    let mut player = Player::on(EXAMPLE);
    let line = |game| {
        format!(
            "\n1,{},9,9,10,2,0,0,0,1,{},20,20,20,{},0,,;",
            1_700_000_000 + game,
            58_000 + 700 * game,
            game % 2
        )
    };
    std::fs::write(
        player.home.folder.path().join("records.txt"),
        String::from_iter((0..25).map(line)),
    )
    .unwrap();
    player.resize(1000, 1600, 1.0);
    player.go_to(Screen::Progress);
    player.press_words("Records");
    assert!(player.says("55 s") && player.says("75 s"));
    let games = Vec2::new(610.0, player.pixel_of_words("Overview").y);
    player.press_at(games);
    assert!(player.says("1–10 of 25") && player.says("74.800 s"));
    player.press_words("Date ↓");
    player.settle();
    assert!(player.says("58.700 s") && !player.says("74.800 s"));
    player.press_words("Only games without flags");
    player.settle();
    assert!(player.says("1–10 of 13") && !player.says("58.700 s"));
}

#[test]
fn the_export_has_a_game_that_another_window_has_just_recorded() {
    let mut player = won_the_long_way();
    player.resize(1000, 1600, 1.0);
    player.go_to(Screen::Progress);
    player.press_words("Your data");
    player.second_window(Some(unknown(".*"))).open(1, 1);
    let sheet = file_from(&mut player, "Export all as CSV").bytes;
    assert_eq!(String::from_utf8_lossy(&sheet).lines().count(), 3);
}

#[test]
fn a_backup_takes_the_records_and_the_settings_to_another_home() {
    let mut player = won_the_long_way();
    player.preferences().live_counters = true;
    player.resize(1000, 1600, 1.0);
    player.go_to(Screen::Progress);
    player.press_words("Your data");
    let SaveFile { name, bytes } = file_from(&mut player, "Back up everything");

    let mut elsewhere = Player::on(EXAMPLE);
    elsewhere.resize(1000, 1600, 1.0);
    for (name, new) in [(name, 1), ("renamed".into(), 0)] {
        elsewhere.app.world_mut().write_message(Arrival::File { name, bytes: bytes.to_vec() });
        elsewhere.settle();
        assert!(elsewhere.says(&format!("New records: {new}.")) && elsewhere.says("Best 8.00 s"));
        assert_eq!(elsewhere.records(), player.records());
    }
    assert!(elsewhere.preferences().live_counters);
    elsewhere.press_words("Records");
    elsewhere.press_words("8.000 s");
    elsewhere.settle();
    assert!(elsewhere.is_in(Showing::Replay) && elsewhere.phase() == Phase::Won);
    elsewhere.key(Key::Escape);
    assert!(elsewhere.is_in(Showing::Live) && elsewhere.is_in(Screen::Progress));
}
