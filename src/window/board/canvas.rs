//! The drawn state: which tile each cell shows, one byte a cell. No rule ever reads it.

use akna_assets::Tile;
use akna_field::{Grid, Position};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Canvas {
    size: UVec2,
    tiles: Vec<u8>,
    /// The cells that changed since the graphics card last got them.
    dirty: Option<URect>,
}

impl Canvas {
    pub(super) fn clear(&mut self, grid: Grid) {
        self.size = UVec2::new(grid.columns() as u32, grid.rows() as u32);
        self.tiles = vec![Tile::Hidden.index() as u8; grid.cells()];
        self.dirty = Some(URect::from_corners(UVec2::ZERO, self.size));
    }

    /// A position off the canvas is left over from the last game, and ignored.
    pub(super) fn set(&mut self, position: Position, tile: Tile) {
        let at = UVec2::new(position.column.into(), position.row.into());
        if at.cmplt(self.size).all() {
            self.tiles[(at.y * self.size.x + at.x) as usize] = tile.index() as u8;
            let cell = URect { min: at, max: at + 1 };
            self.dirty = Some(self.dirty.map_or(cell, |dirty| dirty.union(cell)));
        }
    }

    pub fn shows(&self, position: Position, tile: Tile) -> bool {
        let index = usize::from(position.row) * self.size.x as usize + usize::from(position.column);
        self.tiles.get(index) == Some(&(tile.index() as u8))
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The changed rectangle, and the tiles from its first cell on.
    pub(super) fn take_changes(&mut self) -> Option<(URect, &[u8])> {
        let dirty = self.dirty.take()?;
        Some((dirty, &self.tiles[(dirty.min.y * self.size.x + dirty.min.x) as usize..]))
    }
}
