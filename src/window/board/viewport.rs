//! Where the board is in the window: fitting, turning, zooming, panning and the minimap.

use bevy::prelude::*;

use crate::field::{Grid, Position};
use crate::storage::StoredZoom;

/// From this size up, cells lie on whole pixels and show their sprites. Below it they blend.
pub const SMALLEST_SPRITE: f32 = 4.0;
const LARGEST_SPRITE: f32 = 256.0;
// These are in points, which the scale factor turns into pixels.
const LARGEST_CELL: f32 = 96.0;
/// Unless the whole board needs smaller ones.
const SMALLEST_CELL: f32 = 8.0;
const READABLE_CELL: f32 = 24.0;
const MINIMAP_SIDE: f32 = 140.0;
const MINIMAP_MARGIN: f32 = 12.0;
/// A board is turned only if that makes its cells this much larger.
const WORTH_A_TURN: f32 = 1.2;

/// What the HUD leaves of the window, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// What the board fits itself to.
    pub usual: Rect,
    /// What it draws back to while a card needs the rest.
    pub narrowed: Rect,
    /// Where it can be seen and clicked.
    pub free: Rect,
    /// So much is left below a board that can spare it, for a card to come.
    pub spare_below: f32,
    /// Pixels for each point, whatever the interface's scale.
    pub scale: f32,
}

/// A place is counted in cells from the board's first corner, with x along a row. A spot is the
/// same on the board as it is shown, which on an upright screen may be turned clockwise.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Viewport {
    cells: Vec2,
    room: Room,
    /// The size of a cell in points, as the options fix it.
    fixed: Option<f32>,
    /// The same as the player has zoomed it. It is not rounded, so that small steps add up.
    zoom: Option<f32>,
    /// The place that is in the middle of the room, while the board is too large for that.
    focus: Vec2,
    /// It stays in view when the room changes, until the player moves the view.
    kept_in_view: Option<Position>,
}

impl Default for Viewport {
    fn default() -> Self {
        let room = Room { scale: 1.0, ..default() };
        Self {
            cells: Vec2::ONE,
            room,
            fixed: None,
            zoom: None,
            focus: Vec2::ZERO,
            kept_in_view: None,
        }
    }
}

impl Viewport {
    /// Only the HUD's layout step calls this.
    pub fn set_room(&mut self, room: Room) {
        if std::mem::replace(&mut self.room, room) != room
            && let Some(position) = self.kept_in_view
        {
            self.pan_to(position);
        }
    }

    pub fn free(&self) -> Rect {
        self.room.free
    }

    /// Whether the rows run down the screen.
    pub fn is_turned(&self) -> bool {
        let room = self.room.usual.size();
        let [as_it_is, turned] = [self.cells, self.cells.yx()].map(|it| (room / it).min_element());
        room.x < room.y
            && as_it_is < READABLE_CELL * self.room.scale
            && turned > as_it_is * WORTH_A_TURN
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        if self.overflows() {
            return rounded(self.wanted_cell());
        }
        rounded(self.wanted_cell().min(self.fitting(self.room.narrowed)))
    }

    pub fn cell_in_points(&self) -> f32 {
        self.cell() / self.room.scale
    }

    /// Whether the board is too large for its room, and so can be moved.
    pub fn overflows(&self) -> bool {
        self.wanted_cell() > self.fitting(self.room.usual)
    }

    /// The whole board, which may reach beyond the window.
    pub fn board(&self) -> Rect {
        let corner = self.exact_corner().round();
        Rect::from_corners(corner, corner + self.shape() * self.cell())
    }

    pub fn rect_of(&self, position: Position) -> Rect {
        let corner = corner_of(position);
        Rect::from_corners(self.pixel_of(corner), self.pixel_of(corner + 1.0))
    }

    pub fn pixel_of(&self, place: Vec2) -> Vec2 {
        self.board().min + self.spot_of(place) * self.cell()
    }

    pub fn place_of(&self, pixel: Vec2) -> Vec2 {
        self.place_at((pixel - self.board().min) / self.cell())
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Position> {
        // A position that went through logical pixels may come back a hair short.
        let place = self.place_of(pixel + 0.01).floor();
        let on_board = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.cells).all();
        (on_board && self.free().contains(pixel))
            .then(|| Position::new(place.y as u16, place.x as u16))
    }

