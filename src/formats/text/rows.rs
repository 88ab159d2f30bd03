//! Finds a board's rows in a text, and the cells in each row.

use std::iter;

use akna_field::Grid;
use akna_language::typed::narrow;
use akna_language::{Text, text};

use super::size_line::SizeLine;
use super::{Alphabet, printed, title};

/// A line that holds more than separators.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    number: usize,
    pub content: &'a str,
}

/// A character that stands for a cell, or tries to.
#[derive(Clone, Copy)]
pub struct Mark {
    pub symbol: char,
    /// Counted in characters from 1, as an editor does.
    column: usize,
    /// The commas, semicolons and tabs since the mark before.
    separators: usize,
}

impl Line<'_> {
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        let (mut separators, mut in_indent) = (0, true);
        self.content.chars().map(narrow).zip(1..).flat_map(move |(symbol, column)| {
            let (symbol, times) = match symbol {
                '\t' if in_indent => (symbol, 0),
                ' ' | '"' => (symbol, 0),
                ',' | ';' | '\t' => {
                    separators += 1;
                    (symbol, 0)
                }
                // Word processors make one character of three dots.
                '…' => ('.', 3),
                _ => (symbol, 1),
            };
            in_indent &= times == 0;
            let separators = if times > 0 { std::mem::take(&mut separators) } else { 0 };
            let mark = Mark { symbol, column, separators };
            iter::once(mark).chain(iter::repeat(Mark { separators: 0, ..mark })).take(times)
        })
    }

    /// Its cells, or one more than a row may have.
    pub fn width(self) -> usize {
        self.marks().take(Grid::LONGEST_SIDE + 1).count()
    }

    /// Whether something stands between its first two cells.
    pub fn is_spaced(self) -> bool {
        let mut columns = self.marks().map(|mark| mark.column);
        columns.next().zip(columns.next()).is_some_and(|(first, second)| second > first + 1)
    }

    pub fn fault(self, column: usize, cause: Text) -> Text {
        text!("at-line-and-column", line = self.number, column = column, cause = cause)
    }

    fn cells(self, alphabet: Alphabet) -> Result<Vec<Mark>, Text> {
        let cells: Vec<Mark> = self.marks().take(Grid::LONGEST_SIDE + 1).collect();
        if let Some(unknown) = cells.iter().find(|cell| !alphabet.has(cell.symbol)) {
            return Err(self.fault(unknown.column, alphabet.refuse(unknown.symbol)));
        }
        if let Some(extra) = cells.get(Grid::LONGEST_SIDE) {
            return Err(self.fault(extra.column, text!("row-too-long", most = Grid::LONGEST_SIDE)));
        }
        Ok(cells)
    }

    fn check_width(self, cells: &[Mark], width: usize) -> Result<(), Text> {
        if cells.len() == width {
            return Ok(());
        }
        let past_the_end = cells.last().map_or(1, |last| last.column + 1);
        let column = cells.get(width).map_or(past_the_end, |extra| extra.column);
        Err(self.fault(column, text!("ragged-row", cells = cells.len(), width = width)))
    }

    /// In a spreadsheet's rows, an empty field or one like `1.0` would shift the cells after it.
    /// Only a column that is empty in the `first` row too is harmless.
    fn check_fields(self, cells: &[Mark], first: &[Mark]) -> Result<(), Text> {
        if cells.iter().skip(1).all(|cell| cell.separators == 0) {
            return Ok(());
        }
        let empty_fields = |mark: &Mark, index: usize| mark.separators.saturating_sub(index.min(1));
        for (index, (cell, above)) in cells.iter().zip(first).enumerate() {
            let is_crowded =
                index > 0 && cell.separators == 0 && cell.column <= cells[index - 1].column + 1;
            if is_crowded || empty_fields(cell, index) != empty_fields(above, index) {
                return Err(self.fault(cell.column, text!("one-cell-a-field")));
            }
        }
        Ok(())
    }
}

