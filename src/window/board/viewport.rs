//! Where the board is in the window: fitting, zooming, panning and the minimap.

use bevy::prelude::*;

use crate::field::{Grid, Position};
use crate::game::{Board, GameStarted};
use crate::window::action::Action;

/// From this size up, cells lie on whole pixels and show their sprites. Below it they blend.
pub const SMALLEST_SPRITE: f32 = 4.0;
const LARGEST_SPRITE: f32 = 256.0;
// These are in points, which the scale factor turns into pixels.
const LARGEST_CELL: f32 = 96.0;
const MARGIN: f32 = 12.0;
const MINIMAP_SIDE: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().add_observer(follow_the_grid).add_observer(zoom);
}

/// Everything here is in physical pixels from the window's top left corner, or in cells.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Viewport {
    cells: Vec2,
    /// The part of the window that the HUD usually leaves.
    room: Rect,
    /// The part that it leaves now: less than `room` while a long message shows.
    pub free: Rect,
    scale: f32,
    /// `None` while the board is fitted.
    zoom: Option<Zoom>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Zoom {
    /// The size of a cell before rounding, so that small steps add up.
    cell: f32,
    /// The place on the board that is in the middle of the room.
    focus: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            cells: Vec2::ONE,
            room: Rect::default(),
            free: Rect::default(),
            scale: 1.0,
            zoom: None,
        }
    }
}

impl Viewport {
    /// Only the HUD's layout step calls this.
    pub fn set_room(&mut self, room: Rect, free: Rect, scale: f32) {
        (self.room, self.free, self.scale) = (room, free, scale);
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        let cell = match self.zoom() {
            Some(zoom) => zoom.cell,
            None => self.fitting(self.room, MARGIN).min(self.fitting(self.free, MARGIN / 3.0)),
        };
        if cell < SMALLEST_SPRITE { cell } else { cell.floor() }
    }

    /// The whole board, which may reach beyond the window.
    pub fn board(&self) -> Rect {
        let (cell, middle) = (self.cell(), self.room.center());
        let size = self.cells * cell;
        let corner = match self.zoom() {
            Some(zoom) => middle - self.within_reach(zoom.focus) * cell,
            // A long message pushes the board up rather than covering it.
            None => (middle - size / 2.0).min(self.free.max - size - MARGIN / 3.0 * self.scale),
        };
        Rect::from_corners(corner.round(), corner.round() + size)
    }

    pub fn rect_of(&self, position: Position) -> Rect {
        let corner = self.board().min + corner_of(position) * self.cell();
        Rect::from_corners(corner, corner + self.cell())
    }

