//! What changes the view: zooming, panning, and bringing a cell into sight.

use akna_storage::StoredZoom;

use super::*;

/// In points, unless the whole board needs smaller ones.
const SMALLEST_CELL: f32 = 8.0;
/// In points.
const READABLE_CELL: f32 = 24.0;

impl Viewport {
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
        self.magnifies = false;
        self.zoom = (!passes_the_fit).then_some(after / self.room.scale);
        self.kept_in_view.clear();
        self.centre_on(spot - (pixel - self.room.usual.center()) / self.cell());
    }

    /// The rows and columns that a step down and right on the screen comes to.
    pub fn step_on_the_board(&self, down: i16, right: i16) -> (i16, i16) {
        if self.is_turned() { (-right, down) } else { (down, right) }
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

    /// Until it is switched off, or the player zooms.
    pub fn magnify(&mut self, magnifies: bool) {
        self.magnifies = magnifies;
    }

    pub fn pan_to(&mut self, position: Position) {
        self.pan_to_each(&[position]);
    }

    /// If they cannot all be seen, the later ones are.
    pub fn pan_to_each(&mut self, positions: &[Position]) {
        self.kept_in_view = positions.to_vec();
        if self.overflows() {
            positions.iter().for_each(|&position| self.show_with_its_neighbours(position));
        }
    }

    /// Pans no further than it takes, and clear of the minimap.
    fn show_with_its_neighbours(&mut self, position: Position) {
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

    pub(in crate::board) fn fit(&mut self) {
        (self.zoom, self.magnifies) = (None, false);
    }

    pub(in crate::board) fn fix_cells(&mut self, points: Option<f32>) {
        if self.fixed != points {
            (self.fixed, self.zoom) = (points, None);
        }
    }

    /// A new game of the same size keeps the view, so a speed player sets it up once.
    pub(in crate::board) fn show(&mut self, grid: Grid, stored: Option<StoredZoom>) {
        self.kept_in_view.clear();
        if std::mem::replace(&mut self.cells, cells_of(grid)) != self.cells {
            let stored = stored.filter(|zoom| zoom.board == self.cells.as_u16vec2().to_array());
            self.zoom = stored.map(|zoom| zoom.cell.clamp(0.1, LARGEST_CELL));
            let focus = stored.map_or(self.cells / 2.0, |zoom| zoom.focus.into());
            self.focus = focus.clamp(Vec2::ZERO, self.cells);
        }
    }

    pub(in crate::board) fn zoom_to_store(&self) -> Option<StoredZoom> {
        let board = self.cells.as_u16vec2().to_array();
        self.zoom.map(|cell| StoredZoom { board, cell, focus: self.focus.into() })
    }

    fn centre_on(&mut self, spot: Vec2) {
        self.focus = self.place_at(spot.clamp(Vec2::ZERO, self.shape()));
    }

    /// It leaves no more of the room empty than is so already, or than the minimap needs.
    fn look_at(&mut self, spot: Vec2) {
        let (now, range) = (self.spot_of(self.focus), self.range_of_the_focus());
        self.kept_in_view.clear();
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
