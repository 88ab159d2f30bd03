//! What winit's events leave out. They have no time, so each counts from the frame that reads it.

use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;

use crate::Scrolling;

pub fn length_of_touch(_finger: u64) -> Option<Duration> {
    None
}

pub fn between_the_last_presses() -> Option<Duration> {
    None
}

pub fn source_of_a_scroll(unit: MouseScrollUnit) -> Scrolling {
    match unit {
        MouseScrollUnit::Line => Scrolling::Wheel,
        MouseScrollUnit::Pixel => Scrolling::Trackpad,
    }
}
