//! A grid and a number of mines that fits it.

use akna_language::{Text, text};

use super::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    grid: Grid,
    mines: usize,
}

impl Level {
    pub const BEGINNER: Self = Self { grid: Grid::known(9, 9), mines: 10 };
    pub const INTERMEDIATE: Self = Self { grid: Grid::known(16, 16), mines: 40 };
    pub const EXPERT: Self = Self { grid: Grid::known(30, 16), mines: 99 };
    pub const EVIL: Self = Self { grid: Grid::known(30, 20), mines: 130 };

    pub fn new(grid: Grid, mines: usize) -> Result<Self, Text> {
        let most = grid.cells() - 1;
        if mines > most {
            return Err(text!(
                "too-many-mines",
                mines = mines,
                size = grid.to_string(),
                most = most
            ));
        }
        Ok(Self { grid, mines })
    }

    #[inline]
    pub fn grid(self) -> Grid {
        self.grid
    }

    #[inline]
    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn name(self) -> Text {
        match self {
            Self::BEGINNER => text!("level-beginner"),
            Self::INTERMEDIATE => text!("level-intermediate"),
            Self::EXPERT => text!("level-expert"),
            _ => text!("level-custom", size = self.grid.name(), mines = self.mines),
        }
    }

    pub fn safe_cells(self) -> usize {
        self.grid.cells() - self.mines
    }
}
