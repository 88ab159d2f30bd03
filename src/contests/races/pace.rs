//! How far a game was at each moment, by its 3BV, and where it gained on another.

use std::ops::Range;

use akna_clicks::measures::Measures;
use akna_field::{Position, Solved, Units};
use akna_formats::challenge::Challenge;
use akna_game::{Game, Report, Sight};
use akna_solver::Job;

use super::Finish;

/// What playing a move counts as, and each cell that it opens.
const WORK_OF_A_MOVE: usize = 3000;
const WORK_OF_A_CELL: usize = 30;
/// The board is compared in this many parts.
const STRETCHES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Pace {
    pub finish: Finish,
    pub clicks: usize,
    pub bbbv: usize,
    /// The time at which each unit of the 3BV was solved, in that order.
    solved_at: Vec<u32>,
    /// What each move made of each cell, and when.
    pub changes: Vec<(u32, Position, Sight)>,
}

/// How a game in progress stands against a rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// By so many milliseconds.
    Ahead(u32),
    Behind(u32),
    Level,
    /// The rival's game ended before it came this far.
    PastTheRival,
}

/// A part of the board, as the two games went through it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// The times between which the player was in it, and the rival.
    pub own: Range<u32>,
    pub theirs: Range<u32>,
}

impl Stretch {
    /// In milliseconds. It is below 0 where the player lost time.
    pub fn gain(&self) -> i64 {
        self.theirs.len() as i64 - self.own.len() as i64
    }
}

impl Pace {
    pub fn of(challenge: &Challenge) -> Job<Self> {
        let (recording, is_helped) = (challenge.recording().clone(), challenge.help.is_any());
        let layout = challenge.layout().clone();
        Job::new(async move |mut effort| {
            let mut solved = Solved::none_of(Units::of(&layout));
            let mut game = Game::new(recording.setup.clone());
            let (mut solved_at, mut changes) = (Vec::new(), Vec::new());
            for moment in recording.moments {
                let cells = changed_cells(game.play_back(moment));
                effort.spend(WORK_OF_A_MOVE + WORK_OF_A_CELL * cells.len()).await;
                let board = game.board();
                for cell in cells {
                    board.number(cell).inspect(|_| solved.reveal(cell));
                    changes.push((board.timer_millis(), cell, board.sight(cell)));
                }
                solved_at.resize(solved.count(), board.timer_millis());
            }
            let measures = Measures::with(Some(&solved), &game.board());
            let (finish, clicks) = (Finish::of(&game.board(), is_helped), measures.clicks.total());
            Self { finish, clicks, bbbv: measures.bbbv, solved_at, changes }
        })
    }

    /// From 0 to 1.
    pub fn share_at(&self, millis: u32) -> f32 {
        self.solved_at.partition_point(|&time| time <= millis) as f32 / self.bbbv as f32
    }

    /// How a game that has solved so many units by now stands against this one.
    pub fn lead_of(&self, solved: usize, now: u32) -> Lead {
        match (self.time_to_solve(solved), self.time_to_solve(solved + 1)) {
            (None, _) => Lead::PastTheRival,
            (Some(reached), _) if now < reached => Lead::Ahead(reached - now),
            (_, Some(passed)) if now > passed => Lead::Behind(now - passed),
            _ => Lead::Level,
        }
    }

    /// The parts of the board that both games got through.
    pub fn stretches_against(&self, rival: &Self) -> Vec<Stretch> {
        let common = self.solved_at.len().min(rival.solved_at.len());
        let parts = STRETCHES.min(common);
        let stretch = |part: usize| {
            let [from, to] = [part, part + 1].map(|border| common * border / parts);
            let times = |pace: &Self| Some(pace.time_to_solve(from)?..pace.time_to_solve(to)?);

            Some(Stretch { own: times(self)?, theirs: times(rival)? })
        };
        (0..parts).filter_map(stretch).collect()
    }

    fn time_to_solve(&self, units: usize) -> Option<u32> {
        units.checked_sub(1).map_or(Some(0), |last| self.solved_at.get(last).copied())
    }
}

fn changed_cells(reports: Vec<Report>) -> Vec<Position> {
    let cells_of = |report| match report {
        Report::Opened(cells) => cells.iter().map(|cell| cell.position).collect(),
        Report::Marked(cell) => vec![cell],
        _ => Vec::new(),
    };
    reports.into_iter().flat_map(cells_of).collect()
}
