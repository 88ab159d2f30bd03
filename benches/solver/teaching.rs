//! Explanations and best guesses beside the exact odds of their positions, and reviews beside `akna autoplay`.

use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use akna_field::{Dice, FirstClick, Level, Position, deal, flood};
use akna_game::{Act, Moment, Move, Recording, Setup};
use akna_solver::{Analysis, Depth, View, best_start, study};
use akna_teaching::{Flags, Question, Review};

use crate::clock::{timed, timed_children};

const GAMES: u64 = 300;
const AUTOPLAYED: u32 = 5000;

/// What the player saw before a move.
struct Sighting {
    view: View,
    near: Position,
}

pub fn run() {
    let (recordings, sightings): (Vec<_>, Vec<_>) = (0..GAMES).map(play).unzip();
    time_reviews(recordings);
    time_guesses(sightings.iter().flatten());
    for flags_known_mines in [true, false] {
        time_explanations(sightings.iter().flatten(), flags_known_mines);
    }
}

fn time_reviews(recordings: Vec<Recording>) {
    let mut autoplay = Command::new(env!("CARGO_BIN_EXE_akna"));
    autoplay.args(["autoplay", "--level", "expert", "--seed", "1", "--threads", "1"]);
    autoplay.args(["--games", &AUTOPLAYED.to_string()]);
    let one_game =
        timed_children(|| autoplay.output().expect("akna runs")).1 / f64::from(AUTOPLAYED);
    let review = |recording| timed(|| Review::of(Arc::new(recording)).finish()).1;
    let [median, most] = median_and_most(recordings.into_iter().map(review).collect());
    println!("autoplay  {:.2} ms a game", one_game * 1e3);
    for (name, seconds) in [("median", median), ("longest", most)] {
        println!("review    {name} {:.1} ms, ratio {:.1}", seconds * 1e3, seconds / one_game);
    }
}

fn time_guesses<'a>(sightings: impl Iterator<Item = &'a Sighting>) {
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    for Sighting { view, .. } in sightings {
        let odds = analyse(view, Depth::Odds);
        if odds.safe.is_empty() && odds.best.is_some() {
            let seconds = shortest_time(|| analyse(view, Depth::BestGuess));
            times.push(seconds * 1e3);
            ratios.push(seconds / shortest_time(|| analyse(view, Depth::Odds)));
        }
    }
    let (count, [median, most]) = (times.len(), median_and_most(times));
    println!("best guesses: {count}; median {median:.1} ms, longest {most:.1} ms");
    let [median, most] = median_and_most(ratios);
    println!("  ratio to the odds: median {median:.0}, most {most:.0}");
}

fn time_explanations<'a>(sightings: impl Iterator<Item = &'a Sighting>, flags_known_mines: bool) {
    let (mut of_all, mut of_patterns) = (Vec::new(), Vec::new());
    for Sighting { view, near } in sightings {
        let analysis = Arc::new(analyse(view, Depth::Odds));
        let flags: Flags = analysis.mines.iter().copied().filter(|_| flags_known_mines).collect();
        let explain =
            || Question::Hint { near: *near }.ask(analysis.clone(), flags.clone()).finish();
        let Some(explanation) = explain().explanation else { continue };
        let ratio = shortest_time(explain) / shortest_time(|| analyse(view, Depth::Odds));
        of_all.push(ratio);
        of_patterns.extend((explanation.pattern.id() != "one-number").then_some(ratio));
    }
    let flags = if flags_known_mines { "flagged" } else { "unflagged" };
    for (name, ratios) in [("all hints", of_all), ("beyond one number", of_patterns)] {
        let (count, [median, most]) = (ratios.len(), median_and_most(ratios));
        println!("{flags}, {name}: {count}; ratio to the odds: median {median:.1}, most {most:.0}");
    }
}

/// Of three tries. The work is too short for the processor's clock.
fn shortest_time<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

fn median_and_most(mut figures: Vec<f64>) -> [f64; 2] {
    figures.sort_by(f64::total_cmp);
    [figures[figures.len() / 2], figures[figures.len() - 1]]
}

fn analyse(view: &View, depth: Depth) -> Analysis {
    study(view.clone(), FirstClick::Any, depth).finish().expect("a true position")
}

/// An Expert game, one cell a move: the safe cell that is nearest to the last move, or else the
/// best guess. Every twentieth move comes after a pause.
fn play(seed: u64) -> (Recording, Vec<Sighting>) {
    let (level, grid) = (Level::EXPERT, Level::EXPERT.grid());
    let mut next = Some(best_start(grid, FirstClick::Opening));
    let layout = deal(level, FirstClick::Opening, next.unwrap_or_default(), &mut Dice::new(seed));
    let (counts, mut numbers) = (layout.counts(), vec![None; grid.cells()]);
    let (mut moments, mut sightings, mut millis) = (Vec::new(), Vec::new(), 0);
    while let Some(near) = next {
        millis += if moments.len() % 20 == 19 { 3000 } else { 300 };
        moments.push(Moment { millis, act: Act::Move(Move::Open(near)) });
        if layout.is_mine(near) {
            break;
        }
        flood(grid, vec![near], &mut Vec::new(), |cell| {
            let count = counts[grid.index(cell)];
            numbers[grid.index(cell)].replace(count).is_none() && count == 0
        });
        let view = View::new(level, |cell| numbers[grid.index(cell)]);
        let analysis = analyse(&view, Depth::BestGuess);
        let distance = |it: &Position| it.row.abs_diff(near.row) + it.column.abs_diff(near.column);
        next = analysis.safe.iter().copied().min_by_key(distance).or(analysis.best);
        sightings.push(Sighting { view, near });
    }
    (Recording { setup: Setup::on(layout), moments }, sightings)
}
