//! Golf: a small board whose mines are shown, to be cleared in the fewest clicks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use akna_clicks::Fewest;
use akna_field::{Dice, FirstClick, Grid, Layout, Level, Position, Units, deal};
use akna_game::{Board, Mode, Move, Setup};
use akna_language::{Text, text};
use akna_solver::{Effort, Job};

/// A shorter hole is trivial, and a longer one takes more than a few minutes.
const PARS: RangeInclusive<usize> = 10..=16;
/// What flags and chords must save against opening each unit of the 3BV.
const LEAST_SAVING: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    pub layout: Arc<Layout>,
    /// No way has fewer clicks.
    pub best_way: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GolfResult {
    pub clicks: usize,
    pub par: usize,
}

impl GolfResult {
    pub fn over_par(self) -> usize {
        self.clicks.saturating_sub(self.par)
    }
}

impl Hole {
    pub fn seed_of(day: u32) -> u64 {
        u64::from_be_bytes(*b"golf\0\0\0\0") | u64::from(day)
    }

    pub fn make(seed: u64) -> Job<Self> {
        let level = Grid::new(8, 8).and_then(|grid| Level::new(grid, 10)).expect("the mines fit");
        Job::new(async move |mut effort| {
            let mut dice = Dice::new(seed);
            loop {
                let layout = Arc::new(deal(level, FirstClick::Any, Position::default(), &mut dice));
                if let Some(hole) = Self::on(layout, &mut effort).await {
                    return hole;
                }
            }
        })
    }

    /// `None` if the board makes no good hole.
    pub async fn on(layout: Arc<Layout>, effort: &mut Effort) -> Option<Self> {
        let fewest = Fewest::of(layout.clone()).run(effort).await;
        let saving = Units::of(&layout).count().saturating_sub(fewest.clicks());
        let is_good = fewest.is_exact && PARS.contains(&fewest.clicks()) && saving >= LEAST_SAVING;
        is_good.then(|| Self { layout, best_way: fewest.recording().moves().collect() })
    }

    /// No move can lose: a click on a mine flags it, and a chord that would hit one is refused.
    pub fn harmless(played: Move, board: &Board) -> Result<Move, Text> {
        let opened = board.would_open(played).unwrap_or_default();
        let is_mine = |&cell: &Position| board.layout().is_some_and(|it| it.is_mine(cell));
        match (played, opened.into_iter().find(is_mine)) {
            (_, Some(mine)) if played.position() == Some(mine) => Ok(Move::Flag(mine)),
            (_, Some(_)) => Err(text!("golf-chord-hits-a-mine")),
            (Move::CycleMark(cell), None) => Ok(Move::ToggleFlag(cell)),
            (_, None) => Ok(played),
        }
    }

    pub fn par(&self) -> usize {
        self.best_way.len()
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::on(Layout::clone(&self.layout));
        setup.mode = Mode::Test;
        setup
    }
}
