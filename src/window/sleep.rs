//! The window draws only when something happens. Systems that need a frame ask the [`Alarm`].

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use web_time::Instant;

use super::platform::Host;

pub(super) fn plugin(app: &mut App) {
    // Winit's own `wait` draws two frames each time it runs out. A wake-up from outside draws
    // one: it asks for a redraw, and that is a window event.
    let asleep = UpdateMode::Reactive {
        wait: Duration::MAX,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Clock>()
        .init_resource::<Alarm>()
        .add_systems(Last, set_alarm);
}

/// Real time since the start. `Time` will not do: after a sleep it lags a frame behind.
#[derive(Resource)]
pub struct Clock(pub Box<dyn Fn() -> Duration + Send + Sync>);

impl Default for Clock {
    fn default() -> Self {
        let origin = Instant::now();
        Self(Box::new(move || origin.elapsed()))
    }
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.0()
    }
}

/// When the next frame is needed, on the [`Clock`]. A wish lasts for one frame.
#[derive(Resource, Default)]
pub struct Alarm {
    wish: Option<Duration>,
    /// What the last frame wished for.
    pub set_for: Option<Duration>,
}

impl Alarm {
    pub fn wake_at(&mut self, time: Duration) {
        self.wish = Some(self.wish.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn stay_awake(&mut self) {
        self.wake_at(Duration::ZERO);
    }
}

fn set_alarm(
    mut alarm: ResMut<Alarm>,
    clock: Res<Clock>,
    mut host: NonSendMut<Host>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wish = alarm.wish.take();
    let delay = wish.map(|time| time.saturating_sub(clock.now()));
    if delay == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    }
    if std::mem::replace(&mut alarm.set_for, wish) != wish || wish.is_some() {
        host.wake_after(delay.filter(|delay| !delay.is_zero()));
    }
}
