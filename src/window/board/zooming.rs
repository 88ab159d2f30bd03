//! Keeps the viewport in step with the game, the zoom keys, the options and what is remembered.

use akna_game::{Board, GameStarted};
use akna_storage::Settings;
use bevy::prelude::*;

use super::Viewport;
use crate::action::Action;
use crate::frame::FrameSystems;
use crate::preferences::{Preferences, RememberedView};
use crate::session::Activity;

const ZOOM_PER_KEY: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_observer(follow_the_grid)
        .add_observer(zoom)
        .add_systems(Update, follow_the_options.in_set(FrameSystems::View));
}

fn follow_the_grid(
    _: On<GameStarted>,
    board: Board,
    remembered: Res<RememberedView>,
    mut viewport: ResMut<Viewport>,
) {
    viewport.show(board.grid(), remembered.zoom);
}

/// With a fixed cell size, the keys change that option instead of zooming.
fn zoom(action: On<Action>, mut viewport: ResMut<Viewport>, mut preferences: ResMut<Preferences>) {
    let (middle, (least, most)) = (viewport.free().center(), Settings::CELL_SIZE.into_inner());
    match (*action, &mut preferences.cell_size) {
        (Action::ZoomIn, Some(size)) => *size = (*size + 2).min(most),
        (Action::ZoomOut, Some(size)) => *size = (*size - 2).max(least),
        (Action::ZoomIn, None) => viewport.zoom_by(ZOOM_PER_KEY, middle),
        (Action::ZoomOut, None) => viewport.zoom_by(ZOOM_PER_KEY.recip(), middle),
        (Action::Fit, size) => {
            *size = None;
            viewport.reset_zoom();
        }
        _ => {}
    }
}

pub(super) fn follow_the_options(
    preferences: Res<Preferences>,
    mut viewport: ResMut<Viewport>,
    mut remembered: ResMut<RememberedView>,
    activity: Activity,
) {
    // An exercise is shown large, and leaves the game's own zoom as it was.
    if activity.is_an_exercise() {
        return viewport.fix_cells(None);
    }
    viewport.fix_cells(preferences.cell_size.map(|points| points as f32));
    remembered.zoom = viewport.zoom_to_store();
}
