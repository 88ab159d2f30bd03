//! The game's time. It is read from the real clock, because `Time` loses what a slow frame takes.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use web_time::Instant;

use super::one_shot::RunOneShot;
use super::{Act, Phase, recorder};

#[derive(Resource)]
pub struct Stopwatch {
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    banked: Duration,
    running_since: Option<Duration>,
    is_paused: bool,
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
            is_paused: false,
        }
    }

    /// Milliseconds since the recording began, pauses left out.
    pub fn millis(&self) -> u32 {
        u32::try_from(self.elapsed().as_millis()).unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn run(&mut self) {
        if !self.is_paused {
            self.running_since.get_or_insert_with(&self.clock);
        }
    }

    pub(super) fn stop_at(&mut self, millis: u32) {
        self.banked = Duration::from_millis(millis.into());
        self.running_since = None;
    }

    pub(super) fn reset(&mut self) {
        self.stop_at(0);
    }

    fn elapsed(&self) -> Duration {
        let running = self.running_since.map(|since| (self.clock)().saturating_sub(since));
        self.banked + running.unwrap_or_default()
    }
}

pub(super) fn pause(mut stopwatch: ResMut<Stopwatch>, mut commands: Commands) {
    stopwatch.is_paused = true;
    if stopwatch.is_running() {
        let millis = stopwatch.millis();
        stopwatch.stop_at(millis);
        commands.run_with(recorder::record, Act::Wait);
    }
}

/// Going on is recorded, which tells any other window that the game is played here now.
pub(super) fn resume(
    mut stopwatch: ResMut<Stopwatch>,
    phase: Res<State<Phase>>,
    mut commands: Commands,
) {
    stopwatch.is_paused = false;
    if *phase == Phase::Playing {
        commands.run_with(recorder::record, Act::Wait);
        commands.run(|mut stopwatch: ResMut<Stopwatch>| stopwatch.run());
    }
}
