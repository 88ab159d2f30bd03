//! The real time, behind a resource that tests replace.

use std::time::Duration;

use akna_formats::code;
use bevy::prelude::*;
use web_time::Instant;

/// Two presses that are no further apart than this are one double click.
pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// Bevy's `Time` will not do: after a sleep it lags a frame behind.
#[derive(Resource)]
pub struct Clock {
    since_the_start: Box<dyn Fn() -> Duration + Send + Sync>,
    today: fn() -> u32,
}

impl Default for Clock {
    fn default() -> Self {
        let origin = Instant::now();
        Self::on(move || origin.elapsed(), code::today)
    }
}

impl Clock {
    pub fn on(now: impl Fn() -> Duration + Send + Sync + 'static, today: fn() -> u32) -> Self {
        Self { since_the_start: Box::new(now), today }
    }

    pub fn now(&self) -> Duration {
        (self.since_the_start)()
    }

    /// The day of the daily board.
    pub fn today(&self) -> u32 {
        (self.today)()
    }
}
