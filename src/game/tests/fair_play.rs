use std::time::Duration;

use akna_field::{Dice, FirstClick};
use akna_solver::Depth;

use super::*;

const FAIR: [Guesses; 2] = [Guesses::Spared, Guesses::Strict];
/// With (1, 2) open, its neighbours are a 50/50, and nothing is safe.
const TOSS: &str = "*...*.";
/// With (1, 1) open, (1, 3) is a known mine. With (1, 4) open too, (1, 5) is safe and the rest in doubt.
const ROW: &str = "..*..*..";

fn fair(guesses: Guesses, layout: &str, opened: &[u16]) -> TestGame {
    let mut setup = setup_on(layout);
    setup.guessing = guesses.into();
    let moment = |&column| Moment { millis: 0, act: Act::Move(Move::Open(at(1, column))) };
    TestGame::new(Recording { setup, moments: opened.iter().map(moment).collect() })
}

impl TestGame {
    /// The phase, how often the mines were dealt again, and how often that spared the player.
    fn outcome(&mut self) -> (Phase, usize, u32) {
        let board = self.0.board();
        (board.phase(), board.recording().deals().count() - 1, board.milestones.times_spared)
    }
}

#[test]
fn a_forced_guess_is_spared_and_the_mines_move_only_if_they_must() {
    for guesses in FAIR {
        let mut unlucky = fair(guesses, TOSS, &[2]);
        assert!(unlucky.0.play(Move::Open(at(1, 1))).contains(&Report::Spared));
        assert_eq!(unlucky.outcome(), (Phase::Playing, 1, 1));
        assert_eq!(unlucky.0.board().just_spared(), Some(at(1, 1)));
        assert_eq!((unlucky.picture(), unlucky.tally().assisted), ("01....".into(), false));
        assert_eq!(unlucky.reloaded().outcome(), unlucky.outcome());

        let mut lucky = fair(guesses, TOSS, &[2]);
        lucky.open(1, 3);
        assert_eq!(lucky.outcome(), (Phase::Playing, 0, 0));
    }
}

#[test]
fn a_needless_guess_is_left_to_luck_when_spared_and_always_loses_when_strict() {
    for (guesses, column, outcome) in [
        (Guesses::Spared, 8, (Phase::Playing, 0, 0)),
        (Guesses::Spared, 6, (Phase::Lost, 0, 0)),
        (Guesses::Strict, 8, (Phase::Lost, 1, 0)),
        (Guesses::Strict, 6, (Phase::Lost, 0, 0)),
    ] {
        let mut game = fair(guesses, ROW, &[1, 4]);
        game.open(1, column);
        assert_eq!(game.outcome(), outcome, "{guesses:?} {column}");
    }
}

#[test]
fn a_provable_mine_kills_even_where_nothing_is_safe() {
    for guesses in FAIR {
        let mut game = fair(guesses, ROW, &[1]);
        game.open(1, 3);
        assert_eq!(game.outcome(), (Phase::Lost, 0, 0));
    }
}

#[test]
fn a_cell_that_only_the_count_of_mines_proves_is_no_guess() {
    let mut game = fair(Guesses::Strict, "..*..", &[2, 4]);
    game.open(1, 1);
    game.open(1, 5);
    assert_eq!(game.outcome(), (Phase::Won, 0, 0));
}

#[test]
fn a_coin_toss_is_spared_while_a_safe_cell_waits_elsewhere() {
    for guesses in FAIR {
        let mut game = fair(guesses, "*..*...*..", &[2, 6, 9]);
        assert_eq!(game.0.board().study(Depth::Odds).finish().unwrap().safe, [at(1, 10)]);
        game.open(1, 1);
        assert_eq!(game.outcome(), (Phase::Playing, 1, 1));
    }
}

#[test]
fn a_chord_is_judged_by_the_position_before_it() {
    let chord = |guesses, layout, opened: &[u16], flag, number| {
        let mut game = fair(guesses, layout, opened);
        game.flag(1, flag);
        game.play(Move::Chord(at(1, number)));
        game.outcome()
    };
    for guesses in FAIR {
        // The flag was a forced guess, and becomes right.
        assert_eq!(chord(guesses, TOSS, &[2], 3, 2), (Phase::Playing, 1, 1));
        // The flag was provably wrong.
        assert_eq!(chord(guesses, ROW, &[1, 4], 5, 4), (Phase::Lost, 0, 0));
    }
    // The flag was right, but a needless guess.
    let layout = "..*....*.\n.........";
    let mut game = fair(Guesses::Strict, layout, &[1, 9]);
    game.flag(1, 8);
    game.play(Move::Chord(at(1, 9)));
    assert_eq!(game.outcome(), (Phase::Lost, 1, 0));
}

#[test]
fn mines_that_test_mode_has_shown_stay_put() {
    let mut game = fair(Guesses::Strict, TOSS, &[2]);
    game.play(Move::SetMode(Mode::Test));
    game.play(Move::SetMode(Mode::Game));
    let mut game = game.reloaded();
    game.open(1, 1);
    assert_eq!(game.outcome(), (Phase::Lost, 0, 0));
}

