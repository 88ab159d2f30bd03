//! Recognises the numbers of rows and columns. Cells are never taken for them, because true counts
//! never rise towards the board's edge: a cell at the edge sees no mine that its inner neighbour
//! does not.

use std::ops::Range;

use super::line::{TextLine, is_separator};

/// Digits with nothing between them are more often cells than the numbers of columns.
const SHORTEST_RULER: usize = 3;

/// The number beside a row.
pub struct RowLabel {
    pub number: usize,
    /// The rest of the line, in bytes.
    pub cells: Range<usize>,
}

impl RowLabel {
    /// `3`, `03`, `3.`, `3:`, `3)`, `[3]` or `3 |`, with something after it.
    pub fn before(line: TextLine) -> Option<Self> {
        let from_digits = line.content.trim_start_matches(|it| is_separator(it) || it == '[');
        let after = from_digits.trim_start_matches(|it: char| it.is_ascii_digit());
        let number = from_digits[..from_digits.len() - after.len()].parse().ok()?;
        let cells = (after.strip_prefix(". "))
            .or_else(|| after.trim_start().strip_prefix([':', ')', ']', '|', '│']))
            .or_else(|| after.starts_with(is_separator).then_some(after))?;
        Self::beside(line, number, line.content.len() - cells.len()..line.content.len())
    }

    /// `3` or `| 3`, with something before it.
    pub fn after(line: TextLine) -> Option<Self> {
        let to_digits = line.content.trim_end_matches(is_separator);
        let before = to_digits.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = to_digits[before.len()..].parse().ok()?;
        let cells = (before.trim_end().strip_suffix(['|', '│']))
            .or_else(|| before.ends_with(is_separator).then_some(before))?;
        Self::beside(line, number, 0..cells.len())
    }

    fn beside(line: TextLine, number: usize, cells: Range<usize>) -> Option<Self> {
        let label = Self { number, cells };
        (!label.rest_of(line).is_blank()).then_some(label)
    }

    pub fn rest_of<'a>(&self, line: TextLine<'a>) -> TextLine<'a> {
        TextLine { content: &line.content[self.cells.clone()], ..line }
    }
}

/// How many columns the line numbers, if it is `1 2 3`, `0,1,2`, `1234` or the like.
pub fn columns_numbered(line: TextLine) -> Option<usize> {
    let fields = line.content.split(|it| is_separator(it) || matches!(it, '|' | '│'));
    let mut fields = fields.filter(|field| !field.is_empty()).peekable();
    let first = *fields.peek()?;
    if fields.clone().nth(1).is_some() || first.len() == 1 {
        return count_up(&mut fields.map(|field| field.parse().ok()));
    }
    let mut digits = first.chars().map(|digit| Some(digit.to_digit(10)? as usize));
    count_up(&mut digits).filter(|&columns| columns >= SHORTEST_RULER)
}

/// How many numbers there are, if they count from 0 or 1. A narrow head has only their last digits.
fn count_up(numbers: &mut dyn Iterator<Item = Option<usize>>) -> Option<usize> {
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    let mut count = 1;
    for number in numbers {
        number.filter(|&number| number == first + count || number == (first + count) % 10)?;
        count += 1;
    }
    Some(count)
}
