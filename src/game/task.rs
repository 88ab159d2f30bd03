//! Long work, spread over frames. The web has one thread, so no task has a thread of its own.
//!
//! A [`Task`] takes short steps until the frame's [`Deadline`], which all tasks share. What it
//! finds never depends on where the frames end.

use std::sync::OnceLock;
use std::time::Duration;

use akna_solver::{Job, Progress};
use bevy_ecs::prelude::*;
use web_time::Instant;

/// Work that gives a `T`. Its steps may borrow a `Context`, such as the storage or the world.
pub struct Task<T, Context = ()>(Stage<T, Context>);

enum Stage<T, Context> {
    Working { step: TaskStep<T, Context>, progress: f32 },
    Done(T),
}

type TaskStep<T, Context> = Box<dyn FnMut(&mut Context) -> Progress<T> + Send + Sync>;

impl<T: 'static> Task<T> {
    pub fn new(mut job: Job<T>) -> Self {
        Self::in_steps(move |()| job.advance())
    }

    /// As [`Self::work_with`], for a task that borrows nothing.
    pub fn work(&mut self, deadline: Deadline) {
        self.work_with(&mut (), deadline);
    }
}

impl<T, Context> Task<T, Context> {
    /// `step` should take about a millisecond at most.
    pub fn in_steps(step: impl FnMut(&mut Context) -> Progress<T> + Send + Sync + 'static) -> Self {
        Self(Stage::Working { step: Box::new(step), progress: 0.0 })
    }

    pub fn done(result: T) -> Self {
        Self(Stage::Done(result))
    }

    /// Takes one step even after the deadline, so that no task starves behind another.
    pub fn work_with(&mut self, context: &mut Context, deadline: Deadline) {
        while let Stage::Working { step, progress } = &mut self.0 {
            match step(context) {
                Progress::Done(result) => self.0 = Stage::Done(result),
                Progress::Working(share) => *progress = share,
            }
            if deadline.has_passed() {
                return;
            }
        }
    }

    /// From 0 to 1, and `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        match self.0 {
            Stage::Working { progress, .. } => Some(progress),
            Stage::Done(_) => None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.result().is_some()
    }

    pub fn result(&self) -> Option<&T> {
        match &self.0 {
            Stage::Working { .. } => None,
            Stage::Done(result) => Some(result),
        }
    }

    pub fn into_result(self) -> Option<T> {
        match self.0 {
            Stage::Working { .. } => None,
            Stage::Done(result) => Some(result),
        }
    }
}

/// When tasks stop and leave the rest for the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub(super) const NEVER: Self = Self(None);

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The time that one frame gives to all its tasks together. Those that run first have first claim.
#[derive(Resource)]
pub struct FrameBudget {
    time: Duration,
    /// The first task to ask sets it, so that tasks need only a `Res`.
    deadline: OnceLock<Deadline>,
}

impl Default for FrameBudget {
    fn default() -> Self {
        Self::of(Duration::from_millis(12))
    }
}

impl FrameBudget {
    /// Tests give zero for one step of each task a frame, or the maximum for all of them.
    pub fn of(time: Duration) -> Self {
        Self { time, deadline: OnceLock::new() }
    }

    /// The same for every task of this frame.
    pub fn deadline(&self) -> Deadline {
        *self.deadline.get_or_init(|| Deadline(Instant::now().checked_add(self.time)))
    }

    /// For work that the player waits for, with nothing but its progress bar on the screen.
    pub fn late_deadline(&self) -> Deadline {
        Deadline(Instant::now().checked_add(self.time.saturating_mul(5)))
    }

    pub(super) fn begin_a_frame(&mut self) {
        self.deadline.take();
    }
}
