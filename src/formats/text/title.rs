//! Tells a title or a footer from a row with a slip in it, which must be reported and not dropped.

use std::collections::BTreeSet;

use akna_field::Grid;
use akna_language::typed::narrow;

use super::Alphabet;
use super::rows::Line;
use super::size_line::SizeLine;

/// The search for the board ends here, so that a long file of prose is refused at once.
const LONGEST_TITLE: usize = 1000;

/// The rows, with the size line above them if there is one.
pub fn without<'a, 'b>(lines: &'b [Line<'a>], alphabet: Alphabet) -> &'b [Line<'a>] {
    let lines = &lines[..lines.len() - footer_length(lines, alphabet)];
    let is_size = |place: usize| {
        let size = SizeLine::read(lines[place]);
        size.is_some_and(|size| size.is_of_jsminesweeper() || size.is_of(&lines[place + 1..]))
    };
    let title = length(lines.iter().copied(), alphabet);
    // A size such as `5x3x2` passes for a title too.
    &lines[if title > 0 && is_size(title - 1) { title - 1 } else { title }..]
}

/// The lines in words below a board, such as the counters of `akna play`.
fn footer_length(lines: &[Line], alphabet: Alphabet) -> usize {
    let Some(last_row) = lines.iter().rposition(|&line| is_clean(&symbols(line), alphabet)) else {
        return 0;
    };
    let width = lines[last_row].width();
    let is_footer = |&&line: &&Line| {
        let row = symbols(line);
        // In Chinese, one character is a word.
        let is_words =
            has_a_word(&row) || row.len() != width && row.iter().any(|it| it.len_utf8() > 2);
        is_words && !resembles_a_row(&row, Some(width), alphabet)
    };
    lines.iter().rev().take_while(is_footer).count()
}

fn is_clean(row: &[char], alphabet: Alphabet) -> bool {
    row.iter().all(|&symbol| alphabet.has(symbol))
}

/// How many of the first lines are a title.
fn length<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, alphabet: Alphabet) -> usize {
    let lines = lines.take(LONGEST_TITLE);
    let mut rows = lines.clone().filter(|&line| !numbers_the_columns(line)).map(symbols);
    let width = rows.find(|row| is_clean(row, alphabet)).map(|row| row.len());
    let is_title = |&line: &Line| {
        let row = symbols(line);
        if numbers_the_columns(line) {
            [row_of_numbers(line).count(), row.len()].map(Some).contains(&width)
        } else {
            !is_clean(&row, alphabet) && !resembles_a_row(&row, width, alphabet)
        }
    };
    let length = lines.clone().take_while(is_title).count();
    // Where nothing is a row, the first line's fault says best what a board is made of.
    if length == lines.count() { 0 } else { length }
}

fn symbols(line: Line) -> Vec<char> {
    line.marks().map(|mark| mark.symbol).take(Grid::LONGEST_SIDE + 1).collect()
}

fn row_of_numbers(line: Line) -> impl Iterator<Item = Option<usize>> {
    let fields = line.content.split(|c| matches!(narrow(c), ' ' | '\t' | ',' | ';' | '"'));
    fields.filter(|field| !field.is_empty()).map(|field| field.parse().ok())
}

/// `1 2 3`, `0,1,2` or `1234` and so on. No layout gives a top row these counts.
fn numbers_the_columns(line: Line) -> bool {
    let counts_from = |first| row_of_numbers(line).zip(first..).all(|(read, n)| read == Some(n));
    let digits = symbols(line);
    let is_a_ruler =
        digits.iter().zip(1..).all(|(digit, column)| digit.to_digit(10) == Some(column % 10));
    (counts_from(0) || counts_from(1)) && row_of_numbers(line).count() >= 3
        || is_a_ruler && digits.len() >= 3
}

fn resembles_a_row(row: &[char], width: Option<usize>, alphabet: Alphabet) -> bool {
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

/// Three different letters in a run, or two of a script such as Chinese.
fn has_a_word(row: &[char]) -> bool {
    row.split(|symbol| !symbol.is_alphabetic()).any(|run| {
        let shortest = if run.iter().any(char::is_ascii) { 3 } else { 2 };
        BTreeSet::from_iter(run).len() >= shortest
    })
}
