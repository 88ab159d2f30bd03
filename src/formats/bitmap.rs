//! A layout as one bit a cell: row by row, top bit first, and only the last byte padded.

use akna_field::{Grid, Layout, Level};
use akna_language::{Text, text};

pub fn length(grid: Grid) -> usize {
    grid.cells().div_ceil(8)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; length(layout.grid())];
    for index in layout.mines().map(|mine| layout.grid().index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    bits
}

/// Fails unless `bits` holds exactly a layout of this level.
pub fn read(level: Level, bits: &[u8]) -> Result<Layout, Text> {
    let grid = level.grid();
    if bits.len() != length(grid) {
        return Err(text!("layout-has-other-size", size = grid.to_string()));
    }
    let mines = (0..grid.cells()).filter(|index| bits[index / 8] & (0x80 >> (index % 8)) != 0);
    with_mines(level.mines(), Layout::new(grid, mines.map(|index| grid.position(index)))?)
}

/// Passes `layout` on if it has as many mines as its file states.
pub fn with_mines(stated: usize, layout: Layout) -> Result<Layout, Text> {
    match layout.level().mines() {
        found if found == stated => Ok(layout),
        found => Err(text!("layout-has-other-mines", stated = stated, found = found)),
    }
}
