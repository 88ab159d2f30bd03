//! What changes the view: zooming, panning, and bringing a cell into sight.

use akna_storage::StoredZoom;

use super::*;

/// In points. Zooming out stops here, unless the whole board needs smaller cells.
const SMALLEST_CELL: f32 = 8.0;
/// In points.
const READABLE_CELL: f32 = 24.0;

/// In points. With cells under the first size, `enlarge` zooms to the second.
const SMALL_CELL: f32 = 18.0;
const ENLARGED_CELL: f32 = 28.0;

impl Viewport {
    /// Zooms so that what is under `pixel` stays there.
    pub fn zoom_by(&mut self, factor: f32, pixel: Vec2) {
        let smallest = self.fitting(self.room.usual).min(SMALLEST_CELL * self.room.scale);
        self.zoom_to((self.wanted_cell() * factor).max(smallest), pixel);
    }

    /// A pinch shrinks cells no further than their unzoomed size or the size at which the board
    /// fits, since no finger could hit those sizes exactly.
    pub fn pinch_by(&mut self, factor: f32, pixel: Vec2) {
        let before = self.wanted_cell();
        let smallest = self.fitting(self.room.usual).min(self.unzoomed_cell()).min(before);
        let after = (before * factor).max(smallest);
        if after != before {
            self.zoom_to(after, pixel);
        }
    }

    /// A step that would pass the unzoomed size stops at it.
    fn zoom_to(&mut self, cell: f32, pixel: Vec2) {
        let (unzoomed, before) = (self.unzoomed_cell(), self.wanted_cell());
        let after = cell.min(self.largest_cell());
        let spot = (pixel - self.exact_corner()) / self.cell();
        let stops = (before - unzoomed) * (after - unzoomed) < 0.0 || after == unzoomed;
        self.reset_zoom();
        self.zoom = (!stops).then_some(after / self.room.scale);
        self.kept_in_view.clear();
        self.centre_on(spot - (pixel - self.room.usual.center()) / self.cell());
    }

    /// Goes to the cell, and zooms in if its numbers would be hard to read.
    pub fn enlarge(&mut self, cell: Position, scale_factor: f32) {
        let least = if self.cell_in_points() < SMALL_CELL { ENLARGED_CELL } else { 0.0 };
        self.go_to(&[cell], least * scale_factor);
    }

    /// Centres the view on `cells`, unless they are in view and large enough already. Cells grow
    /// to `least_cell_pixels` physical pixels, but never so large that one of `cells` is hidden.
    pub fn go_to(&mut self, cells: &[Position], least_cell_pixels: f32) {
        let middles = cells.iter().map(|&cell| self.spot_of(corner_of(cell) + 0.5));
        let spots = middles.map(|middle| Rect::from_center_size(middle, Vec2::ONE));
        let Some(spots) = spots.reduce(|all, one| all.union(one)) else { return };
        // A pixel is left on each side, because the board's corner is rounded.
        let room = self.free().inflate(-1.0);
        let up_to_the_minimap = 2.0 * (self.minimap_place().min - 1.0 - room.center());
        let largest = (room.size() / spots.size())
            .min_element()
            .min((up_to_the_minimap / spots.size()).max_element())
            .min(self.largest_cell());
        let size = rounded(self.cell().max(least_cell_pixels.ceil()).min(largest));
        let is_good_already = size <= self.cell() && cells.iter().all(|&cell| self.shows(cell));
        if is_good_already || size <= 0.0 {
            return;
        }
        self.own_view.get_or_insert((self.zoom, self.focus));
        // Without `next_up`, the way through points could round the size down by a whole pixel.
        self.zoom = Some((size / self.room.scale).next_up());
        self.kept_in_view = cells.to_vec();
        // The focus may have to lie off the board, to lift the last row clear of a card.
        let past_the_cells = (self.room.usual.center() - room.center()) / self.cell();
        self.focus = self.place_at(spots.center() + past_the_cells);
    }

    /// Restores the view from before the first [`Self::go_to`], unless the player has zoomed since.
    pub fn come_back(&mut self) {
        if let Some(own_view) = self.own_view.take() {
            (self.zoom, self.focus) = own_view;
            self.kept_in_view.clear();
        }
    }

    /// Whether all of a cell is in view and clear of the minimap.
    fn shows(&self, position: Position) -> bool {
        let rect = self.rect_of(position);
        self.free().union(rect) == self.free()
            && self.minimap().is_none_or(|minimap| minimap.intersect(rect).is_empty())
    }

    /// Converts a step down and right on the screen into rows and columns.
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

    /// Small cells stay magnified until this is switched off, or the player zooms.
    pub fn magnify(&mut self, magnifies: bool) {
        self.magnifies = magnifies;
    }

    pub fn pan_to(&mut self, position: Position) {
        self.pan_to_each(&[position]);
    }

    /// If not all the cells fit in the view, the later ones in the list are shown.
    pub fn pan_to_each(&mut self, positions: &[Position]) {
        self.kept_in_view = positions.to_vec();
        if self.overflows() {
            positions.iter().for_each(|&position| self.show_with_its_neighbours(position));
        }
    }

    /// Pans just far enough that the cells are in view and clear of the minimap.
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

    pub fn reset_zoom(&mut self) {
        (self.zoom, self.own_view, self.magnifies) = (None, None, false);
    }

    pub(in crate::board) fn fix_cells(&mut self, points: Option<f32>) {
        if self.fixed != points {
            (self.fixed, self.zoom, self.own_view) = (points, None, None);
        }
    }

    /// A new game of the same size keeps the view, so a speed player sets it up once.
    pub(in crate::board) fn show(&mut self, grid: Grid, stored: Option<StoredZoom>) {
        self.kept_in_view.clear();
        if std::mem::replace(&mut self.cells, cells_of(grid)) != self.cells {
            self.own_view = None;
            let stored = stored.filter(|zoom| zoom.board == self.cells.as_u16vec2().to_array());
            self.zoom = stored.map(|zoom| zoom.cell.clamp(0.1, LARGEST_CELL));
            let focus = stored.map_or(self.cells / 2.0, |zoom| zoom.focus.into());
            self.focus = focus.clamp(Vec2::ZERO, self.cells);
        }
    }

    pub(in crate::board) fn zoom_to_store(&self) -> Option<StoredZoom> {
        let board = self.cells.as_u16vec2().to_array();
        let (zoom, focus) = self.own_view.unwrap_or((self.zoom, self.focus));
        zoom.map(|cell| StoredZoom { board, cell, focus: focus.into() })
    }

    fn centre_on(&mut self, spot: Vec2) {
        let now = self.spot_of(self.focus);
        self.focus = self.place_at(spot.clamp(now.min(Vec2::ZERO), now.max(self.shape())));
    }

    /// Panning stops at the board's edge, or far enough past it to clear the minimap. A view that
    /// is past the edge already may stay there.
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
        let minimap = if self.is_an_inset { 0.0 } else { MINIMAP_SIDE + MINIMAP_MARGIN };
        let under_the_minimap = minimap * self.room.scale / self.cell();
        let min = half.min(self.shape() / 2.0);
        Rect { min, max: (self.shape() - half + under_the_minimap).max(min) }
    }
}
