//! Fair play and graded boards: choosing them, what the player sees, and what is stored.

use std::time::Duration;

use akna_field::{FirstClick, Grid, Level};
use akna_game::{FrameBudget, Guessing, Move};
use akna_solver::Grade;
use akna_storage::Choice;

use super::*;
use crate::session::Play;

fn fair(guessing: Guessing, layout: &str) -> Player {
    let mut setup = unknown(layout);
    setup.guessing = guessing;
    Player::with(setup)
}

fn just_spared() -> Player {
    let mut player = fair(Guessing::Spared, "*..**.");
    player.open(1, 2);
    player.open(1, 1);
    player.settle();
    player
}

fn choice(player: &mut Player) -> Choice {
    player.read(|board| Choice::of(board.setup()))
}

fn choose(player: &mut Player, page: Screen, words: &[&str]) -> Choice {
    player.go_to(page);
    words.iter().for_each(|words| player.press_words(words));
    choice(player)
}

#[test]
fn play_leads_to_each_grade_to_plain_no_guess_and_to_each_fair_rule() {
    let player = &mut Home::new().start(default());
    let evil = choose(player, Screen::Play, &["No guessing", "Evil"]);
    assert_eq!((evil.level, evil.guessing), (Level::EVIL, Guessing::NoGuess(Some(Grade::Evil))));
    player.open(5, 5);
    player.settle();
    player.key(Key::F2);
    assert_eq!(choice(player), evil);

    let plain = choose(player, Screen::Play, &["By size", "Expert"]);
    assert_eq!((plain.level, plain.guessing), (Level::EXPERT, Guessing::NoGuess(None)));
    let strict = choose(player, Screen::Play, &["Fair play", "Strict", "Beginner"]);
    assert_eq!(strict, Choice { guessing: Guessing::Strict, ..default() });
    assert!(player.says("Strict fair play"));
    assert_eq!(choose(player, Screen::Play, &["Classic", "Beginner"]), default());
}

#[test]
fn custom_asks_for_any_grade_or_fair_rule_on_any_size() {
    let level = Level::new(Grid::new(12, 10).unwrap(), 22).unwrap();
    let player = &mut Player::with(Setup::new(level));
    let hard = choose(player, Screen::Custom, &["No guessing", "Hard", "Start"]);
    assert_eq!(hard, Choice { level, guessing: Guessing::NoGuess(Some(Grade::Hard)), ..default() });
    assert!(player.says("No guessing: Hard"));
    let spared = choose(player, Screen::Custom, &["Fair play", "Start"]);
    assert_eq!(spared, Choice { level, guessing: Guessing::Spared, ..default() });
}

#[test]
fn custom_refuses_a_grade_that_the_board_cannot_have() {
    let level = Level::new(Grid::new(20, 1).unwrap(), 2).unwrap();
    let player = &mut Player::with(Setup::new(level));
    choose(player, Screen::Custom, &["No guessing", "Evil", "Start"]);
    assert!(player.is_in(Screen::Custom) && player.says("20 × 1"));
}

#[test]
fn being_spared_is_told_until_the_next_move_and_counted_in_the_record() {
    let mut player = fair(Guessing::Spared, "*...*.");
    player.open(1, 2);
    player.open(1, 1);
    assert_eq!(player.notices(), ["you-were-spared"]);
    assert!(player.title().ends_with("spared 1×"), "{}", player.title());
    player.flag(1, 3);
    assert!(player.notices().is_empty());

    let safe = player.safe_cells();
    safe.into_iter().for_each(|cell| player.trigger(Play(Move::OpenOnly(cell))));
    player.settle();
    assert!(player.says("Spared"));
    let [record] = player.records()[..] else { panic!("one game was played") };
    assert!(record.is_won() && !record.assisted);
    assert_eq!((record.choice.guessing, record.measures.times_spared), (Guessing::Spared, 1));
}

#[test]
fn a_punished_guess_names_the_rule_and_offers_the_proof() {
    let mut player = fair(Guessing::Strict, "..*..*..");
    [1, 4, 8].into_iter().for_each(|column| player.open(1, column));
    player.settle();
    assert!(player.says("The strict rule") && player.says("Show why"));
    assert!(player.shows(at(1, 8), Tile::Hit));
}

#[test]
fn a_new_deal_survives_a_crash_and_reaches_a_second_window() {
    let mut player = just_spared();
    let (picture, deal) = (player.picture(), player.recording().last_deal());
    let mut second = player.second_window(None);
    assert_eq!((second.picture(), second.recording().last_deal()), (picture, deal));
    assert_eq!(second.read(|board| board.milestones.times_spared), 1);
    assert!(!second.is_assisted());
}

#[test]
fn a_retry_gets_the_first_deal_and_is_assisted() {
    let mut player = just_spared();
    player.letter("r");
    assert!(player.read(|board| board.layout().unwrap().is_mine(at(1, 1))));
    assert!(player.is_assisted() && choice(&mut player).guessing == Guessing::Spared);
}

#[test]
fn clicks_during_a_long_ruling_wait_and_the_window_stays_awake_for_them() {
    let mut setup = Setup::seeded(Level::new(Grid::new(300, 300).unwrap(), 30_000).unwrap(), 1);
    (setup.guessing, setup.first_click) = (Guessing::Spared, FirstClick::Safe);
    let mut player = Player::with(setup);
    player.trigger(Play(Move::Open(at(150, 150))));
    player.set_budget(FrameBudget::of(Duration::ZERO));
    let mine = player.read(|board| board.layout().unwrap().mines().next().unwrap());
    player.trigger(Play(Move::Open(mine)));
    player.trigger(Play(Move::Flag(at(300, 300))));
    assert_eq!(player.recording().moves().count(), 1);
    player.settle();
    assert_eq!((player.phase(), player.recording().moves().count()), (Phase::Playing, 3));
}
