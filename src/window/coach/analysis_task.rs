//! One analysis of a position, spread over as many frames as it takes.

use crate::field::FirstClick;
use crate::game::{Board, Phase};
use crate::solver::{Analysis, Depth, Progress, Study};

pub struct AnalysisTask {
    pub depth: Depth,
    state: TaskState,
}

enum TaskState {
    /// With the share of the work that is done.
    Working(Study, f32),
    /// `None` for a position that no layout fits, which a real board never shows.
    Done(Option<Box<Analysis>>),
}

impl AnalysisTask {
    /// After a loss, it is about what the player saw before the losing move.
    pub fn about(board: &Board, depth: Depth) -> Self {
        let mut view = board.view();
        if board.phase() == Phase::Lost {
            view = view.without(board.last_opened());
        }
        // Mines that are laid already spare no first click.
        let first_click =
            if board.layout().is_some() { FirstClick::Any } else { board.setup().first_click };
        Self { depth, state: TaskState::Working(Study::new(view, first_click, depth), 0.0) }
    }

    /// Works until the slice of time, from `SliceBudget::begin`, is used up.
    pub fn go_on(&mut self, is_used_up: &impl Fn() -> bool) {
        while let TaskState::Working(study, progress) = &mut self.state {
            match study.advance() {
                Progress::Done(found) => self.state = TaskState::Done(found.ok().map(Box::new)),
                Progress::Working(share) => *progress = share,
            }
            if is_used_up() {
                return;
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.progress().is_none()
    }

    pub fn progress(&self) -> Option<f32> {
        match self.state {
            TaskState::Working(_, progress) => Some(progress),
            TaskState::Done(_) => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match &self.state {
            TaskState::Working(..) => None,
            TaskState::Done(analysis) => analysis.as_deref(),
        }
    }
}
