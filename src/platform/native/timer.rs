//! Wakes the window when the [`RedrawSchedule`] says so.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use crate::{Clock, RedrawSchedule, SleepSystems, Waker};

pub(super) fn plugin(app: &mut App) {
    let (timer, delays) = mpsc::channel();
    let waker = Waker::from_world(app.world_mut());
    thread::spawn(move || keep_time(&delays, &waker));

    let set_timer = move |schedule: Res<RedrawSchedule>, clock: Res<Clock>| {
        timer.send(schedule.delay(&clock)).ok();
    };
    app.add_systems(Last, set_timer.after(SleepSystems));
}

/// Each delay replaces the one before it.
fn keep_time(delays: &Receiver<Option<Duration>>, waker: &Waker) {
    let mut delay = None;
    loop {
        match delays.recv_timeout(delay.take().unwrap_or(Duration::MAX)) {
            Ok(next) => delay = next,
            Err(RecvTimeoutError::Timeout) => waker.wake(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
