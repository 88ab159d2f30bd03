//! Wakes the window when the [`RedrawSchedule`] says so.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::{events, page};
use crate::{Clock, RedrawSchedule, SleepSystems};

pub(super) fn plugin(app: &mut App) {
    let timeout = Timeout { wake_up_call: events::wake_up_call(app), pending: None };
    app.insert_non_send(timeout).add_systems(Last, set_timer.after(SleepSystems));
}

struct Timeout {
    wake_up_call: JsValue,
    pending: Option<f64>,
}

fn set_timer(mut timeout: NonSendMut<Timeout>, schedule: Res<RedrawSchedule>, clock: Res<Clock>) {
    if let Some(pending) = timeout.pending.take() {
        page::clear_timeout(pending);
    }
    if let Some(delay) = schedule.delay(&clock) {
        let millis = (delay.as_secs_f64() * 1000.0).ceil();
        timeout.pending = Some(page::set_timeout(&timeout.wake_up_call, millis));
    }
}
