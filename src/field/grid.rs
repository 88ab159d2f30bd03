//! Rows, columns and the positions on them.

use std::fmt;

use akna_language::{Text, text};

/// The steps down and to the right from a cell to its neighbours, row by row.
pub const NEIGHBOUR_STEPS: [(i16, i16); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The steps fill a square, so its corner tells what is near, with no search of the table.
const REACH: u16 = NEIGHBOUR_STEPS[0].0.unsigned_abs();

/// A cell's place, counted from 0. People see it counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub row: u16,
    pub column: u16,
}

impl Position {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// Row and column as people count them.
    pub fn counted_from_one(self) -> [u32; 2] {
        [u32::from(self.row) + 1, u32::from(self.column) + 1]
    }

    /// Whether `other` is this cell or one of its neighbours.
    pub fn is_near(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= REACH && self.column.abs_diff(other.column) <= REACH
    }
}

/// The size of a board, within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    columns: u16,
    rows: u16,
}

impl Grid {
    pub const LONGEST_SIDE: usize = 1000;

    pub fn new(columns: usize, rows: usize) -> Result<Self, Text> {
        for side in [columns, rows] {
            if !(1..=Self::LONGEST_SIDE).contains(&side) {
                return Err(text!("side-out-of-range", side = side, most = Self::LONGEST_SIDE));
            }
        }
        if columns * rows < 2 {
            return Err(text!("too-few-cells"));
        }
        Ok(Self::known(columns as u16, rows as u16))
    }

    pub(super) const fn known(columns: u16, rows: u16) -> Self {
        Self { columns, rows }
    }

    #[inline]
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    #[inline]
    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// The middle cell; on an even side, the one just past the middle.
    pub fn centre(self) -> Position {
        Position::new(self.rows / 2, self.columns / 2)
    }

    #[inline]
    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// The cell that a person means by a row and a column, counted from 1.
    pub fn locate(self, row: i64, column: i64) -> Result<Position, Text> {
        if (1..=self.rows.into()).contains(&row) && (1..=self.columns.into()).contains(&column) {
            return Ok(Position::new(row as u16 - 1, column as u16 - 1));
        }
        Err(text!(
            "off-the-board",
            row = row,
            column = column,
            rows = self.rows,
            columns = self.columns
        ))
    }

    /// Refuses a position off the board, in the words of [`Self::locate`].
    pub fn check(self, position: Position) -> Result<Position, Text> {
        let [row, column] = position.counted_from_one();
        self.locate(row.into(), column.into())
    }

    /// Where a cell stands in a list that runs row by row.
    #[inline]
    pub fn index(self, position: Position) -> usize {
        usize::from(position.row) * self.columns() + usize::from(position.column)
    }

    #[inline]
    pub fn position(self, index: usize) -> Position {
        let (index, columns) = (index as u32, u32::from(self.columns));
        Position::new((index / columns) as u16, (index % columns) as u16)
    }

    /// Every cell, row by row.
    pub fn positions(
        self,
    ) -> impl ExactSizeIterator<Item = Position> + Clone + Send + Sync + 'static {
        (0..self.cells()).map(move |index| self.position(index))
    }

    /// The up to eight cells round `position`, row by row.
    #[inline]
    pub fn neighbours(self, position: Position) -> impl Iterator<Item = Position> + Clone {
        // A step off the top or the left wraps round to a position that no grid contains.
        NEIGHBOUR_STEPS
            .iter()
            .map(move |&(down, right)| {
                Position::new(
                    position.row.wrapping_add_signed(down),
                    position.column.wrapping_add_signed(right),
                )
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }

    /// As a player reads it: `30 × 16`.
    pub fn name(self) -> String {
        format!("{} × {}", self.columns, self.rows)
    }
}

/// `COLUMNSxROWS`, as `--size` takes it.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
