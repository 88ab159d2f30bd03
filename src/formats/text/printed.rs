//! The numbered and the framed board of `akna play`, with all but their cells rubbed out. Each cell
//! keeps its line and column, so that a fault is still found where it is.

use akna_field::Grid;

/// A text with this many is no printed board.
const MOST_LINES: usize = 5 * Grid::LONGEST_SIDE;

/// `None` if the text is in neither style.
pub fn bare(content: &str) -> Option<String> {
    let lines = Vec::from_iter(content.lines().take(MOST_LINES));
    if lines.len() == MOST_LINES {
        return None;
    }
    let lines = without_frame(&lines).or_else(|| without_numbers(&lines))?;
    Some(lines.join("\n"))
}

fn without_frame(lines: &[&str]) -> Option<Vec<String>> {
    let is_row = |line: &str| line.trim().starts_with("|_") && line.trim().ends_with("_|");
    let is_top = |line: &str| line.trim().chars().all(|symbol| symbol == '_');
    let bare = |&line: &&str| match is_row(line) || is_top(line) && !line.is_empty() {
        true => line.replace("|___", "|_._").replace(['|', '_'], " "),
        false => line.to_owned(),
    };
    lines.iter().any(|line| is_row(line)).then(|| lines.iter().map(bare).collect())
}

fn without_numbers(lines: &[&str]) -> Option<Vec<String>> {
    let words = |line| Vec::from_iter(str::split_whitespace(line).take(Grid::LONGEST_SIDE + 2));
    // On a narrow screen the digits of the column numbers stand one above the other.
    let numbers_the_columns = |head: &[&str]| {
        let is_label = |(word, column): (&&str, usize)| {
            word.parse().is_ok_and(|it: usize| it == column || it == column % 10)
        };
        !head.is_empty() && head.iter().zip(1..).all(is_label)
    };
    let starts_with = |place: usize, row: usize| {
        lines
            .get(place)
            .is_some_and(|line| line.split_whitespace().next() == Some(&row.to_string()))
    };
    let width_of =
        |place: Option<usize>| place.and_then(|it| lines.get(it)).map(|&line| words(line).len());
    let has_a_head = |first: usize| {
        let head = first.checked_sub(1).map(|above| words(lines[above])).unwrap_or_default();
        numbers_the_columns(&head) && width_of(Some(first)) == Some(head.len() + 1)
    };
    // No layout gives its whole left edge the counts 1, 2, 3.
    let numbers_every_row = |first: usize| {
        let rows = (1..).take_while(|&row| starts_with(first + row - 1, row)).count();
        let width = width_of(Some(first));
        rows >= 3
            && width > Some(1)
            && ![first.checked_sub(1), Some(first + rows)].map(width_of).contains(&width)
    };
    let first = (0..lines.len())
        .find(|&it| starts_with(it, 1) && (has_a_head(it) || numbers_every_row(it)))?;

    let mut bare = Vec::from_iter(lines.iter().map(|&line| line.to_owned()));
    let is_digits = |line: &&mut String| line.chars().all(|it| it == ' ' || it.is_ascii_digit());
    bare[..first].iter_mut().rev().take_while(is_digits).for_each(String::clear);
    for (line, row) in bare[first..].iter_mut().zip(1_usize..) {
        let label = row.to_string();
        if line.split_whitespace().next() == Some(&label) {
            // The start that a board marks is a hidden cell.
            *line = line.replacen(&label, &" ".repeat(label.len()), 1).replace('+', ".");
        }
    }
    Some(bare)
}
