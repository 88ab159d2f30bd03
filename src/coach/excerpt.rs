//! The part of a position round one cell, kept so that a page and a drill need no replay.

use akna_field::{Grid, Layout, Position};
use akna_learning::Diagram;

/// Wide enough for the numbers of a pattern, their cells and a margin.
const SIDE: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    grid: Grid,
    /// Row by row: the number that the game showed, `.` for a hidden safe cell, `*` for a hidden
    /// mine and `!` for a flagged one.
    signs: Vec<u8>,
    /// The cell that it is about.
    focus: Position,
}

impl Excerpt {
    /// `is_settled` tells of a safe cell whether it is open, and of a mine whether it is flagged.
    pub(super) fn of(
        layout: &Layout,
        focus: Position,
        is_settled: impl Fn(Position) -> bool,
    ) -> Self {
        let sign_of = |cell| match (layout.number(cell), is_settled(cell)) {
            (Some(number), true) => b'0' + number,
            (Some(_), false) => b'.',
            (None, true) => b'!',
            (None, false) => b'*',
        };
        Self::cut_out(layout.grid(), [focus; 2], SIDE, &sign_of)
    }

    /// Of the parts with at most this side that have the focus in or by their middle, the one that
    /// shows most numbers.
    pub fn narrowed(&self, side: usize) -> Self {
        let part_round =
            |middle| Self::cut_out(self.grid, [middle, self.focus], side, &|it| self.sign(it));
        let numbers = |part: &Self| part.signs.iter().filter(|sign| sign.is_ascii_digit()).count();
        let others = self.grid.neighbours(self.focus).map(part_round);
        others.fold(part_round(self.focus), |best, it| std::cmp::max_by_key(it, best, numbers))
    }

    fn cut_out(
        whole: Grid,
        [middle, focus]: [Position; 2],
        side: usize,
        sign_of: &dyn Fn(Position) -> u8,
    ) -> Self {
        let (columns, rows) = (side.min(whole.columns()), side.min(whole.rows()));
        let start = |middle: u16, length: usize, side: usize| {
            middle.saturating_sub(length as u16 / 2).min((side - length) as u16)
        };
        let top = start(middle.row, rows, whole.rows());
        let left = start(middle.column, columns, whole.columns());
        let grid = Grid::new(columns, rows).unwrap_or(whole);
        let in_the_whole = |cell: Position| Position::new(top + cell.row, left + cell.column);
        let signs = grid.positions().map(in_the_whole).map(sign_of).collect();
        Self { grid, signs, focus: Position::new(focus.row - top, focus.column - left) }
    }

    fn sign(&self, cell: Position) -> u8 {
        self.signs[self.grid.index(cell)]
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn focus(&self) -> Position {
        self.focus
    }

    /// What the player saw, a row at a time: numbers, `!` for a flag, and `.` for a hidden cell.
    pub fn rows_as_seen(&self) -> Vec<String> {
        let seen = |&sign: &u8| if sign == b'*' { '.' } else { char::from(sign) };
        self.signs.chunks(self.grid.columns()).map(|row| row.iter().map(seen).collect()).collect()
    }

    /// As a board of its own, whose numbers along the edge no longer count the mines beyond.
    pub(super) fn diagram(&self) -> Option<Diagram> {
        let cells = self.grid.positions();
        let mines = cells.clone().filter(|&cell| matches!(self.sign(cell), b'*' | b'!'));
        let mut diagram = Diagram::untouched(Layout::new(self.grid, mines).ok()?);
        diagram.settle(cells.filter(|&cell| !matches!(self.sign(cell), b'*' | b'.')));
        Some(diagram)
    }

    /// `COLUMNS:FOCUS:SIGNS`, where the focus is an index of the signs.
    pub fn write(&self) -> String {
        let signs = String::from_utf8_lossy(&self.signs);
        format!("{}:{}:{signs}", self.grid.columns(), self.grid.index(self.focus))
    }

    pub fn read(written: &str) -> Option<Self> {
        let (columns, rest) = written.split_once(':')?;
        let (focus, signs) = rest.split_once(':')?;
        let (columns, focus) = (columns.parse().ok()?, focus.parse().ok()?);
        let grid = Grid::new(columns, signs.len().checked_div(columns)?).ok()?;
        let is_sound = grid.cells() == signs.len()
            && grid.columns().max(grid.rows()) <= SIDE
            && focus < signs.len()
            && signs.bytes().all(|sign| matches!(sign, b'0'..=b'8' | b'.' | b'*' | b'!'));
        is_sound.then(|| Self { grid, signs: signs.into(), focus: grid.position(focus) })
    }
}
