//! Winit passes on no event's time, so on a desktop an event counts from the frame that reads it.

use std::time::Duration;

pub fn length_of_touch(_finger: u64) -> Option<Duration> {
    None
}

pub fn between_the_last_presses() -> Option<Duration> {
    None
}
