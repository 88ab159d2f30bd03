//! Layouts as chat bots post them: an emoji for each cell, usually hidden in a spoiler.

use akna_field::Grid;
use akna_language::Text;

use super::alphabet::Alphabet;
use super::line::{TextLine, lines};

/// What opens and closes a spoiler in Discord and Telegram, and in Reddit.
const SPOILERS: [(&str, &str); 2] = [("||", "||"), (">!", "!<")];
const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/// They follow a digit to make it an emoji.
const KEYCAP: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

/// The same lines, with each row of emoji written as a plain row.
pub fn spell_out(content: String) -> Result<String, Text> {
    // Bombs alone are more likely to adorn a title.
    let is_safe = |piece: &Piece| cell(piece.content).is_some_and(|cell| cell != '*');
    if !lines(&content, 1).filter_map(row).any(|pieces| pieces.iter().any(is_safe)) {
        return Ok(content);
    }
    let mut plain = String::new();
    for (content, number) in content.lines().zip(1..) {
        let line = TextLine { number, content };
        let Some(pieces) = row(line) else {
            plain.extend([content, "\n"]);
            continue;
        };
        for piece in pieces {
            plain.push(cell(piece.content).ok_or_else(|| {
                let column = content[..piece.offset].chars().count() + 1;
                let shown = String::from_iter(piece.content.chars().take(40));
                line.fault(column, Alphabet::Layout.refuse(shown))
            })?);
        }
        plain.push('\n');
    }
    Ok(plain)
}

/// The content of a spoiler, a name between colons, or one character.
struct Piece<'a> {
    content: &'a str,
    /// In bytes from the start of the line.
    offset: usize,
    is_emoji: bool,
}

/// `None` unless most of the line is spoilers and emoji.
fn row(line: TextLine<'_>) -> Option<Vec<Piece<'_>>> {
    if line.content.is_ascii() && !line.content.contains(['|', '>', ':']) {
        return None;
    }
    let (mut rest, mut pieces) = (line.content.trim_start(), Vec::new());
    while !rest.is_empty() && pieces.len() <= Grid::LONGEST_SIDE {
        let offset = line.content.len() - rest.len();
        let (content, after, is_emoji) = match split_spoiler(rest).or_else(|| split_name(rest)) {
            Some((content, after)) => (content.trim_matches([' ', '`']), after, true),
            None => {
                let after = rest[rest.chars().next()?.len_utf8()..].trim_start_matches(KEYCAP);
                let content = &rest[..rest.len() - after.len()];
                (content, after, !content.is_ascii() && cell(content).is_some())
            }
        };
        pieces.push(Piece { content, offset, is_emoji });
        rest = after.trim_start();
    }
    let emoji = pieces.iter().filter(|piece| piece.is_emoji).count();
    // Bots leave the cells of the first opening outside spoilers, some as plain digits.
    let has_spoiler = SPOILERS.iter().any(|(open, _)| line.content.contains(open));
    let is_all_cells = pieces.iter().all(|piece| cell(piece.content).is_some());
    (2 * emoji > pieces.len() || has_spoiler && is_all_cells).then_some(pieces)
}

/// The content of the spoiler that `text` starts with, and what follows it.
fn split_spoiler(text: &str) -> Option<(&str, &str)> {
    let (open, close) = SPOILERS.iter().find(|(open, _)| text.starts_with(open))?;
    let inside = &text[open.len()..];
    Some(inside.split_once(close).unwrap_or((inside, "")))
}

/// The `:name:` that `text` starts with, and what follows it.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let name = text.strip_prefix(':')?;
    let length = name.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_')?;
    (length > 0 && name[length..].starts_with(':')).then(|| text.split_at(length + 2))
}

fn cell(piece: &str) -> Option<char> {
    match piece.trim_matches(':').trim_end_matches(KEYCAP) {
        "bomb" | "boom" | "collision" | "💣" | "💥" | "*" => Some('*'),
        "white_large_square" | "black_large_square" | "blue_square" | "⬜" | "⬛" | "🟦" => {
            Some('.')
        }
        name => {
            let count = NUMBERS.iter().position(|&number| number == name);
            let count = count.or_else(|| name.parse().ok().filter(|_| name.len() == 1))?;
            char::from_digit(count as u32, 9)
        }
    }
}
