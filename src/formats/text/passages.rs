//! Cuts a text into passages of one board each.

use akna_field::{Grid, Position};
use akna_language::{Text, text};

use super::alphabet::Alphabet;
use super::labels::{RowLabel, columns_numbered};
use super::line::{TextLine, lines};
use super::size_line::SizeLine;
use super::title::{is_clean, is_row};

/// A board's lines, from the end of the board before it.
pub struct Passage {
    pub first_line: usize,
    pub content: String,
}

/// There is at least one, even in a text that holds no board.
pub fn split(content: &str, alphabet: Alphabet) -> Result<Vec<Passage>, Text> {
    refuse_layouts_of_one_row(content)?;
    let boards = find_boards(content, alphabet);
    for [above, below] in boards.array_windows() {
        if !below.is_set_off && above.width == below.width && above.rows != below.rows {
            let cause = text!("gap-is-ambiguous", above = above.rows, below = below.rows);
            return Err(text!("at-line", line = above.last_line + 1, cause = cause));
        }
    }

    let (mut lines, mut first_line) = (content.split_inclusive('\n'), 1);
    let mut passages = Vec::new();
    for board in &boards[..boards.len().saturating_sub(1)] {
        let content = lines.by_ref().take(board.last_line + 1 - first_line).collect();
        passages.push(Passage { first_line, content });
        first_line = board.last_line + 1;
    }
    passages.push(Passage { first_line, content: lines.collect() });
    Ok(passages)
}

/// Rows that belong together.
#[derive(Clone, Copy, Default)]
struct Block {
    last_line: usize,
    rows: usize,
    /// That of the first row.
    width: usize,
    /// Digits alone are no board. They may be part of one, or a head of column numbers.
    has_more_than_digits: bool,
    /// More than empty lines stand between it and the rows above.
    is_set_off: bool,
}

/// What stands above a row, since the row before it.
#[derive(Clone, Copy, Default)]
struct Heading<'a> {
    has_gap: bool,
    has_rule: bool,
    has_title: bool,
    has_column_numbers: bool,
    size: Option<SizeLine<'a>>,
}

/// The block that rows are being added to.
#[derive(Default)]
struct OpenBlock<'a> {
    block: Block,
    heading: Heading<'a>,
    /// `None` unless its rows are numbered so far.
    next_row_number: Option<usize>,
}

fn find_boards(content: &str, alphabet: Alphabet) -> Vec<Block> {
    let spacing = line_spacing(content, alphabet);
    let (mut boards, mut open, mut heading) =
        (Vec::new(), OpenBlock::default(), Heading::default());
    let (mut lines, mut line_above) = (lines(content, 1).peekable(), 0);
    while let Some(line) = lines.next() {
        heading.has_gap |= line.number - line_above > spacing;
        line_above = line.number;
        let width = Some(open.block.width).filter(|&width| width > 0);
        let size = SizeLine::read(line).filter(|size| {
            let may_be_a_row = !heading.has_gap && open.expects(line);
            !may_be_a_row && lines.peek().is_some_and(|&row| size.may_stand_above(row))
        });

        if size.is_some() {
            (heading.size, heading.has_title) = (size, true);
        } else if line.is_rule() {
            heading.has_rule = true;
        } else if is_a_head(line, lines.peek().copied()) {
            heading.has_column_numbers = true;
        } else if line.is_fence() || !is_row(line, width, alphabet) {
            heading.has_title = true;
        } else {
            let heading = std::mem::take(&mut heading);
            let is_set_off = open.is_ended_by(heading);
            let is_after_a_gap = heading.has_gap && !open.goes_on_in(line);
            if is_set_off || is_after_a_gap || open.block.rows == 0 {
                add(&mut boards, open.block);
                let block = Block { width: line.width(), is_set_off, ..Block::default() };
                open = OpenBlock { block, heading, next_row_number: None };
            }
            open.add(line);
        }
    }
    add(&mut boards, open.block);
    boards
}

