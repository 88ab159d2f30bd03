//! When things really happened, which a slow frame cannot tell. Winit drops the browser's times.

use std::time::Duration;

use super::page;

/// Of a finger that has been lifted.
pub fn length_of_touch(finger: u64) -> Option<Duration> {
    Duration::try_from_secs_f64(page::length_of_touch(finger as f64)? / 1000.0).ok()
}

pub fn between_the_last_presses() -> Option<Duration> {
    Duration::try_from_secs_f64(page::between_presses()? / 1000.0).ok()
}
