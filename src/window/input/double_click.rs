//! The first click of a double click may change what is under the pointer: it closes a dialog,
//! uncovers or moves the board, asks about a cell, or moves a button. The second was not meant for
//! what is there then.

use std::time::Duration;

use akna_platform::{Clock, DOUBLE_CLICK_TIME, event_details};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::picking::Over;
use crate::board::Viewport;
use crate::session::Activity;

/// How far apart the two presses of a double click or tap may be, in logical pixels.
const REACH: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clicks>();
}

#[derive(Resource, Default)]
pub struct Clicks {
    last_press: Option<Press>,
    has_released_in_this_frame: bool,
    /// The last click was the second of two, and the HUD has already answered the first.
    pub is_second: bool,
}

struct Press {
    place: Vec2,
    time: Duration,
    is_second: bool,
    was_on_the_bare_board: bool,
    viewport: Viewport,
}

#[derive(SystemParam)]
pub(super) struct DoubleClicks<'w> {
    clicks: ResMut<'w, Clicks>,
    clock: Res<'w, Clock>,
    activity: Activity<'w>,
    viewport: Res<'w, Viewport>,
}

impl DoubleClicks<'_> {
    pub fn begin_frame(&mut self) {
        self.clicks.has_released_in_this_frame = false;
    }

    /// Gives what the press is to count as being over.
    pub fn press(&mut self, place: Vec2, over: Over) -> Over {
        let time = self.clock.now();
        let just_before = self.clicks.last_press.take().filter(|last| {
            event_details::between_the_last_presses().unwrap_or(time - last.time)
                <= DOUBLE_CLICK_TIME
        });
        let has_moved = just_before
            .as_ref()
            .is_some_and(|last| self.viewport.has_made_way_since(&last.viewport));
        let first = just_before.filter(|last| last.place.distance(place) <= REACH);
        self.clicks.last_press = Some(Press {
            place,
            time,
            is_second: first.is_some(),
            was_on_the_bare_board: over != Over::Hud
                && !self.activity.is_paused()
                && !self.activity.is_asking(),
            viewport: self.viewport.clone(),
        });
        let falls_through = first.is_some_and(|first| !first.was_on_the_bare_board);
        if has_moved || falls_through { Over::Hud } else { over }
    }

    pub fn release(&mut self) {
        let clicks = &mut *self.clicks;
        let follows_in_one_frame = std::mem::replace(&mut clicks.has_released_in_this_frame, true);
        clicks.is_second =
            !follows_in_one_frame && clicks.last_press.as_ref().is_some_and(|it| it.is_second);
    }
}
