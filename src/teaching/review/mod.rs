//! The review of a game: its accuracy, its progress, and the moments that mattered.

mod accuracy;
mod finding;
mod pauses;
mod reviewer;

use std::sync::Arc;

use akna_game::Recording;
use akna_solver::Job;
pub use finding::{Finding, FindingKind, clock_time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// 0 to 100.
    pub accuracy: f64,
    /// In order of time.
    pub findings: Vec<Finding>,
    /// The time of each move that changed it, and the share of the safe cells that was then open.
    pub progress: Vec<(u32, f32)>,
    /// The sum of all pauses, not only of the longest.
    pub millis_stood_still: u32,
}

impl Review {
    pub fn of(recording: Arc<Recording>) -> Job<Self> {
        Job::new(|effort| reviewer::review(recording, effort))
    }

    /// How many findings are of such a kind.
    pub fn count(&self, is_wanted: fn(FindingKind) -> bool) -> usize {
        self.findings.iter().filter(|finding| is_wanted(finding.kind)).count()
    }

    /// Only a game without a fault reads 100.
    pub fn whole_accuracy(&self) -> u32 {
        self.accuracy as u32
    }

    pub fn seconds_stood_still(&self) -> u32 {
        whole_seconds(self.millis_stood_still)
    }
}

/// Rounded to the nearest second.
pub fn whole_seconds(millis: u32) -> u32 {
    millis.saturating_add(500) / 1000
}
