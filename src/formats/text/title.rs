//! Tells a title or a footer from a row with a slip in it, which must be reported and not dropped.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::labels::{RowLabel, columns_numbered};
use super::line::TextLine;
use super::size_line::SizeLine;

/// The search for the board ends here, so that a long file of prose is refused at once.
const LONGEST_TITLE: usize = 1000;

/// The rows, with the size line above them if there is one.
pub fn without<'a, 'b>(lines: &'b [TextLine<'a>], alphabet: Alphabet) -> &'b [TextLine<'a>] {
    let lines = &lines[..lines.len() - footer_length(lines, alphabet)];
    let is_size = |place: usize| {
        let size = SizeLine::read(lines[place]);
        size.is_some_and(|size| size.is_of_jsminesweeper() || size.is_of(&lines[place + 1..]))
    };
    let title = length(lines.iter().copied(), alphabet);
    // A size such as `5x3x2` passes for a title too.
    &lines[if title > 0 && is_size(title - 1) { title - 1 } else { title }..]
}

/// Whether the line is a row, perhaps with a number or a slip, of a board that is `width` wide.
pub fn is_row(line: TextLine, width: Option<usize>, alphabet: Alphabet) -> bool {
    let is_cells = |line: TextLine, width| {
        is_clean(&line.symbols(), alphabet) || resembles_a_row(line, width, alphabet)
    };
    let is_marked_start = |cells: TextLine| cells.content.trim() == "+";
    let cells = RowLabel::before(line).map(|label| label.rest_of(line));
    is_cells(line, width) || cells.is_some_and(|it| is_cells(it, None) || is_marked_start(it))
}

pub fn is_clean(row: &[char], alphabet: Alphabet) -> bool {
    row.iter().all(|&symbol| alphabet.has(symbol))
}

/// How many row or column numbers it takes to tell them from cells. Two numbers in a position stay
/// cells: the solver refuses them if they are not, while a wrong count in a layout goes unnoticed.
pub fn fewest_labels(alphabet: Alphabet) -> usize {
    match alphabet {
        Alphabet::Layout => 2,
        Alphabet::Position => 3,
    }
}

/// The lines below a board, such as the counters of `akna play` or the column numbers.
fn footer_length(lines: &[TextLine], alphabet: Alphabet) -> usize {
    let is_foot = |line: TextLine| {
        let repeats_the_head = lines
            .iter()
            .any(|head| head.number < line.number && head.content.trim() == line.content.trim());
        // A last row such as `123` is more likely cells.
        line.is_spaced() || repeats_the_head
    };
    let is_last_row = |&line: &TextLine| is_clean(&line.symbols(), alphabet);
    let Some(last_row) = lines.iter().rposition(is_last_row) else { return 0 };
    let width = lines[last_row].width();
    let is_footer = |&&line: &&TextLine| {
        let row = line.symbols();
        // In Chinese, one character is a word.
        let is_words =
            has_a_word(&row) || row.len() != width && row.iter().any(|it| it.len_utf8() > 2);
        line.is_rule() || is_words && !resembles_a_row(line, Some(width), alphabet)
    };
    let length = lines.iter().rev().take_while(is_footer).count();
    match lines[..lines.len() - length] {
        [.., row, last] if labels(last, alphabet) == Some(row.width()) && is_foot(last) => {
            length + 1
        }
        _ => length,
    }
}

/// How many of the first lines are a title.
fn length<'a>(lines: impl Iterator<Item = TextLine<'a>> + Clone, alphabet: Alphabet) -> usize {
    let lines = lines.take(LONGEST_TITLE);
    let mut rows =
        lines.clone().filter(|&line| labels(line, alphabet).is_none()).map(TextLine::symbols);
    let width = rows.find(|row| is_clean(row, alphabet)).map(|row| row.len());
    let is_title = |&line: &TextLine| match labels(line, alphabet) {
        Some(columns) => width == Some(columns),
        None => !is_clean(&line.symbols(), alphabet) && !resembles_a_row(line, width, alphabet),
    };
    let length = lines.clone().take_while(is_title).count();
    // Where nothing is a row, the first line's fault says best what a board is made of.
    if length == lines.count() { 0 } else { length }
}

/// How many columns the line numbers, if it cannot be a row.
fn labels(line: TextLine, alphabet: Alphabet) -> Option<usize> {
    columns_numbered(line).filter(|&columns| columns >= fewest_labels(alphabet))
}

fn resembles_a_row(line: TextLine, width: Option<usize>, alphabet: Alphabet) -> bool {
    let has_a_remark = width.is_some_and(|width| is_a_row_with_a_remark(line, width, alphabet));
    if has_a_remark || is_mostly_fields_of_cells(line, alphabet) {
        return true;
    }
    let row = &line.symbols();
    let (known, unknown): (Vec<char>, Vec<char>) = row.iter().partition(|&&c| alphabet.has(c));
    let is_underline = row.iter().all(|symbol| matches!(symbol, '=' | '-'));
    let is_prose = is_underline || has_a_word(row);
    match width.map(|width| width.abs_diff(row.len())) {
        Some(0) if known.len() >= unknown.len() => true,
        _ if is_prose => false,
        // Such as a row of `x` and `o`.
        Some(0) => BTreeSet::from_iter(unknown).len() <= 2,
        Some(1) | None => known.len() > unknown.len(),
        Some(_) => known.iter().filter(|symbol| !symbol.is_ascii_digit()).count() * 2 > row.len(),
    }
}

/// Such as `..*. <- here` or `Board: ..*.`. A title may end in a number, and may have the same
/// ornament at both ends.
fn is_a_row_with_a_remark(line: TextLine, width: usize, alphabet: Alphabet) -> bool {
    let row_in = |words: &mut dyn Iterator<Item = &str>| {
        let mut row = Vec::new();
        while row.len() < width {
            row.extend(TextLine { content: words.next()?, ..line }.symbols());
        }
        Some(row).filter(|row| row.len() == width && is_clean(row, alphabet))
    };
    let cells = RowLabel::before(line).map(|label| label.rest_of(line));
    let words = || line.content.split_whitespace();
    let at_the_start =
        row_in(&mut words()).or_else(|| row_in(&mut cells?.content.split_whitespace()));
    let at_the_end = row_in(&mut words().rev()).filter(|row| !row.iter().all(char::is_ascii_digit));
    width > 2 && at_the_start != at_the_end
}

/// A spreadsheet's row stays a row with a word such as `n/a` in one of its fields.
fn is_mostly_fields_of_cells(line: TextLine, alphabet: Alphabet) -> bool {
    let fields = line.content.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
    let (mut cells, mut others) = (0, 0);
    for field in fields.filter(|field| !field.is_empty()) {
        if field.len() == 1 && field.chars().all(|symbol| alphabet.has(symbol)) {
            cells += 1;
        } else {
            others += 1;
        }
    }
    cells > others.max(1)
}

/// Three different letters in a run, or two of a script such as Chinese, as in `第1局`.
pub fn has_a_word(row: &[char]) -> bool {
    let mut other_script = row.iter().filter(|symbol| symbol.is_alphabetic() && !symbol.is_ascii());
    let first = other_script.next();
    let is_a_word = |run: &[char]| run.len() >= 3 && BTreeSet::from_iter(run).len() >= 3;
    other_script.any(|letter| Some(letter) != first)
        || row.split(|symbol| !symbol.is_alphabetic()).any(is_a_word)
}
