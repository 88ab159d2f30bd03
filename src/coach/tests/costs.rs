use akna_field::Level;
use akna_game::{Act, Mode, Moment, Move, Recording, Setup};
use akna_language::text;
use akna_teaching::{Family, Wall};

use super::{account_of, assess};
use crate::made_up_players::{MadeUpPlayer, Style};
use crate::{Account, Weakness};

const ONE_TWO: Weakness = Weakness::Pattern(Family::Wall(Wall::OneTwo));

#[track_caller]
fn assert_is_found(player: MadeUpPlayer, games: u64) {
    let (accounts, planted) = player.accounts(0..games);
    let (costs, weakness) = (assess(&accounts).costs, player.weakness.unwrap().0);
    assert_eq!(
        Vec::from_iter(costs.iter().map(|it| it.weakness)),
        [weakness],
        "{planted} {costs:?}"
    );
    let found = costs[0].seconds;
    println!("{weakness:?}: planted {planted:.2} s, found {found:.2} s");
    assert!((found - planted).abs() <= planted / 5.0, "{weakness:?}: {found} for {planted}");
}

#[test]
fn each_slow_pattern_is_found_alone_and_within_a_fifth() {
    let walls = [Wall::OneOne, Wall::OneTwo, Wall::OneTwoOne].map(Family::Wall);
    let reduced = [Wall::OneOne, Wall::OneTwo].map(Family::Reduced);
    for family in walls.into_iter().chain(reduced).chain([Family::Hole]) {
        let player = MadeUpPlayer::with(Weakness::Pattern(family), 4000.0);
        assert_is_found(MadeUpPlayer { level: Level::EXPERT, ..player }, 30);
    }
}

#[test]
fn a_slow_pattern_is_found_in_any_style_of_play() {
    for style in [Style::Scanning, Style::Chording] {
        for wall in [Wall::OneOne, Wall::OneTwo] {
            let player = MadeUpPlayer::with(Weakness::Pattern(Family::Wall(wall)), 2000.0);
            assert_is_found(MadeUpPlayer { level: Level::EXPERT, style, ..player }, 30);
        }
        let (accounts, _) = MadeUpPlayer { style, ..MadeUpPlayer::SOUND }.accounts(0..40);
        assert_eq!(assess(&accounts).costs, [], "{style:?}");
    }
}

#[test]
fn flags_that_no_chord_used_are_found() {
    assert_is_found(MadeUpPlayer::with(Weakness::UnusedFlags, 500.0), 20);
}

#[test]
fn clicks_that_did_nothing_are_found() {
    assert_is_found(MadeUpPlayer::with(Weakness::IdleClicks, 250.0), 20);
}

#[test]
fn missed_chords_are_found() {
    assert_is_found(MadeUpPlayer::with(Weakness::MissedChords, 0.0), 30);
}

#[test]
fn needless_travel_is_found() {
    assert_is_found(MadeUpPlayer::with(Weakness::Travel, 600.0), 20);
}

#[test]
fn long_thought_over_forced_guesses_is_found() {
    let player = MadeUpPlayer::with(Weakness::ForcedGuess, 5000.0);
    assert_is_found(MadeUpPlayer { level: Level::EXPERT, ..player }, 20);
}

#[test]
fn a_player_without_a_weakness_is_told_of_none() {
    for level in [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT] {
        let (accounts, _) = MadeUpPlayer { level, ..MadeUpPlayer::SOUND }.accounts(0..60);
        for games in [5, 10, 20, 60].into_iter().flat_map(|count| accounts.chunks(count)) {
            assert_eq!(assess(games).costs, [], "{} games on {level:?}", games.len());
        }
        assert_eq!(assess(&accounts).remark(), Some(text!("coach-finds-nothing")));
    }
}

#[test]
fn few_games_support_nothing_and_it_says_how_many_more_it_takes() {
    let (accounts, _) = MadeUpPlayer::with(Weakness::UnusedFlags, 900.0).accounts(0..5);
    let early = assess(&accounts[..2]);
    assert_eq!(
        (early.remark(), early.costs),
        (Some(text!("coach-needs-games", games = 3)), vec![])
    );
    assert_eq!(assess(&accounts).costs[0].weakness, Weakness::UnusedFlags);
}

#[test]
fn time_away_and_time_on_a_hint_are_no_slowness() {
    for (millis, played) in [(300_000, None), (15_000, Some(Move::Assist))] {
        let player = MadeUpPlayer { interruption: Some((millis, played)), ..MadeUpPlayer::SOUND };
        let (interrupted, usual) =
            (player.accounts(0..10).0, MadeUpPlayer::SOUND.accounts(0..10).0);
        let (interrupted, usual) = (assess(&interrupted), assess(&usual));
        assert_eq!(interrupted.costs, []);
        assert!((interrupted.seconds_away - f64::from(millis) / 1000.0).abs() < 1.0);
        assert!((interrupted.seconds_at_pace() - usual.seconds).abs() < 1.0);
    }
}

#[test]
fn what_the_costs_leave_is_the_time_of_the_same_player_without_them() {
    let sound = assess(&MadeUpPlayer::SOUND.accounts(0..30).0).seconds;
    let slow = assess(&MadeUpPlayer::with(Weakness::IdleClicks, 600.0).accounts(0..30).0);
    assert!(slow.seconds > 1.2 * sound);
    assert!((slow.seconds_at_pace() - sound).abs() < 0.03 * sound, "{slow:?} for {sound}");
}

#[test]
fn an_example_is_the_position_in_which_the_time_was_lost() {
    let player = MadeUpPlayer { level: Level::EXPERT, ..MadeUpPlayer::with(ONE_TWO, 6000.0) };
    let games = (0..10).map(|seed| player.play(seed)).filter(|game| game.planted_seconds > 0.0);
    let checked = games.map(|game| {
        let account = account_of(game.recording.clone());
        let example = account.charge_for(ONE_TWO).unwrap().example.clone().unwrap();
        let [before, after] =
            [1, 0].map(|back| &game.recording.moments[example.moments_before - back]);
        assert!(after.millis - before.millis > 3600 && example.millis > 3000);
        let focus = example.excerpt.focus();
        let row = &example.excerpt.rows_as_seen()[usize::from(focus.row)];
        assert_eq!(row.as_bytes()[usize::from(focus.column)], b'.');
    });
    assert!(checked.count() >= 5);
}

#[test]
fn a_game_that_cannot_be_judged_says_why() {
    let refusal = |recording: Recording| Account::of(recording).finish().unwrap_err().id();
    let mut peeked = MadeUpPlayer::SOUND.play(0).recording;
    peeked.moments.insert(0, Moment { millis: 0, act: Act::Move(Move::SetMode(Mode::Test)) });
    assert_eq!(refusal(peeked), "coach-mines-were-shown");
    assert_eq!(refusal(Setup::seeded(Level::EXPERT, 0).into()), "coach-nothing-was-opened");
    let huge = Level::new(akna_field::Grid::new(101, 100).unwrap(), 9).unwrap();
    assert_eq!(refusal(Setup::seeded(huge, 0).into()), "coach-board-is-too-large");
}