impl OpenBlock<'_> {
    fn add(&mut self, row: TextLine) {
        let is_counted = self.block.rows == 0 || self.next_row_number == row_number(row);
        self.next_row_number =
            row_number(row).filter(|_| is_counted).and_then(|it| it.checked_add(1));
        self.block.last_line = row.number;
        self.block.rows += 1;
        self.block.has_more_than_digits |= !row.is_all_digits();
    }

    /// A line of words or dashes below a single row is more likely a slip, which must be reported.
    fn is_ended_by(&self, next: Heading) -> bool {
        let is_tall = self.block.rows > 1;
        next.has_title && (is_tall || self.heading.has_title)
            || next.has_rule && is_tall
            || next.has_column_numbers && self.heading.has_column_numbers
    }

    fn has_its_stated_size(&self) -> Option<bool> {
        self.heading.size.map(|size| size.has_sides(self.block.width, self.block.rows))
    }

    fn has_the_next_row_number(&self, row: TextLine) -> bool {
        let next = self.next_row_number.filter(|_| self.block.rows > 1);
        next.is_some() && next == row_number(row)
    }

    /// Whether a line of numbers right below the block is its next row, and no size.
    fn expects(&self, line: TextLine) -> bool {
        let is_as_wide = line.width() == self.block.width;
        is_as_wide && self.has_its_stated_size() != Some(true) || self.has_the_next_row_number(line)
    }

    /// Whether the block's size or its row numbers say that a gap does not end it.
    fn goes_on_in(&self, row: TextLine) -> bool {
        self.has_its_stated_size() == Some(false) || self.has_the_next_row_number(row)
    }
}

/// Whether the line numbers the columns. With up to two, only the numbered row `below` shows that.
fn is_a_head(line: TextLine, below: Option<TextLine>) -> bool {
    let cells_below = || below.and_then(|row| Some(RowLabel::before(row)?.rest_of(row).width()));
    columns_numbered(line).is_some_and(|columns| columns > 2 || cells_below() == Some(columns))
}

fn row_number(row: TextLine) -> Option<usize> {
    RowLabel::before(row).map(|label| label.number)
}

/// A single row beside an empty line belongs to the board next to it.
fn add(boards: &mut Vec<Block>, block: Block) {
    let Some(above) = boards.last_mut() else {
        return boards.extend((block.rows > 0).then_some(block));
    };
    let is_a_stray_gap = !block.is_set_off && (above.rows == 1 || block.rows == 1);
    if above.has_more_than_digits && block.has_more_than_digits && !is_a_stray_gap {
        return boards.push(block);
    }
    if !above.has_more_than_digits {
        above.width = block.width;
    }
    above.last_line = block.last_line;
    above.rows += block.rows;
    above.has_more_than_digits |= block.has_more_than_digits;
}

/// The step from the line of one row to that of the next: 2 in a double-spaced text.
fn line_spacing(content: &str, alphabet: Alphabet) -> usize {
    let (mut spacing, mut above) = (None::<usize>, None);
    for line in lines(content, 1) {
        let symbols = line.symbols();
        let row = is_clean(&symbols, alphabet).then_some((line.number, symbols.len()));
        if let Some(((number, width), _)) = above.zip(row)
            && width == symbols.len()
        {
            let step = line.number - number;
            spacing = Some(spacing.map_or(step, |least| least.min(step)));
        }
        if spacing == Some(1) {
            break;
        }
        above = row;
    }
    spacing.unwrap_or(1)
}

/// `akna generate` prints layouts of one row just as a double-spaced board is written. It may be
/// the source if all rows have equally many mines, and an opening in the middle.
fn refuse_layouts_of_one_row(content: &str) -> Result<(), Text> {
    let rows = || content.trim_end().split("\n\n");
    let first = rows().next().unwrap_or_default();
    let Ok(grid) = Grid::new(first.len(), 1) else { return Ok(()) };
    let mines = first.matches('*').count();
    let may_be_dealt = |row: &str| {
        let is_allowed = |(cell, column)| {
            cell == '.' || cell == '*' && !grid.centre().is_near(Position::new(0, column))
        };
        let is_alike = row.len() == first.len() && row.matches('*').count() == mines;
        is_alike && row.chars().zip(0..).all(is_allowed)
    };
    if mines > 0 && rows().all(may_be_dealt) && rows().count() > 1 {
        return Err(text!("rows-may-be-boards", rows = rows().count()));
    }
    Ok(())
}
