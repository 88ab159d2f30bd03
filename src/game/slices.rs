//! Long work is done in slices, one a frame. What it finds never depends on their length.

use std::time::Duration;

use akna_solver::Progress;
use bevy_ecs::prelude::*;
use web_time::Instant;

/// How long a slice is. Tests set it to zero for one step a frame, or to the maximum for all.
#[derive(Resource, Clone, Copy)]
pub struct SliceBudget(pub Duration);

impl Default for SliceBudget {
    fn default() -> Self {
        Self(Duration::from_millis(12))
    }
}

impl SliceBudget {
    /// Begins a slice. Ask what it returns, after each step, whether the slice is used up.
    pub fn begin(self) -> impl Fn() -> bool {
        let began = Instant::now();
        move || began.elapsed() >= self.0
    }

    /// Takes step after step, until the work is done or the slice is used up.
    pub fn spend_on<T>(self, mut step: impl FnMut() -> Progress<T>) -> Progress<T> {
        let is_used_up = self.begin();
        loop {
            let progress = step();
            if matches!(progress, Progress::Done(_)) || is_used_up() {
                return progress;
            }
        }
    }
}
