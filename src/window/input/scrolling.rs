//! Tells a trackpad from a wheel on Windows and X11, which count the scrolls of both in notches.

use std::time::Duration;

use bevy::prelude::*;

/// A wheel that turns smoothly reports eighths of a notch. Fingers move by any amount.
const FINEST_STEP_OF_A_WHEEL: f32 = 1.0 / 8.0;
/// Fingers move by exactly a wheel's step now and then, so a slide ends only after such a pause.
const PAUSE: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct TrackpadDetector {
    last_slide: Option<Duration>,
}

impl TrackpadDetector {
    pub fn is_a_slide(&mut self, notches: Vec2, now: Duration) -> bool {
        let steps = notches / FINEST_STEP_OF_A_WHEEL;
        let is_between_steps = !steps.abs_diff_eq(steps.round(), 0.001);
        let goes_on = self.last_slide.is_some_and(|last| now - last <= PAUSE);
        self.last_slide = (is_between_steps || goes_on).then_some(now);
        self.last_slide.is_some()
    }
}