    /// The columns (x) and rows (y) that are at least partly in view.
    pub fn visible_part(&self) -> URect {
        let seen =
            Rect::from_corners(self.place_of(self.free().min), self.place_of(self.free().max));
        let [min, max] =
            [seen.min.floor(), seen.max.ceil()].map(|it| it.clamp(Vec2::ZERO, self.cells));
        URect { min: min.as_uvec2(), max: max.as_uvec2() }
    }

    pub fn visible(&self) -> impl Iterator<Item = Position> + use<> {
        let URect { min, max } = self.visible_part();
        (min.y..max.y).flat_map(move |row| {
            (min.x..max.x).map(move |column| Position::new(row as u16, column as u16))
        })
    }

    /// Where the minimap is, while some of the board is out of view.
    pub fn minimap(&self) -> Option<Rect> {
        let (free, scale) = (self.free(), self.room.scale);
        let side = (MINIMAP_SIDE * scale).min(free.size().min_element() / 3.5);
        let size = (self.shape() * side / self.cells.max_element()).max(Vec2::ONE);
        let corner = (free.max - size - MINIMAP_MARGIN * scale).round();
        (self.overflows() && free.union(self.board()) != free)
            .then(|| Rect::from_corners(corner, corner + size))
    }

    pub fn has_fixed_cells(&self) -> bool {
        self.fixed.is_some()
    }

    /// Zooms so that what is under `pixel` stays there. On its way it stops where the board fits.
    pub fn zoom_by(&mut self, factor: f32, pixel: Vec2) {
        if self.has_fixed_cells() {
            return;
        }
        let (fitted, before) = (self.fitting(self.room.usual), self.wanted_cell());
        let smallest = fitted.min(SMALLEST_CELL * self.room.scale);
        let after = (before * factor).max(smallest).min(self.largest_cell());
        let spot = (pixel - self.exact_corner()) / self.cell();
        let passes_the_fit = (before - fitted) * (after - fitted) < 0.0 || after == fitted;
        self.zoom = (!passes_the_fit).then_some(after / self.room.scale);
        self.kept_in_view = None;
        self.centre_on(spot - (pixel - self.room.usual.center()) / self.cell());
    }

    pub fn pan_by(&mut self, pixels: Vec2) {
        self.look_at(self.spot_of(self.focus) - pixels / self.cell());
    }

    /// Centres the view on what a pixel of the minimap stands for.
    pub fn steer_by_minimap(&mut self, pixel: Vec2) {
        if let Some(minimap) = self.minimap() {
            self.look_at((pixel - minimap.min) / minimap.size() * self.shape());
        }
    }

    /// Pans, and on a board too small to read zooms, until a cell and its neighbours show.
    pub fn bring_into_view(&mut self, position: Position) {
        if self.cell_in_points() < READABLE_CELL / 4.0 && !self.has_fixed_cells() {
            self.zoom = Some(READABLE_CELL);
            self.focus = corner_of(position);
            self.keep_the_room_filled();
        }
        self.pan_to(position);
    }

    /// Pans no further than it takes to show a cell and its neighbours, clear of the minimap.
    pub fn pan_to(&mut self, position: Position) {
        self.kept_in_view = Some(position);
        if !self.overflows() {
            return;
        }
        let (wanted, free) = (self.rect_of(position).inflate(self.cell()), self.free());
        let mut shift =
            (free.min - wanted.min).max(Vec2::ZERO) + (free.max - wanted.max).min(Vec2::ZERO);
        let shifted = Rect::from_corners(wanted.min + shift, wanted.max + shift);
        if let Some(minimap) = self.minimap().filter(|it| !it.intersect(shifted).is_empty()) {
            let overlap = shifted.max - minimap.min;
            shift -= overlap * if overlap.x < overlap.y { Vec2::X } else { Vec2::Y };
        }
        self.centre_on(self.spot_of(self.focus) - shift / self.cell());
    }

    pub(super) fn fit(&mut self) {
        self.zoom = None;
    }

