//! Follows the desktop's dark mode, of which winit knows nothing on Linux.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use mundy::{Interest, Preferences, Subscription};

use crate::{OutsideSystems, SystemPreferences, Waker};

/// A desktop that is slower to answer gets a first frame in the wrong colours.
const PATIENCE: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let at_the_start = Preferences::once_blocking(Interest::ColorScheme, PATIENCE)
        .is_some_and(|preferences| preferences.color_scheme.is_dark());
    app.world_mut().resource_mut::<SystemPreferences>().dark_mode = at_the_start;

    let is_dark = Arc::new(AtomicBool::new(at_the_start));
    let (heard, waker) = (is_dark.clone(), Waker::from_world(app.world_mut()));
    let subscription = Preferences::subscribe(Interest::ColorScheme, move |preferences| {
        heard.store(preferences.color_scheme.is_dark(), Ordering::Relaxed);
        waker.wake();
    });
    app.insert_resource(DarkMode { is_dark, _subscription: subscription })
        .add_systems(Update, follow.in_set(OutsideSystems));
}

#[derive(Resource)]
struct DarkMode {
    is_dark: Arc<AtomicBool>,
    _subscription: Subscription,
}

fn follow(mode: Res<DarkMode>, mut system: ResMut<SystemPreferences>) {
    system.dark_mode = mode.is_dark.load(Ordering::Relaxed);
}
