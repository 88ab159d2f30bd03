//! The three tasks of a day. They are a promise, as a seed's board is: `tests/year.rs` pins them.

mod days;
mod golf;
mod history;
mod sprint;
mod storm;
mod streak;

pub use days::{LocalDay, date_of, day_of};
pub use golf::{GolfResult, Hole};
pub use history::{DayResults, EndlessRecords, TaskEntry, TaskEvent, TaskHistory};
pub use sprint::{Medal, SprintResult, sprint_day_of, sprint_layout};
pub use storm::{Storm, StormScore};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyTask {
    Sprint,
    Golf,
    Storm,
}

impl DailyTask {
    pub const ALL: [Self; 3] = [Self::Sprint, Self::Golf, Self::Storm];
}
