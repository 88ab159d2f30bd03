//! Long work, spread over as many frames as it takes.

use akna_solver::{Job, Progress};

pub enum Task<T> {
    /// With the share of the work that is done.
    Working(Job<T>, f32),
    Done(T),
}

impl<T> Task<T> {
    pub fn new(job: Job<T>) -> Self {
        Self::Working(job, 0.0)
    }

    /// Works until the slice of time, from `SliceBudget::begin`, is used up.
    pub fn go_on(&mut self, is_used_up: &impl Fn() -> bool) {
        while let Self::Working(job, progress) = self {
            match job.advance() {
                Progress::Done(result) => *self = Self::Done(result),
                Progress::Working(share) => *progress = share,
            }
            if is_used_up() {
                return;
            }
        }
    }

    /// `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        match self {
            Self::Working(_, progress) => Some(*progress),
            Self::Done(_) => None,
        }
    }

    pub fn result(&self) -> Option<&T> {
        match self {
            Self::Working(..) => None,
            Self::Done(result) => Some(result),
        }
    }
}