    /// A pixel's place on the board, in cells.
    pub fn place_of(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.board().min) / self.cell()
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Position> {
        // A position that went through logical pixels may come back a hair short.
        let place = self.place_of(pixel + 0.01).floor();
        let on_board = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.cells).all();
        (on_board && self.free.contains(pixel))
            .then(|| Position::new(place.y as u16, place.x as u16))
    }

    /// The cells that are at least partly in view.
    pub fn visible(&self) -> impl Iterator<Item = Position> + use<> {
        let first = self.place_of(self.free.min).floor().max(Vec2::ZERO).as_u16vec2();
        let end = self.place_of(self.free.max).ceil().min(self.cells).as_u16vec2();
        (first.y..end.y)
            .flat_map(move |row| (first.x..end.x).map(move |column| Position::new(row, column)))
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom().is_some()
    }

    pub fn fit(&mut self) {
        self.zoom = None;
    }

    /// Zooms so that what is under `pixel` stays there.
    pub fn zoom_by(&mut self, factor: f32, pixel: Vec2) {
        let fitted = self.fitting(self.room, MARGIN);
        let cell = (self.zoom().map_or(fitted, |zoom| zoom.cell) * factor).min(self.largest_cell());
        let place = self.place_of(pixel);
        self.zoom = (cell > fitted * 1.01).then_some(Zoom { cell, focus: place });
        self.look_at(place - (pixel - self.room.center()) / self.cell());
    }

    pub fn pan_by(&mut self, pixels: Vec2) {
        if let Some(zoom) = self.zoom() {
            self.look_at(self.within_reach(zoom.focus) - pixels / self.cell());
        }
    }

    pub fn look_at(&mut self, place: Vec2) {
        let focus = self.within_reach(place);
        self.zoom = self.zoom().map(|zoom| Zoom { focus, ..zoom });
    }

    /// Pans, and on a board too small to read zooms, until a cell and its neighbours show.
    pub fn bring_into_view(&mut self, position: Position) {
        if self.cell() < 6.0 * self.scale {
            self.zoom = Some(Zoom { cell: 24.0 * self.scale, focus: corner_of(position) });
        }
        let wanted = self.rect_of(position).inflate(self.cell());
        let (before, after) = (self.free.min - wanted.min, self.free.max - wanted.max);
        self.pan_by(before.max(Vec2::ZERO) + after.min(Vec2::ZERO));
    }

    /// Where the minimap is, if much of the board is out of view.
    pub fn minimap(&self) -> Option<Rect> {
        let side = (MINIMAP_SIDE * self.scale).min(self.free.size().min_element() / 3.5);
        let size = (self.cells * side / self.cells.max_element()).max(Vec2::ONE);
        let corner = (self.free.max - size - MARGIN * self.scale).round();
        // At the end of a pan, `within_reach` leaves this corner empty.
        self.overflows().any().then(|| Rect::from_corners(corner, corner + size))
    }

    /// A zoom that a larger window has made pointless rests until the window shrinks again.
    fn zoom(&self) -> Option<Zoom> {
        self.zoom.filter(|zoom| zoom.cell > self.fitting(self.room, MARGIN))
    }

    fn overflows(&self) -> BVec2 {
        (self.cells * self.cell()).cmpgt(self.room.size().max(Vec2::ONE))
    }

    fn largest_cell(&self) -> f32 {
        (LARGEST_CELL * self.scale).min(LARGEST_SPRITE)
    }

    fn fitting(&self, area: Rect, margin: f32) -> f32 {
        let size = (area.size() - 2.0 * margin * self.scale).max(Vec2::ONE);
        (size / self.cells).min_element().min(self.largest_cell())
    }

    /// Keeps the board in view, with enough slack to pull every cell out from under the minimap.
    fn within_reach(&self, focus: Vec2) -> Vec2 {
        let half = self.room.half_size() / self.cell();
        let slack =
            (Vec2::splat((MINIMAP_SIDE + 2.0 * MARGIN) * self.scale) / self.cell()).min(half);
        let near = half - MARGIN * self.scale / self.cell();
        let inside = focus.min(self.cells - half + slack).max(near);
        Vec2::select(self.overflows(), inside, self.cells / 2.0)
    }
}

fn corner_of(position: Position) -> Vec2 {
    Vec2::new(position.column.into(), position.row.into())
}

pub(super) fn cells_of(grid: Grid) -> Vec2 {
    Vec2::new(grid.columns() as f32, grid.rows() as f32)
}

/// A new game of the same size keeps the view, so a speed player sets it up once.
fn follow_the_grid(_: On<GameStarted>, board: Board, mut viewport: ResMut<Viewport>) {
    if viewport.cells != cells_of(board.grid()) {
        viewport.cells = cells_of(board.grid());
        viewport.fit();
    }
}

fn zoom(action: On<Action>, mut viewport: ResMut<Viewport>) {
    let middle = viewport.free.center();
    match *action {
        Action::ZoomIn => viewport.zoom_by(1.25, middle),
        Action::ZoomOut => viewport.zoom_by(0.8, middle),
        Action::Fit => viewport.fit(),
        _ => {}
    }
}
