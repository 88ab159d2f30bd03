//! `akna autoplay`: the solver plays many games, and its wins are counted.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use akna_formats::options::{BoardOptions, read_number};
use akna_game::{Setup, solver_wins};
use akna_language::{Text, text};
use akna_solver::{Autoplay, best_start};
use indicatif::ProgressBar;
use serde::Serialize;

use super::generate::layout_of;
use super::{Console, Failure, Outcome, setup_of};

const EXAMPLES: &str = "\
Examples:
  akna autoplay --games 1000
  akna autoplay --games 10000 --level expert --first-click safe --seed 1 --json
  akna autoplay --level expert --guesses strict";

const MOST_THREADS: u64 = 1024;
/// Spreads the seeds of runs far apart, so that runs with nearby seeds share no game.
const SEED_SPACING: u64 = 0xD134_2543_DE82_EF95;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Games {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", allow_negative_numbers = true)]
    games: String,
    /// How many games to play at once; the wins do not depend on it [default: all cores]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    threads: Option<String>,
    /// One line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardOptions,
}

#[derive(Serialize)]
struct AutoplayTotals {
    games: u64,
    won: u64,
    seconds: f64,
}

impl Games {
    pub fn run(self, console: &Console) -> Outcome {
        let games = read_number("--games", &self.games, 1..=u32::MAX.into())?;
        let threads = match &self.threads {
            Some(typed) => read_number("--threads", typed, 1..=MOST_THREADS)?,
            None => thread::available_parallelism().map_or(1, |cores| cores.get() as u64),
        };
        let setup = setup_of(&self.board)?;

        let (began, next_game) = (Instant::now(), AtomicU64::new(0));
        let bar = console.progress(&text!("autoplay-playing"), games);
        let won = thread::scope(|scope| {
            let share = || play_share(setup.clone(), &next_game, games, &bar);
            // If the system refuses a thread, the others play its games.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
            let others: Vec<_> = (1..threads.min(games)).filter_map(spawn).collect();
            let joined = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            [share()].into_iter().chain(joined).sum::<Result<u64, Text>>()
        });
        drop(bar);
        let seconds = began.elapsed().as_secs_f64();
        let score = AutoplayTotals { games, won: won.map_err(Failure::Other)?, seconds };
        if self.json { console.write_json(&score) } else { console.print(&score.in_words()) }
    }
}

/// Plays games until all are taken, and returns its wins.
fn play_share(
    mut setup: Setup,
    next_game: &AtomicU64,
    games: u64,
    bar: &ProgressBar,
) -> Result<u64, Text> {
    let start = setup.start().unwrap_or(best_start(setup.grid(), setup.first_click));
    let first_seed = setup.seed.wrapping_mul(SEED_SPACING);
    let (mut solver, mut won) = (Autoplay::new(setup.level()), 0);
    loop {
        let game = next_game.fetch_add(1, Ordering::Relaxed);
        if game >= games {
            return Ok(won);
        }
        // A game code stands for one board, which may be given by its seed.
        if setup.start().is_none() {
            setup.seed = first_seed.wrapping_add(game);
        }
        let is_won = if setup.guessing.is_fair() {
            solver_wins(setup.clone(), start)
        } else {
            let layout = layout_of(&setup, start, |_| {})
                .inspect_err(|_| next_game.store(games, Ordering::Relaxed))?;
            solver.wins(&layout, start)
        };
        won += u64::from(is_won);
        bar.inc(1);
    }
}

impl AutoplayTotals {
    fn in_words(&self) -> Text {
        let decimal = |number: f64| {
            let hundredths = (number * 100.0).round() as u64;
            let fraction = format!("{:02}", hundredths % 100);
            text!("autoplay-decimal", whole = hundredths / 100, fraction = fraction)
        };
        let [low, high] = self.interval();
        text!(
            "autoplay-score",
            won = self.won,
            games = self.games,
            rate = decimal(100.0 * self.won as f64 / self.games as f64),
            low = decimal(100.0 * low),
            high = decimal(100.0 * high),
            seconds = decimal(self.seconds),
        )
    }

    /// Wilson's 95% interval, which stays honest with few games and at 0 or 100%.
    fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, won) = (self.games as f64, self.won as f64);
        let spread = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|side| (won + Z * Z / 2.0 + side) / (games + Z * Z))
    }
}