pub struct Table {
    pub grid: Grid,
    /// Row by row.
    pub symbols: Vec<char>,
    /// As a size line states them.
    pub mines: Option<usize>,
}

/// Enough for the longest title and one row too many.
const MOST_LINES: usize = 3 * Grid::LONGEST_SIDE;

pub fn read(content: &str, alphabet: Alphabet) -> Result<Table, Text> {
    let bare = printed::bare(content);
    let lines = bare.as_deref().unwrap_or(content).lines().zip(1..);
    let lines = lines.map(|(content, number)| Line { number, content });
    // A board that is copied from a chat may still stand between its code fences.
    let is_fence = |line: &Line| line.content.trim_start().starts_with("```");
    let lines = lines.filter(|line| line.marks().next().is_some() && !is_fence(line));
    let lines = Vec::from_iter(lines.take(MOST_LINES));

    let mut rows = title::without(&lines, alphabet);
    let mines = SizeLine::take(&mut rows)?.and_then(|size| size.mines);
    refuse_blank_zeros(rows)?;
    let first = rows.first().ok_or_else(|| text!("no-board"))?.cells(alphabet)?;
    let mut symbols = Vec::new();
    for (above, row) in rows.iter().enumerate() {
        let cells = row.cells(alphabet)?;
        row.check_width(&cells, first.len())?;
        row.check_fields(&cells, &first)?;
        if above == Grid::LONGEST_SIDE {
            return Err(row.fault(1, text!("too-many-rows", most = Grid::LONGEST_SIDE)));
        }
        symbols.extend(cells.iter().map(|cell| cell.symbol));
    }
    if is_only_a_number(&symbols, rows.len(), alphabet) {
        return Err(text!("only-numbers"));
    }
    Ok(Table { grid: Grid::new(first.len(), rows.len())?, symbols, mines })
}

/// Such as a PIN or a date: it has counts, and no cell that could be the mine which they count.
fn is_only_a_number(symbols: &[char], rows: usize, alphabet: Alphabet) -> bool {
    let may_be_a_mine = |symbol: &char| match alphabet {
        Alphabet::Layout => *symbol == '*',
        Alphabet::Position => !symbol.is_ascii_digit(),
    };
    let counts = symbols.iter().any(|it| matches!(it, '1'..='9'));
    !symbols.iter().any(may_be_a_mine) && (counts || rows == 1 && !symbols.contains(&'.'))
}

/// A board that leaves its zeros blank has lost its edges to every editor that trims lines, so its
/// size cannot be known. Its gaps are told from mere spacing by the digits on both sides of each.
fn refuse_blank_zeros(rows: &[Line]) -> Result<(), Text> {
    let marks = |row: &Line| Vec::from_iter(row.marks().take(Grid::LONGEST_SIDE));
    let marks = Vec::from_iter(rows.iter().take(Grid::LONGEST_SIDE).map(marks));
    if marks.iter().flatten().any(|mark| mark.symbol == '0' || mark.separators > 0) {
        return Ok(());
    }
    let pairs =
        || rows.iter().zip(&marks).flat_map(|(row, it)| it.windows(2).map(move |it| (row, it)));
    let distance = |pair: &[Mark]| (pair[1].column - pair[0].column).max(1);
    let spacing = pairs().map(|(_, pair)| distance(pair)).min().unwrap_or(1);
    let gaps = Vec::from_iter(pairs().filter(|(_, pair)| distance(pair) >= 2 * spacing));
    let is_between_digits = |pair: &[Mark]| pair.iter().all(|mark| mark.symbol.is_ascii_digit());
    match gaps.first() {
        Some((row, pair)) if gaps.iter().all(|(_, pair)| is_between_digits(pair)) => {
            Err(row.fault(pair[0].column + spacing, text!("blank-is-no-cell")))
        }
        _ => Ok(()),
    }
}
