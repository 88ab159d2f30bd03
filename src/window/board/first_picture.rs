//! Shaders take a few frames to compile. Until they have, the window must not sleep.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use akna_platform::{FirstPictureDrawn, RedrawSchedule};
use bevy::prelude::*;

use crate::frame::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstPicture>().add_systems(Update, wait.in_set(FrameSystems::Paint));
}

/// Whether the board has been drawn yet. The main world and the render world share this flag.
#[derive(Resource, Clone, Default)]
pub(super) struct FirstPicture(Arc<AtomicBool>);

impl FirstPicture {
    pub fn set_drawn(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn wait(
    mut commands: Commands,
    first_picture: Res<FirstPicture>,
    redraw: Res<RedrawSchedule>,
    mut is_told: Local<bool>,
) {
    if !first_picture.0.load(Ordering::Relaxed) {
        redraw.stay_awake();
    } else if !*is_told {
        *is_told = true;
        commands.trigger(FirstPictureDrawn);
    }
}
