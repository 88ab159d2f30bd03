//! The game's time. It is read from the real clock, because `Time` loses what a slow frame takes.

use std::time::Duration;

use bevy_ecs::prelude::*;
use web_time::Instant;

#[derive(Resource)]
pub struct Stopwatch {
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    banked: Duration,
    running_since: Option<Duration>,
    /// The time of the first open, from which the player's timer counts.
    pub(super) first_open: Option<u32>,
}

impl Default for Stopwatch {
    fn default() -> Self {
        let origin = Instant::now();
        Self::on(move || origin.elapsed())
    }
}

impl Stopwatch {
    /// A stopwatch that reads `clock`, which tests replace.
    pub fn on(clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self {
            clock: Box::new(clock),
            banked: Duration::ZERO,
            running_since: None,
            first_open: None,
        }
    }

    /// Milliseconds since the recording began, pauses left out.
    pub fn millis(&self) -> u32 {
        u32::try_from(self.elapsed().as_millis()).unwrap_or(u32::MAX)
    }

    /// What the player's timer shows: milliseconds since the first open.
    pub fn game_millis(&self) -> u32 {
        self.first_open.map_or(0, |first| self.millis().saturating_sub(first))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Any live move does this too.
    pub fn run(&mut self) {
        self.running_since.get_or_insert_with(&self.clock);
    }

    pub fn stop(&mut self) {
        self.banked = self.elapsed();
        self.running_since = None;
    }

    pub fn stop_at(&mut self, millis: u32) {
        self.banked = Duration::from_millis(millis.into());
        self.running_since = None;
    }

    fn elapsed(&self) -> Duration {
        let running = self.running_since.map(|since| (self.clock)().saturating_sub(since));
        self.banked + running.unwrap_or_default()
    }
}
