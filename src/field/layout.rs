//! Where the mines are.

use akna_language::Text;

use super::{Grid, Level, Position};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    level: Level,
    is_mine: Vec<bool>,
}

impl Layout {
    /// A mine that is named twice is one mine. Fails if one is off the grid or no cell is safe.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Position>) -> Result<Self, Text> {
        let mut is_mine = vec![false; grid.cells()];
        for mine in mines {
            is_mine[grid.index(grid.check(mine)?)] = true;
        }
        let level = Level::new(grid, is_mine.iter().filter(|&&mine| mine).count())?;
        Ok(Self { level, is_mine })
    }

    /// `is_mine` runs row by row and holds exactly the level's mines.
    pub(super) fn dealt(level: Level, is_mine: Vec<bool>) -> Self {
        Self { level, is_mine }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.level.grid()
    }

    #[inline]
    pub fn is_mine(&self, position: Position) -> bool {
        self.is_mine[self.grid().index(position)]
    }

    /// What a cell shows once it is opened. `None` for a mine.
    pub fn number(&self, position: Position) -> Option<u8> {
        let mines = self.grid().neighbours(position).filter(|&near| self.is_mine(near));
        (!self.is_mine(position)).then(|| mines.count() as u8)
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Position> {
        let indices = self.is_mine.iter().enumerate().filter(|(_, mine)| **mine);
        indices.map(|(index, _)| self.grid().position(index))
    }

    /// The mines among each cell's neighbours, row by row.
    pub fn counts(&self) -> Vec<u8> {
        let grid = self.grid();
        let mut counts = vec![0; grid.cells()];
        for mine in self.mines() {
            grid.neighbours(mine).for_each(|neighbour| counts[grid.index(neighbour)] += 1);
        }
        counts
    }
}
