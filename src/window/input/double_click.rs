//! The first click of a double click may change what is under the pointer: it closes a dialog,
//! uncovers or moves the board, asks about a cell, or moves a button. The second click was not
//! meant for what has appeared there, so it is kept from the board.

use std::time::Duration;

use akna_platform::{DOUBLE_CLICK_TIME, event_details};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::picking::Over;
use crate::board::Viewport;
use crate::session::Activity;

/// How far apart the two presses of a double click or tap may be, in logical pixels.
const REACH: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClickHistory>();
}

#[derive(Resource, Default)]
pub struct ClickHistory {
    last_press: Option<PastPress>,
    /// The last click was the second of a double click.
    pub is_second: bool,
}

struct PastPress {
    place: Vec2,
    time: Duration,
    is_second: bool,
    was_on_the_bare_board: bool,
    viewport: Viewport,
}

#[derive(SystemParam)]
pub(super) struct DoubleClickGuard<'w> {
    history: ResMut<'w, ClickHistory>,
    activity: Activity<'w>,
    viewport: Res<'w, Viewport>,
}

impl DoubleClickGuard<'_> {
    /// Returns what the press counts as being over: the HUD, if it must not reach the board.
    pub fn press(&mut self, place: Vec2, over: Over, time: Duration) -> Over {
        let just_before = self.history.last_press.take().filter(|last| {
            event_details::between_the_last_presses().unwrap_or(time - last.time)
                <= DOUBLE_CLICK_TIME
        });
        let has_moved = just_before
            .as_ref()
            .is_some_and(|last| self.viewport.has_made_way_since(&last.viewport));
        let first = just_before.filter(|last| last.place.distance(place) <= REACH);
        self.history.last_press = Some(PastPress {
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
        self.history.is_second = self.history.last_press.as_ref().is_some_and(|it| it.is_second);
    }
}
