//! The native window's size: the one that the player gave it, or else one that suits the board.

use akna_game::{Board, Report};
use akna_platform::FIRST_SIZE;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::Monitor;

use super::viewport::cells_of;
use super::zooming::follow_the_options;
use crate::frame::FrameSystems;
use crate::preferences::{Preferences, RememberedView};
use crate::session::Activity;

// These are in points.
const COMFORTABLE_CELL: f32 = 24.0;
/// About what the HUD and the margins take.
const AROUND_THE_BOARD: Vec2 = Vec2::new(40.0, 160.0);
/// Room for the title bar and the desktop's panels.
const AROUND_THE_WINDOW: Vec2 = Vec2::new(80.0, 108.0);
/// A window that came back smaller than this might not be found.
const SMALLEST_REMEMBERED: Vec2 = Vec2::splat(240.0);

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let remembered = world.resource::<RememberedView>().window;
    let remembered = remembered.map(|size| Vec2::from(size.map(f32::from)));
    if let Some(size) = remembered {
        // The monitors are not known yet, and a graphics card limits the size that it can draw.
        let size = size.clamp(SMALLEST_REMEMBERED, Vec2::splat(4096.0));
        for mut window in world.query::<&mut Window>().iter_mut(world) {
            window.resolution.set(size.x, size.y);
        }
    }
    let systems = (fit_a_remembered_size, suit_the_board, remember).chain();
    app.insert_resource(GivenSize(remembered.is_none().then_some(FIRST_SIZE)))
        .add_systems(Update, systems.in_set(FrameSystems::View).after(follow_the_options));
}

/// The size that the game gave the window. Any other size was chosen by the player.
#[derive(Resource)]
struct GivenSize(Option<Vec2>);

#[derive(SystemParam)]
struct WindowAndMonitors<'w, 's> {
    window: Single<'w, 's, &'static mut Window>,
    monitors: Query<'w, 's, &'static Monitor>,
}

impl WindowAndMonitors<'_, '_> {
    fn screens(&self) -> impl Iterator<Item = Vec2> {
        self.monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32)
    }

    fn resize(&mut self, size: Vec2) {
        if self.has_size(size) {
            return;
        }
        self.window.resolution.set(size.x, size.y);
        if !self.is_clear_of_the_edges() {
            self.window.position.center(MonitorSelection::Current);
        }
    }

    fn is_clear_of_the_edges(&self) -> bool {
        let WindowPosition::At(corner) = self.window.position else { return false };
        let size = (self.window.size() + AROUND_THE_WINDOW / 2.0) * self.window.scale_factor();
        self.monitors.iter().any(|monitor| {
            let screen = IRect::from_corners(
                monitor.physical_position,
                monitor.physical_position + monitor.physical_size().as_ivec2(),
            );
            screen.contains(corner) && screen.contains(corner + size.as_ivec2())
        })
    }

    fn has_size(&self, size: Vec2) -> bool {
        self.window.size().abs_diff_eq(size, 1.0)
    }
}

/// The remembered size may come from a larger screen that is no longer connected.
fn fit_a_remembered_size(
    mut desktop: WindowAndMonitors,
    given: Res<GivenSize>,
    mut is_done: Local<bool>,
) {
    let Some(screen) = desktop.screens().reduce(Vec2::max) else { return };
    let size = desktop.window.size();
    if !std::mem::replace(&mut *is_done, true) && given.0.is_none() && size.cmpgt(screen).any() {
        desktop.resize(size.min(usable(screen)));
    }
}

fn suit_the_board(
    mut reports: MessageReader<Report>,
    board: Board,
    preferences: Res<Preferences>,
    mut desktop: WindowAndMonitors,
    mut given: ResMut<GivenSize>,
    activity: Activity,
) {
    let has_started = reports.read().filter(|report| **report == Report::Started).count() > 0;
    if !has_started
        || activity.is_an_exercise()
        || !given.0.is_some_and(|given| desktop.has_size(given))
    {
        return;
    }
    // Wayland does not say which monitor a new window is on, so it has to fit on any.
    let Some(largest) = desktop.screens().reduce(Vec2::min).map(usable) else { return };
    let cells = cells_of(board.grid());
    let fitting = ((largest - AROUND_THE_BOARD) / cells).min_element().min(COMFORTABLE_CELL);
    let cell = preferences.cell_size.map_or(fitting, |fixed| fixed as f32);
    let wanted = (cells * cell + AROUND_THE_BOARD).max(FIRST_SIZE).min(largest).round();
    given.0 = Some(wanted);
    desktop.resize(wanted);
}

fn remember(
    desktop: WindowAndMonitors,
    given: Res<GivenSize>,
    mut remembered: ResMut<RememberedView>,
) {
    // Windows gives a minimised window a size of 0x0.
    let is_minimised = desktop.window.physical_size().min_element() == 0;
    if !desktop.monitors.is_empty() && !is_minimised {
        let is_the_players = !given.0.is_some_and(|given| desktop.has_size(given));
        remembered.window =
            is_the_players.then(|| desktop.window.size().round().as_u16vec2().into());
    }
}

fn usable(screen: Vec2) -> Vec2 {
    (screen - AROUND_THE_WINDOW).max(SMALLEST_REMEMBERED)
}
