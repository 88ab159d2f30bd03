//! The native window grows for a large board, until the player gives it a size.

use bevy::prelude::*;
use bevy::window::Monitor;

use super::viewport::cells_of;
use crate::game::{Board, Report};
use crate::window::frame::FrameSystems;
use crate::window::platform::FIRST_SIZE;

// These are in points.
const COMFORTABLE_CELL: f32 = 24.0;
/// About what the HUD and the margins take.
const AROUND_THE_BOARD: Vec2 = Vec2::new(32.0, 150.0);
/// The rest is for the title bar and the desktop's panels.
const SHARE_OF_THE_SCREEN: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, suit_the_board.in_set(FrameSystems::Paint));
}

fn suit_the_board(
    mut reports: MessageReader<Report>,
    board: Board,
    mut window: Single<&mut Window>,
    monitors: Query<&Monitor>,
    mut given: Local<Option<Vec2>>,
) {
    let given = given.get_or_insert(FIRST_SIZE);
    let has_started = reports.read().filter(|report| **report == Report::Started).count() > 0;
    if !has_started || !window.size().abs_diff_eq(*given, 1.0) {
        return;
    }
    // Wayland does not say which monitor a new window is on, so it has to fit on any.
    let sizes = monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32);
    let Some(screen) = sizes.reduce(Vec2::min) else { return };

    let cells = cells_of(board.grid());
    let room = screen * SHARE_OF_THE_SCREEN - AROUND_THE_BOARD;
    let cell = (room / cells).min_element().min(COMFORTABLE_CELL);
    let wanted = (cells * cell + AROUND_THE_BOARD).round().max(FIRST_SIZE);
    if std::mem::replace(given, wanted) != wanted {
        window.resolution.set(wanted.x, wanted.y);
        window.position.center(MonitorSelection::Current);
    }
}
