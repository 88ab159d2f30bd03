//! Finds the cell under a pointer. Cells have no meshes: a hit is a division.
//!
//! Clicks come from picking's input messages, and hovering goes through a picking backend.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::pointer::{
    PointerAction, PointerId, PointerInput, PointerInteraction, PointerLocation,
};
use bevy::prelude::*;

use crate::field::Position;
use crate::game::{Cell, CellIndex};
use crate::window::board::Viewport;
use crate::window::platform::{Clock, DOUBLE_CLICK_TIME};
use crate::window::session::Screen;

/// How far apart the two presses of a double click or tap may be, in logical pixels.
const DOUBLE_CLICK_REACH: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pick>()
        .add_systems(PreUpdate, (pick_each_input, report_hits).in_set(PickingSystems::Backend));
}

/// One thing that a pointer did, and what was under it at that instant.
#[derive(Message, Clone, Copy, Debug)]
pub struct Pick {
    pub pointer: PointerId,
    pub action: PointerAction,
    /// In physical pixels.
    pub pixel: Vec2,
    pub over: Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Over {
    Cell(Position),
    /// The margin round the board.
    Margin,
    Minimap,
    Hud,
}

impl Over {
    pub fn cell(self) -> Option<Position> {
        match self {
            Self::Cell(position) => Some(position),
            _ => None,
        }
    }
}

#[derive(SystemParam)]
struct HitTest<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    viewport: Res<'w, Viewport>,
    screen: Res<'w, State<Screen>>,
}

impl HitTest<'_, '_> {
    fn at(&self, logical: Vec2) -> (Vec2, Over) {
        let pixel = logical * self.window.scale_factor();
        let over = if *self.screen != Screen::Board || !self.viewport.free.contains(pixel) {
            Over::Hud
        } else if self.viewport.minimap().is_some_and(|minimap| minimap.contains(pixel)) {
            Over::Minimap
        } else {
            self.viewport.cell_at(pixel).map_or(Over::Margin, Over::Cell)
        };
        (pixel, over)
    }
}

/// Bevy's `Pointer` events go to whatever is under the pointer at the end of the frame. A fast
/// player clicks several cells within one, so each of picking's inputs gets its own hit test.
fn pick_each_input(
    mut inputs: MessageReader<PointerInput>,
    hit_test: HitTest,
    clock: Res<Clock>,
    mut picks: MessageWriter<Pick>,
    mut last_on_the_hud: Local<Option<(Vec2, Duration)>>,
) {
    for input in inputs.read() {
        let (place, now) = (input.location.position, clock.now());
        let (pixel, mut over) = hit_test.at(place);
        if matches!(input.action, PointerAction::Press(_)) {
            // The first press of a double click may have closed a dialog and started a game.
            let is_second_press = last_on_the_hud.is_some_and(|(first, time)| {
                first.distance(place) <= DOUBLE_CLICK_REACH && now - time <= DOUBLE_CLICK_TIME
            });
            *last_on_the_hud = (over == Over::Hud).then_some((place, now));
            if is_second_press {
                over = Over::Hud;
            }
        }
        picks.write(Pick { pointer: input.pointer_id, action: input.action, pixel, over });
    }
}

/// Tells picking which cell entity each pointer has come to rest on.
fn report_hits(
    pointers: Query<(&PointerId, &PointerLocation)>,
    camera: Single<Entity, With<Camera>>,
    hit_test: HitTest,
    index: Res<CellIndex>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (&pointer, location) in &pointers {
        let cell = location.location().and_then(|location| hit_test.at(location.position).1.cell());
        if let Some(cell) = cell.filter(|&cell| index.grid().contains(cell)) {
            let hit = (index.entity(cell), HitData::new(*camera, 0.0, None, None));
            hits.write(PointerHits::new(pointer, vec![hit], 0.0));
        }
    }
}

/// The cell that the mouse hovers over.
#[derive(SystemParam)]
pub struct Hovered<'w, 's> {
    pointers: Query<'w, 's, (&'static PointerId, &'static PointerInteraction)>,
    cells: Query<'w, 's, &'static Cell>,
    windows: Query<'w, 's, &'static Window>,
}

impl Hovered<'_, '_> {
    pub fn cell(&self) -> Option<Position> {
        self.windows.single().ok()?.cursor_position()?;
        let (_, interaction) = self.pointers.iter().find(|(pointer, _)| pointer.is_mouse())?;
        Some(self.cells.get(interaction.get_nearest_hit()?.0).ok()?.0)
    }
}

/// Centres the view on the place that a pixel of the minimap stands for.
pub(super) fn steer_by_minimap(viewport: &mut Viewport, pixel: Vec2) {
    if let Some(minimap) = viewport.minimap() {
        let cells = viewport.board().size() / viewport.cell();
        viewport.look_at((pixel - minimap.min) / minimap.size() * cells);
    }
}
