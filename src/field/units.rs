//! The units of a layout's 3BV: each opening, and each lone number, which touches no 0.

use super::{Grid, Layout, Position, for_each_group};

const NO_UNIT: u32 = u32::MAX;

/// Units are numbered from 0, the openings first.
#[derive(Clone, Debug)]
pub struct Units {
    grid: Grid,
    of_cell: Vec<u32>,
    /// The zeros of each opening, and 1 for a lone number.
    sizes: Vec<u32>,
    openings: usize,
}

impl Units {
    pub fn of(layout: &Layout) -> Self {
        let (grid, counts) = (layout.grid(), layout.counts());
        let is_zero = |cell| !layout.is_mine(cell) && counts[grid.index(cell)] == 0;
        let is_lone = |&cell: &_| {
            !layout.is_mine(cell) && !is_zero(cell) && !grid.neighbours(cell).any(is_zero)
        };

        let mut units =
            Self { grid, of_cell: vec![NO_UNIT; grid.cells()], sizes: Vec::new(), openings: 0 };
        for_each_group(grid, is_zero, |zeros| units.add(zeros));
        units.openings = units.count();
        grid.positions().filter(is_lone).for_each(|lone| units.add(&[lone]));
        units
    }

    fn add(&mut self, cells: &[Position]) {
        for &cell in cells {
            self.of_cell[self.grid.index(cell)] = self.sizes.len() as u32;
        }
        self.sizes.push(cells.len() as u32);
    }

    /// The 3BV: the fewest left clicks that clear the board.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    pub fn openings(&self) -> usize {
        self.openings
    }

    /// The connected groups of lone numbers.
    pub fn islands(&self) -> usize {
        let mut islands = 0;
        let is_lone = |cell| self.at(cell).is_some_and(|unit| !self.is_opening(unit));
        for_each_group(self.grid, is_lone, |_| islands += 1);
        islands
    }

    /// `None` for a mine, and for a number on the rim of an opening.
    #[inline]
    pub fn at(&self, cell: Position) -> Option<usize> {
        Some(self.of_cell[self.grid.index(cell)]).filter(|&it| it != NO_UNIT).map(|it| it as usize)
    }

    #[inline]
    pub fn is_opening(&self, unit: usize) -> bool {
        unit < self.openings
    }

    #[inline]
    pub fn is_zero(&self, cell: Position) -> bool {
        self.at(cell).is_some_and(|unit| self.is_opening(unit))
    }

    /// The units that are solved once the number at `cell` has been chorded, each once.
    pub fn round(&self, cell: Position) -> impl Iterator<Item = usize> {
        let (mut found, mut count) = ([0; 9], 0);
        for unit in self.grid.neighbours(cell).chain([cell]).filter_map(|near| self.at(near)) {
            if !found[..count].contains(&unit) {
                found[count] = unit;
                count += 1;
            }
        }
        found.into_iter().take(count)
    }
}

/// Keeps count of the solved units while cells are revealed and hidden again. An opening is solved
/// once all its zeros are revealed, which a flag among them prevents.
#[derive(Clone, Debug)]
pub struct Solved {
    units: Units,
    hidden_cells: Vec<u32>,
    count: usize,
}

impl Solved {
    pub fn none_of(units: Units) -> Self {
        Self { hidden_cells: units.sizes.clone(), units, count: 0 }
    }

    pub fn units(&self) -> &Units {
        &self.units
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn has(&self, unit: usize) -> bool {
        self.hidden_cells[unit] == 0
    }

    /// `cell` was hidden until now.
    pub fn reveal(&mut self, cell: Position) {
        if let Some(unit) = self.units.at(cell) {
            self.hidden_cells[unit] -= 1;
            self.count += usize::from(self.has(unit));
        }
    }

    /// `cell` was revealed until now.
    pub fn hide(&mut self, cell: Position) {
        if let Some(unit) = self.units.at(cell) {
            self.count -= usize::from(self.has(unit));
            self.hidden_cells[unit] += 1;
        }
    }
}
