//! Tells the page how many history entries to hold. `events.rs` hears of Back.

use akna_game::Queue;
use bevy::prelude::*;

use super::page;
use crate::{BackDepth, BackPressed, RedrawSchedule, SleepSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, publish_the_depth.before(SleepSystems));
}

/// It is published even if unchanged: the page has to restore the entry of a Back that closed
/// nothing. Until the window has acted on a Back, the depth is out of date.
fn publish_the_depth(
    depth: Res<BackDepth>,
    mut presses: MessageReader<BackPressed>,
    queue: Res<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    if presses.read().count() > 0 {
        redraw.stay_awake();
    } else if queue.is_empty() {
        page::set_back_depth(depth.0);
    }
}
