//! What winit drops of the browser's events: when they really happened, and what has scrolled.

use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;

use super::page;
use crate::Scrolling;

/// Of a finger that has been lifted.
pub fn length_of_touch(finger: u64) -> Option<Duration> {
    Duration::try_from_secs_f64(page::length_of_touch(finger as f64)? / 1000.0).ok()
}

pub fn between_the_last_presses() -> Option<Duration> {
    Duration::try_from_secs_f64(page::between_presses()? / 1000.0).ok()
}

/// Of the latest. Browsers count a wheel in pixels too.
pub fn source_of_a_scroll(_: MouseScrollUnit) -> Scrolling {
    match page::scroll_source().as_str() {
        "trackpad" => Scrolling::Trackpad,
        "pinch" => Scrolling::Pinch,
        _ => Scrolling::Wheel,
    }
}
