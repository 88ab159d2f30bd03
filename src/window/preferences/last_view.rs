//! The window's size, the zoom and what a tap does, stored once they have come to rest.

use std::time::Duration;

use akna_platform::{Clock, RedrawSchedule, Store};
use akna_storage::LastView;
use bevy::prelude::*;

/// A drag changes the view on every frame, and each write waits for the disk.
const TIME_TO_REST: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let view = app.world_mut().resource_mut::<Store>().load_view();
    app.insert_resource(RememberedView { view, seen: view, store_at: None });
}

#[derive(Resource, Deref, DerefMut)]
pub struct RememberedView {
    #[deref]
    view: LastView,
    seen: LastView,
    store_at: Option<Duration>,
}

pub(super) fn store_when_still(
    mut remembered: ResMut<RememberedView>,
    mut store: ResMut<Store>,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
) {
    if remembered.seen != remembered.view {
        remembered.seen = remembered.view;
        remembered.store_at = Some(clock.now() + TIME_TO_REST);
    }
    if remembered.store_at.take_if(|time| *time <= clock.now()).is_some() {
        store.save_view(&remembered.view);
    }
    if let Some(time) = remembered.store_at {
        redraw.wake_at(time);
    }
}
