//! The window draws only when something happens. Systems that need a frame ask the
//! [`RedrawSchedule`], and other threads the [`Waker`].

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use akna_game::{Phase, Queue};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use super::Clock;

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
        .init_resource::<Waker>()
        .init_resource::<RedrawSchedule>()
        .add_systems(First, forget_redraw_requests.after(bevy::ecs::message::MessageUpdateSystems))
        .add_systems(
            Last,
            (stay_awake_for_the_rules, plan_the_next_frame).chain().in_set(SleepSystems),
        );
}

/// Wishes for a frame must come before these, in `Last`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SleepSystems;

/// When the next frame is needed, on the [`Clock`]. A wish lasts for one frame.
#[derive(Resource)]
pub struct RedrawSchedule {
    /// In microseconds. The earliest wins in any order, so those who wish need only a `Res`.
    earliest_wish: AtomicU64,
    next_frame: Option<Duration>,
}

const NO_WISH: u64 = u64::MAX;

impl Default for RedrawSchedule {
    fn default() -> Self {
        Self { earliest_wish: NO_WISH.into(), next_frame: None }
    }
}

impl RedrawSchedule {
    pub fn wake_at(&self, time: Duration) {
        self.earliest_wish.fetch_min(time.as_nanos().div_ceil(1000) as u64, Ordering::Relaxed);
    }

    pub fn stay_awake(&self) {
        self.wake_at(Duration::ZERO);
    }

    /// What the last frame wished for.
    pub fn next_frame(&self) -> Option<Duration> {
        self.next_frame
    }

    /// How long a timer must wait before it wakes the window, if one is needed.
    pub(super) fn delay(&self, clock: &Clock) -> Option<Duration> {
        self.next_frame()
            .filter(|time| !time.is_zero())
            .map(|time| time.saturating_sub(clock.now()))
    }
}

/// Wakes the window from any thread. Without an event loop it does nothing.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // It fails only once the window has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// The runner reads every request that is still buffered, so one would cause several frames.
fn forget_redraw_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

/// A button's order comes after the frame's rules have run.
fn stay_awake_for_the_rules(
    queue: Res<Queue>,
    phase: Res<State<Phase>>,
    schedule: Res<RedrawSchedule>,
) {
    if !queue.is_empty() || *phase == Phase::Dealing {
        schedule.stay_awake();
    }
}

fn plan_the_next_frame(
    mut schedule: ResMut<RedrawSchedule>,
    clock: Res<Clock>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wish = std::mem::replace(schedule.earliest_wish.get_mut(), NO_WISH);
    schedule.next_frame = (wish != NO_WISH).then(|| Duration::from_micros(wish));
    if schedule.next_frame.is_some_and(|time| time <= clock.now()) {
        schedule.next_frame = Some(Duration::ZERO);
        redraw.write(RequestRedraw);
    }
}