    pub(super) fn fix_cells(&mut self, points: Option<f32>) {
        if self.fixed != points {
            (self.fixed, self.zoom) = (points, None);
        }
    }

    /// A new game of the same size keeps the view, so a speed player sets it up once.
    pub(super) fn show(&mut self, grid: Grid, stored: Option<StoredZoom>) {
        self.kept_in_view = None;
        if std::mem::replace(&mut self.cells, cells_of(grid)) != self.cells {
            let stored = stored.filter(|zoom| zoom.board == self.cells.as_u16vec2().to_array());
            self.zoom = stored.map(|zoom| zoom.cell.clamp(0.1, LARGEST_CELL));
            let focus = stored.map_or(self.cells / 2.0, |zoom| zoom.focus.into());
            self.focus = focus.clamp(Vec2::ZERO, self.cells);
        }
    }

    pub(super) fn zoom_to_store(&self) -> Option<StoredZoom> {
        let board = self.cells.as_u16vec2().to_array();
        self.zoom.map(|cell| StoredZoom { board, cell, focus: self.focus.into() })
    }

    /// The board's size in cells, as it is shown.
    fn shape(&self) -> Vec2 {
        if self.is_turned() { self.cells.yx() } else { self.cells }
    }

    fn spot_of(&self, place: Vec2) -> Vec2 {
        if self.is_turned() { Vec2::new(self.cells.y - place.y, place.x) } else { place }
    }

    fn place_at(&self, spot: Vec2) -> Vec2 {
        if self.is_turned() { Vec2::new(spot.y, self.cells.y - spot.x) } else { spot }
    }

    fn exact_corner(&self) -> Vec2 {
        let Room { usual, narrowed, spare_below, .. } = self.room;
        if self.overflows() {
            return usual.center() - self.spot_of(self.focus) * self.cell();
        }
        let size = self.shape() * self.cell();
        let highest = (usual.max.y - spare_below - size.y).max(usual.min.y);
        let corner = (usual.center() - size / 2.0).min(Vec2::new(f32::INFINITY, highest));
        corner.min(narrowed.max - size)
    }

    fn wanted_cell(&self) -> f32 {
        match (self.fixed, self.zoom) {
            (Some(points), _) => (points * self.room.scale).round().min(LARGEST_SPRITE),
            (None, Some(points)) => (points * self.room.scale).min(LARGEST_SPRITE),
            (None, None) => self.fitting(self.room.usual),
        }
    }

    fn largest_cell(&self) -> f32 {
        (LARGEST_CELL * self.room.scale).min(LARGEST_SPRITE)
    }

    fn fitting(&self, area: Rect) -> f32 {
        (area.size().max(Vec2::ONE) / self.shape()).min_element().min(self.largest_cell())
    }

    fn centre_on(&mut self, spot: Vec2) {
        self.focus = self.place_at(spot.clamp(Vec2::ZERO, self.shape()));
    }

    /// It leaves no more of the room empty than is so already, or than the minimap needs.
    fn look_at(&mut self, spot: Vec2) {
        let (now, range) = (self.spot_of(self.focus), self.range_of_the_focus());
        self.kept_in_view = None;
        self.centre_on(spot.clamp(range.min.min(now), range.max.max(now)));
    }

    fn keep_the_room_filled(&mut self) {
        let range = self.range_of_the_focus();
        self.centre_on(self.spot_of(self.focus).clamp(range.min, range.max));
    }

    fn range_of_the_focus(&self) -> Rect {
        let half = self.room.usual.half_size().max(Vec2::ZERO) / self.cell();
        let under_the_minimap = (MINIMAP_SIDE + MINIMAP_MARGIN) * self.room.scale / self.cell();
        let min = half.min(self.shape() / 2.0);
        Rect { min, max: (self.shape() - half + under_the_minimap).max(min) }
    }
}

fn rounded(cell: f32) -> f32 {
    if cell < SMALLEST_SPRITE { cell } else { cell.floor() }
}

fn corner_of(position: Position) -> Vec2 {
    Vec2::new(position.column.into(), position.row.into())
}

pub(super) fn cells_of(grid: Grid) -> Vec2 {
    Vec2::new(grid.columns() as f32, grid.rows() as f32)
}
