//! One study of a position, spread over as many frames as it takes.

use std::time::Duration;

use web_time::Instant;

use crate::field::FirstClick;
use crate::game::{Board, Phase};
use crate::solver::{Analysis, Depth, Progress, Study, View};

/// How long a frame thinks. What is found does not depend on it.
pub const SLICE: Duration = Duration::from_millis(12);

pub struct Thought {
    pub depth: Depth,
    stage: Stage,
}

enum Stage {
    Studying(Study, f32),
    /// `None` for a position that no layout fits, which a real board never shows.
    Done(Option<Box<Analysis>>),
}

impl Thought {
    /// After a loss, it is about what the player saw before the losing move.
    pub fn about(board: &Board, depth: Depth) -> Self {
        let (grid, setup) = (board.grid(), board.setup());
        let mut is_seen = vec![false; grid.cells()];
        for &cell in board.openings().rev().skip((board.phase() == Phase::Lost).into()).flatten() {
            is_seen[grid.index(cell)] = true;
        }
        let view = View::new(setup.level(), |cell| {
            is_seen[grid.index(cell)].then(|| board.number(cell)).flatten()
        });
        // Mines that are laid already spare no first click.
        let first_click =
            if setup.layout().is_some() { FirstClick::Any } else { setup.first_click };
        let study = Study::new(view, first_click, depth);
        Self { depth, stage: Stage::Studying(study, 0.0) }
    }

    /// Thinks for one slice of time, and says whether it is done.
    pub fn go_on(&mut self) -> bool {
        let began = Instant::now();
        while let Stage::Studying(study, progress) = &mut self.stage {
            match study.advance() {
                Progress::Done(found) => self.stage = Stage::Done(found.ok().map(Box::new)),
                Progress::Working(_) if began.elapsed() < SLICE => {}
                Progress::Working(share) => {
                    *progress = share;
                    return false;
                }
            }
        }
        true
    }

    pub fn progress(&self) -> Option<f32> {
        match self.stage {
            Stage::Studying(_, progress) => Some(progress),
            Stage::Done(_) => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match &self.stage {
            Stage::Studying(..) => None,
            Stage::Done(analysis) => analysis.as_deref(),
        }
    }
}
