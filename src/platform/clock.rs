//! The real time, behind a resource that tests replace.

use std::time::Duration;

use akna_contests::LocalDay;
use bevy::prelude::*;
use web_time::Instant;

/// Two presses that are no further apart than this are one double click.
pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// Bevy's `Time` will not do: after a sleep it lags a frame behind.
#[derive(Resource)]
pub struct Clock {
    since_the_start: Box<dyn Fn() -> Duration + Send + Sync>,
    local_day: Box<dyn Fn() -> LocalDay + Send + Sync>,
}

impl Default for Clock {
    fn default() -> Self {
        let origin = Instant::now();
        Self::on(move || origin.elapsed(), local_day)
    }
}

impl Clock {
    pub fn on(
        now: impl Fn() -> Duration + Send + Sync + 'static,
        local_day: impl Fn() -> LocalDay + Send + Sync + 'static,
    ) -> Self {
        Self { since_the_start: Box::new(now), local_day: Box::new(local_day) }
    }

    pub fn now(&self) -> Duration {
        (self.since_the_start)()
    }

    /// The day changes at the player's own midnight.
    pub fn local_day(&self) -> LocalDay {
        (self.local_day)()
    }

    pub fn today(&self) -> u32 {
        self.local_day().day
    }
}

pub(crate) fn local_day() -> LocalDay {
    let now = akna_storage::now();
    LocalDay::at(now, crate::local_time(now))
}
