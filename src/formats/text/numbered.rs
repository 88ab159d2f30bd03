//! A board with numbered rows, with all but its cells rubbed out. Each cell keeps its line and
//! column, so that a fault is still found where it is.

use akna_field::{Layout, Position};
use akna_language::{Text, text};

use super::alphabet::Alphabet;
use super::labels::{RowLabel, columns_numbered};
use super::line::TextLine;
use super::size_line::is_the_end;
use super::title::{fewest_labels, is_row};

/// Reads the number on one side of a row.
pub type Side = fn(TextLine) -> Option<RowLabel>;

/// The new content of each line. `None` if the rows have no numbers on that side.
pub fn rub_out(lines: &[TextLine], side: Side, alphabet: Alphabet) -> Option<Vec<String>> {
    let cells =
        |line: TextLine| side(line).map_or(line.width(), |label| label.rest_of(line).width());
    let is_head_of = |head: TextLine, row: TextLine| columns_numbered(head) == Some(cells(row));
    let is_of_the_board = |&line: &TextLine| {
        let is_foot = is_the_end(line) || columns_numbered(line).is_some_and(|it| it > 2);
        !is_foot && is_row(line, None, alphabet)
    };
    let last = lines.iter().rposition(is_of_the_board)?;
    let length = run_of_numbers(&lines[..=last], side);
    if length == 0 {
        return None;
    }
    let mut first = last + 1 - length;
    // The head `0 1 2` starts with the number before that of row 1.
    if length > 1 && is_head_of(lines[first], lines[first + 1]) {
        first += 1;
    }

    let (top, length) = (lines[first], last + 1 - first);
    let above = lines[..first].iter().copied().rfind(|line| !line.is_rule());
    let has_a_head = above.is_some_and(|head| is_head_of(head, top));
    let has_more_rows = above.is_some_and(|row| {
        let is_as_wide = row.width() == top.width() || cells(row) == cells(top);
        is_as_wide && is_row(row, Some(top.width()), alphabet)
    });
    if !has_a_head && (has_more_rows || length < fewest_labels(alphabet)) {
        return None;
    }

    let mut bare = Vec::from_iter(lines.iter().map(|line| line.content.to_owned()));
    let is_margin = |place: &usize| {
        let line = lines[*place];
        line.is_all_digits() || line.is_rule() || columns_numbered(line).is_some()
    };
    let below = (last + 1..lines.len()).take_while(is_margin);
    (0..first).rev().take_while(is_margin).chain(below).for_each(|place| bare[place].clear());
    for place in first..=last {
        let Some(RowLabel { cells, .. }) = side(lines[place]) else { continue };
        let content = lines[place].content;
        let indent = " ".repeat(content[..cells.start].chars().count());
        // The start that a board marks is a hidden cell.
        bare[place] = indent + &content[cells].replace('+', ".");
    }
    Some(bare)
}

/// How many of the last lines have numbers that count up or down.
fn run_of_numbers(lines: &[TextLine], side: Side) -> usize {
    let numbers = lines.iter().rev().map_while(|&line| Some(side(line)?.number));
    let numbers = Vec::from_iter(numbers);
    let length = |follows: fn(usize, usize) -> bool| {
        let steps = numbers.windows(2).take_while(|pair| follows(pair[1], pair[0])).count();
        numbers.len().min(steps + 1)
    };
    let rising = length(|above, below| above.checked_add(1) == Some(below));
    let falling = length(|above, below| below.checked_add(1) == Some(above));
    rising.max(falling)
}

/// Numbers that touch the cells or have a slip stay in a layout, as its first column. They show by
/// mostly counting up, and by being wrong as counts. The solver refuses those of a position.
pub fn refuse_leftover_numbers(layout: &Layout, symbols: &[char]) -> Result<(), Text> {
    let grid = layout.grid();
    let digits = symbols.iter().step_by(grid.columns()).map(|symbol| symbol.to_digit(10));
    let Some(digits) = digits.collect::<Option<Vec<u32>>>() else { return Ok(()) };
    let rises = digits.array_windows().filter(|[above, below]| above + 1 == *below).count();
    let is_wrong = |(&digit, row)| layout.number(Position::new(row, 0)) != Some(digit as u8);
    let counts_up = rises >= 2 && 2 * rises >= grid.rows();
    let skips_numbers =
        rises >= 1 && grid.rows() > 2 && digits.is_sorted_by(|above, below| above < below);
    if (counts_up || skips_numbers) && digits.iter().zip(0..).any(is_wrong) {
        return Err(text!("row-numbers-or-cells"));
    }
    Ok(())
}
