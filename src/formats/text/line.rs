//! A line of board text, and the characters in it that may be cells.

use std::iter;

use akna_field::Grid;
use akna_language::{Text, text};

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// Counted from 1 in the whole file.
    pub number: usize,
    pub content: &'a str,
}

/// A character that stands for a cell, or tries to.
#[derive(Clone, Copy)]
pub struct CellSymbol {
    pub symbol: char,
    /// Counted in characters from 1, as an editor does.
    pub column: usize,
    /// The commas, semicolons and tabs since the mark before.
    pub separators: usize,
}

/// The lines that hold more than separators.
pub fn lines(content: &str, first_number: usize) -> impl Iterator<Item = TextLine<'_>> {
    let lines = content.lines().zip(first_number..);
    lines.map(|(content, number)| TextLine { number, content }).filter(|line| !line.is_blank())
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"')
}

impl TextLine<'_> {
    pub fn marks(self) -> impl Iterator<Item = CellSymbol> {
        let (mut separators, mut in_indent) = (0, true);
        self.content.chars().zip(1..).flat_map(move |(symbol, column)| {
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
            let mark = CellSymbol { symbol, column, separators };
            iter::once(mark).chain(iter::repeat(CellSymbol { separators: 0, ..mark })).take(times)
        })
    }

    /// The line's cells, up to one more than a row may have.
    pub fn symbols(self) -> Vec<char> {
        self.marks().map(|mark| mark.symbol).take(Grid::LONGEST_SIDE + 1).collect()
    }

    /// The number of its [`Self::symbols`].
    pub fn width(self) -> usize {
        self.marks().take(Grid::LONGEST_SIDE + 1).count()
    }

    pub fn is_blank(self) -> bool {
        self.content.chars().all(is_separator)
    }

    /// Whether something stands between its first two cells.
    pub fn is_spaced(self) -> bool {
        let mut columns = self.marks().map(|mark| mark.column);
        columns.next().zip(columns.next()).is_some_and(|(first, second)| second > first + 1)
    }

    pub fn is_all_digits(self) -> bool {
        self.content.chars().all(|symbol| symbol.is_ascii_digit() || is_separator(symbol))
    }

    /// A board that is copied from a chat may still stand between its code fences.
    pub fn is_fence(self) -> bool {
        self.content.trim_start().starts_with("```")
    }

    /// A line that is drawn across, such as `-----` or `--+---`.
    pub fn is_rule(self) -> bool {
        let is_stroke = |symbol| matches!(symbol, '-' | '=' | '_' | '~' | '─' | '—');
        let is_drawn = |symbol| is_stroke(symbol) || symbol == '+' || is_separator(symbol);
        self.content.chars().all(is_drawn) && self.content.contains(is_stroke)
    }

    pub fn fault(self, column: usize, cause: Text) -> Text {
        text!("at-line-and-column", line = self.number, column = column, cause = cause)
    }
}
