//! What a click costs under fair play, through the rules, beside the exact odds of its position.

use std::hint::black_box;

use akna_field::{FirstClick, Grid, Level, Position};
use akna_game::{Game, Guessing, Move, Order, Setup};
use akna_solver::{Blame, Depth, Effort, Guesses, best_start, finish};

use crate::clock::timed;

const GAMES: u64 = 200;

pub fn run() {
    for guesses in [Guesses::Spared, Guesses::Strict] {
        let clicks: Vec<_> = (0..GAMES).flat_map(|seed| play(guesses, seed)).collect();
        summarise(&format!("{}, every click", guesses.id()), clicks.iter());
        let dealing = clicks.iter().filter(|click| click.has_dealt);
        summarise(&format!("{}, with a new deal", guesses.id()), dealing);
    }
    time_the_search_for_a_witness();
    time_the_largest_board();
}

struct Click {
    seconds: f64,
    seconds_for_the_odds: f64,
    has_dealt: bool,
}

/// One safe cell a move, or else the safest. Every fourth game ends with a needless guess.
fn play(guesses: Guesses, seed: u64) -> Vec<Click> {
    let mut setup = Setup::seeded(Level::EXPERT, seed);
    setup.guessing = guesses.into();
    let (mut game, mut clicks) = (Game::new(setup), Vec::new());
    game.play(Move::Open(best_start(Level::EXPERT.grid(), FirstClick::Opening)));
    while !game.board().phase().is_over() {
        let study = game.board().study(Depth::Odds);
        let (analysis, seconds_for_the_odds) = timed(|| study.finish().expect("a true position"));
        let is_in_doubt = |&cell: &Position| analysis.odds(cell).is_some_and(|it| it % 1.0 != 0.0);
        let slips = seed.is_multiple_of(4) && clicks.len() == 100;
        let slip = Level::EXPERT.grid().positions().find(is_in_doubt).filter(|_| slips);
        let cell = slip.or(analysis.best).expect("the game is not over");

        let deals = game.board().recording().deals().count();
        let (_, seconds) = timed(|| black_box(game.play(Move::Open(cell))));
        let has_dealt = game.board().recording().deals().count() > deals;
        clicks.push(Click { seconds, seconds_for_the_odds, has_dealt });
    }
    clicks
}

/// Guesses at every tenth cell, made beside the last safe cell, which is when safe play is least
/// likely to decide it.
fn time_the_search_for_a_witness() {
    let (mut forced, mut needless) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let mut game = Game::new(Setup::seeded(Level::EXPERT, seed));
        game.play(Move::Open(best_start(Level::EXPERT.grid(), FirstClick::Opening)));
        while !game.board().phase().is_over() {
            let study = game.board().study(Depth::Odds);
            let (analysis, seconds_for_the_odds) =
                timed(|| study.finish().expect("a true position"));
            let cells = Level::EXPERT.grid().positions().filter(|_| analysis.safe.len() == 1);
            for cell in cells.skip(seed as usize % 10).step_by(10) {
                let (risks, seconds) =
                    timed(|| finish(analysis.risks(&[cell], &mut Effort::default())));
                let click = Click { seconds, seconds_for_the_odds, has_dealt: false };
                match risks.first().map(|risk| risk.blame) {
                    Some(Blame::ForcedGuess) => forced.push(click),
                    Some(Blame::NeedlessGuess) => needless.push(click),
                    Some(Blame::KnownMine) | None => {}
                }
            }
            game.play(Move::Open(analysis.best.expect("the game is not over")));
        }
    }
    summarise("a witness is found", needless.iter());
    summarise("no witness is found", forced.iter());
}

fn summarise<'a>(name: &str, clicks: impl Iterator<Item = &'a Click> + Clone) {
    let mut ratios: Vec<_> =
        clicks.clone().map(|it| it.seconds / it.seconds_for_the_odds).collect();
    ratios.sort_by(f64::total_cmp);
    let slowest = clicks.map(|click| click.seconds).fold(0.0, f64::max);
    println!(
        "{name}: {} clicks, median ratio {:.1}, 99th percentile {:.1}, slowest {:.1} ms",
        ratios.len(),
        ratios[ratios.len() / 2],
        ratios[ratios.len() * 99 / 100],
        slowest * 1e3
    );
}

fn time_the_largest_board() {
    let grid = Grid::new(1000, 1000).expect("the largest size");
    let mut setup = Setup::seeded(Level::new(grid, 200_000).expect("they fit"), 1);
    (setup.guessing, setup.first_click) = (Guessing::Spared, FirstClick::Safe);
    let mut game = Game::new(setup);
    game.play(Move::Open(grid.centre()));
    let mine = game.board().layout().and_then(|layout| layout.mines().next()).expect("a mine");

    let mut frames = vec![timed(|| game.order(Order::Play(Move::Open(mine)))).1];
    while game.board().dealing_progress().is_some() {
        frames.push(timed(|| game.order(Order::NoteTime)).1);
    }
    assert_eq!(game.board().milestones.times_spared, 1);
    let (all, longest) = (frames.iter().sum::<f64>(), frames.iter().copied().fold(0.0, f64::max));
    println!(
        "a spared guess on 1000x1000: {:.0} ms in {} frames, the longest {:.0} ms",
        all * 1e3,
        frames.len(),
        longest * 1e3
    );
}
