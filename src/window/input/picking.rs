//! Finds the cell under a pointer. Cells have no meshes: a hit is a division.
//!
//! Hovering goes through a backend of Bevy's picking. Clicks cannot: Bevy's events go to whatever
//! is under the pointer at the end of the frame, and a fast player clicks several cells in a frame.

use akna_field::Position;
use akna_game::{Cell, CellIndex};
use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::hover::{HoverMap, PreviousHoverMap, generate_hovermap, update_interactions};
use bevy::picking::pointer::{PointerId, PointerInteraction, PointerLocation};
use bevy::prelude::*;

use crate::action::Screen;
use crate::board::Viewport;

pub(super) fn plugin(app: &mut App) {
    // Of Bevy's `InteractionPlugin` this is the part that hovers. The rest makes unused events.
    let hover = (generate_hovermap, update_interactions).chain().in_set(PickingSystems::Hover);
    app.init_resource::<HoverMap>()
        .init_resource::<PreviousHoverMap>()
        .add_systems(PreUpdate, (report_hits.in_set(PickingSystems::Backend), hover));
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
pub(super) struct HitTest<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    viewport: Res<'w, Viewport>,
    screen: Res<'w, State<Screen>>,
}

impl HitTest<'_, '_> {
    pub fn scale_factor(&self) -> f32 {
        self.window.scale_factor()
    }

    /// Converts a position to physical pixels, and tells what is there.
    pub fn at(&self, logical: Vec2) -> (Vec2, Over) {
        let pixel = logical * self.window.scale_factor();
        let over = if *self.screen != Screen::Board || !self.viewport.free().contains(pixel) {
            Over::Hud
        } else if self.viewport.minimap().is_some_and(|minimap| minimap.contains(pixel)) {
            Over::Minimap
        } else {
            self.viewport.cell_at(pixel).map_or(Over::Margin, Over::Cell)
        };
        (pixel, over)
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