#[test]
fn an_undo_keeps_the_new_deal_and_what_it_hides_is_no_guess_afterwards() {
    let mut game = fair(Guesses::Strict, TOSS, &[2]);
    game.open(1, 1);
    game.play(Move::Undo);
    assert_eq!(game.0.board().just_spared(), None);
    game.open(1, 1);
    assert_eq!(game.outcome(), (Phase::Playing, 1, 1));

    let mut game = fair(Guesses::Strict, ROW, &[1, 4, 8]);
    game.play(Move::Undo);
    game.open(1, 8);
    assert_eq!(game.outcome(), (Phase::Playing, 0, 0));
}

#[test]
fn fair_play_goes_on_after_a_loss_is_taken_back() {
    let mut game = fair(Guesses::Spared, "..*.*..", &[1, 3]);
    game.play(Move::Undo);
    game.open(1, 5);
    assert_eq!(game.outcome().2, 1);
}

#[test]
fn a_recorded_deal_that_would_change_a_number_is_not_laid() {
    let mut game = fair(Guesses::Spared, TOSS, &[2]);
    let layout = Layout::of_rows("*.*...").unwrap().into();
    let deal = Moment { millis: 0, act: Act::Deal(Deal { layout, start: None }) };
    assert!(matches!(game.0.play_back(deal)[..], [Report::NotDealt(_)]));
    assert_eq!(game.outcome(), (Phase::Playing, 0, 0));
}

/// A large board with one number open, and a mine far from it.
fn large_game() -> (TestGame, Position) {
    let mut setup = seeded(300, 300, 30_000, 1);
    (setup.guessing, setup.first_click) = (Guessing::Spared, FirstClick::Safe);
    let mut game = TestGame::new(setup);
    game.open(150, 150);
    game.0.world_mut().insert_resource(FrameBudget::of(Duration::ZERO));
    let mine = game.0.board().layout().unwrap().mines().next().unwrap();
    (game, mine)
}

#[test]
fn a_long_ruling_takes_several_frames_and_later_moves_wait_their_turn() {
    let (mut game, mine) = large_game();
    let later = [Move::Flag(at(300, 300)), Move::Flag(at(300, 299))];
    game.0.world_mut().resource_mut::<Queue>().push(Order::Play(Move::Open(mine)));
    for played in later {
        assert_eq!(game.0.order(Order::Play(played)), []);
    }
    game.0.settle(|_| {});
    assert_eq!(game.outcome(), (Phase::Playing, 1, 1));
    assert_eq!(
        Vec::from_iter(game.recording().moves())[1..],
        [Move::Open(mine), later[0], later[1]]
    );

    let (mut at_once, _) = large_game();
    at_once.0.world_mut().insert_resource(FrameBudget::of(Duration::MAX));
    at_once.0.order(Order::Play(Move::Open(mine)));
    assert!(at_once.0.board().layout() == game.0.board().layout());
}

#[test]
fn a_game_that_is_put_in_front_of_a_ruling_ends_it() {
    let (mut game, mine) = large_game();
    game.0.order(Order::Play(Move::Open(mine)));
    let start = |queue: &mut Queue| queue.push(Order::Start(setup_on(TOSS).into()));
    game.0.world_mut().resource_mut::<Queue>().put_first(start);
    game.0.settle(|_| {});
    assert_eq!((game.picture().as_str(), game.phase()), ("......", Phase::Ready));
}

#[test]
fn a_seed_gives_the_same_new_deals_on_every_platform() {
    let mut setup = seeded(8, 4, 12, 7);
    (setup.guessing, setup.first_click) = (Guessing::Spared, FirstClick::Safe);
    let mut game = TestGame::new(setup);
    game.open(2, 2);
    let mine = game.0.board().layout().unwrap().mines().last().unwrap();
    game.play(Move::Open(mine));
    game.play(Move::SetMode(Mode::Test));
    assert_eq!(game.outcome(), (Phase::Playing, 1, 1));
    assert_eq!(game.picture(), "****.**.\n.5*..**.\n..**.*..\n......1.");
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_shown_number_ever_changes_and_the_total_holds(
        (columns, rows, percent) in (2..12_usize, 2..9_usize, 15..45_usize),
        is_strict: bool,
        seed: u64,
    ) {
        let mut setup = seeded(columns, rows, columns * rows * percent / 100, seed);
        (setup.guessing, setup.first_click) = (FAIR[usize::from(is_strict)].into(), FirstClick::Any);
        let (level, dice) = (setup.level(), &mut Dice::new(seed));
        let mut game = TestGame::new(setup);
        for _ in 0..60 {
            let before = game.0.board().view();
            let cell = level.grid().position(dice.below(level.grid().cells()));
            game.play(if dice.below(6) == 0 { Move::ToggleFlag(cell) } else { Move::Open(cell) });

            let world = game.0.world_mut();
            let mut cells = world.query::<(&Cell, &Count, bevy_ecs::query::Has<Mine>)>();
            let cells: Vec<_> = cells.iter(world).map(|(at, count, mine)| (at.0, count.0, mine)).collect();
            let board = game.0.board();
            assert_eq!(cells.iter().filter(|cell| cell.2).count(), level.mines());
            for (cell, count, is_mine) in cells {
                assert_eq!(board.layout().unwrap().number(cell), (!is_mine).then_some(count));
                assert!(before.number(cell).is_none_or(|shown| board.number(cell) == Some(shown)));
            }
            if board.phase() == Phase::Lost {
                game.play(Move::Undo);
            }
        }
    }
}
