//! The size above a board, as contests write it (`3 5` or `4`, and `0 0` below) and JSMinesweeper
//! does (`5x3x2`).

use akna_language::{Text, text};

use super::line::{TextLine, is_separator};

#[derive(Clone, Copy)]
pub struct SizeLine<'a> {
    line: TextLine<'a>,
    /// Rows and columns, in either order.
    sides: [usize; 2],
    pub mines: Option<usize>,
    /// It is one number, the side of a square.
    is_one_number: bool,
}

impl<'a> SizeLine<'a> {
    /// Takes a size line off the top of `lines`, which have no title, and `0 0` off their end.
    pub fn take(lines: &mut &[TextLine<'a>]) -> Result<Option<Self>, Text> {
        let [first, rows @ ..] = *lines else { return Ok(None) };
        let end = rows.split_last().filter(|(last, _)| is_the_end(**last));
        let above_the_end = end.map_or(rows, |(_, rows)| rows);
        if let Some(size) = Self::read(*first) {
            // No row has a 0 beside a mine or a hidden cell.
            let has_ended =
                end.is_some() && above_the_end.last().is_some_and(|row| !row.is_all_digits());
            let fits =
                |rows: &&[TextLine]| size.is_of(rows) || has_ended && size.has_the_sides_of(rows);
            if let Some(rows) = [above_the_end, rows].into_iter().find(fits) {
                *lines = rows;
                return Ok(Some(size));
            }
            if let Some(&row) =
                above_the_end.first().filter(|&&row| size.is_no_row_above(row, has_ended))
            {
                let found = format!("{}x{}", row.width(), above_the_end.len());
                return Err(first.fault(1, text!("size-line-differs", found = found)));
            }
        }
        if end.is_some() && first.width() != 2 {
            *lines = &lines[..lines.len() - 1];
        }
        Ok(None)
    }

    /// Up to three numbers, and nothing else.
    pub fn read(line: TextLine<'a>) -> Option<Self> {
        let is_between = |it| is_separator(it) || matches!(it, 'x' | 'X' | '×' | '/');
        let words = line.content.split(is_between).filter(|word| !word.is_empty()).take(4);
        let numbers = words.map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?;
        let (sides, mines) = match numbers[..] {
            // A row such as `004` is no size.
            [side] if side > 1 && line.width() == side.to_string().len() => ([side, side], None),
            [one, other] => ([one, other], None),
            [one, other, mines] => ([one, other], Some(mines)),
            _ => return None,
        };
        Some(Self { line, sides, mines, is_one_number: numbers.len() == 1 })
    }

    pub fn is_of(&self, rows: &[TextLine]) -> bool {
        self.has_the_sides_of(rows) && self.may_stand_above(rows[0])
    }

    /// Whether it may be the size of a board that starts with this row.
    pub fn may_stand_above(&self, row: TextLine) -> bool {
        let fits = self.sides.contains(&row.width()) && !self.sides.contains(&0);
        fits && !(row.is_spaced() && self.may_be_a_row_above(row))
    }

    pub fn has_sides(&self, columns: usize, rows: usize) -> bool {
        self.sides == [columns, rows] || self.sides == [rows, columns]
    }

    /// Any other line with an `x`, such as `30x16/99`, may be a title.
    pub fn is_of_jsminesweeper(&self) -> bool {
        self.line.marks().filter(|mark| matches!(mark.symbol, 'x' | 'X' | '×')).count() == 2
    }

    fn has_the_sides_of(&self, rows: &[TextLine]) -> bool {
        rows.first().is_some_and(|row| self.has_sides(row.width(), rows.len()))
    }

    fn is_no_row_above(&self, row: TextLine, has_ended: bool) -> bool {
        if self.is_one_number {
            // More digits may as well be a row that is too short.
            return self.line.width() == 1 && row.width() > 1;
        }
        let looks_like_it = row.is_spaced() && row.width() == self.line.width();
        !looks_like_it && (has_ended || !self.may_be_a_row_above(row))
    }

    /// A corner has at most two mines below it, and two cells that are a whole row see the same.
    fn may_be_a_row_above(&self, row: TextLine) -> bool {
        let [first, second] = self.sides;
        let has_true_counts = first <= 2 && self.mines.map_or(first == second, |last| last <= 2);
        has_true_counts && self.line.width() == row.width()
    }
}

pub fn is_the_end(line: TextLine) -> bool {
    SizeLine::read(line).is_some_and(|size| size.sides == [0, 0] && size.mines.is_none())
}
