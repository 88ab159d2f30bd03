//! Finds the codes of challenges in a chat message or a mail, whole or damaged.

use super::MOST_LETTERS;
use super::letters::{PREFIX, checked};

/// A shorter word that starts like a code is one only behind a `#`.
const SHORTEST_BARE_CODE: usize = 16;
/// Behind a `#`, a word this long with both cases and a digit is a code whose start was mistyped.
const SHORTEST_GARBLED_CODE: usize = 40;
/// A mail may have broken a code into this many lines.
const MOST_LINES: usize = 64;
/// Apps put these into long words, so that they can wrap.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{200c}', '\u{2060}'];

/// Each code once, in the order of the text.
pub fn codes_in(content: &str) -> Vec<String> {
    if !content.contains(PREFIX) && !content.contains('#') {
        return Vec::new();
    }
    let content = content.replace(INVISIBLE, "").replace("%23", "#");
    let (mut codes, mut rest) = (Vec::<String>::new(), content.as_str());
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        let follows_a_hash = rest[..start].ends_with('#');
        let (word, after) = split_word(&rest[start..]);
        rest = after;
        if is_a_code(word, follows_a_hash) {
            add(&mut codes, with_its_other_lines(word, &mut rest));
        }
    }
    codes
}

/// A message may have a link twice, and cut short as its own caption.
fn add(codes: &mut Vec<String>, code: String) {
    match codes.last_mut() {
        Some(last) if code.starts_with(last.as_str()) => *last = code,
        Some(last) if last.starts_with(&code) => {}
        _ => codes.push(code),
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

fn is_a_code(word: &str, follows_a_hash: bool) -> bool {
    let has = |is_of_the_kind: fn(&u8) -> bool| word.as_bytes().iter().any(is_of_the_kind);
    match word.strip_prefix(PREFIX).map(str::as_bytes) {
        Some([]) => follows_a_hash,
        Some([b'0'..=b'9', ..]) => follows_a_hash || word.len() >= SHORTEST_BARE_CODE,
        _ => {
            follows_a_hash
                && word.len() >= SHORTEST_GARBLED_CODE
                && [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase]
                    .into_iter()
                    .all(has)
        }
    }
}

/// The first words of the next lines belong to the code if they make its checksum right. They are
/// then taken off `rest`.
fn with_its_other_lines(word: &str, rest: &mut &str) -> String {
    let (mut code, mut after) = (word.to_owned(), *rest);
    for _ in 0..MOST_LINES {
        if checked(&code).is_some() {
            *rest = after;
            return code;
        }
        // A field of one line makes a space of a line break, and a reply quotes with `>`.
        let (more, later) = split_word(after.trim_start_matches([' ', '\n', '\r', '>']));
        if more.is_empty() || code.len() + more.len() > MOST_LETTERS {
            break;
        }
        code += more;
        after = later;
    }
    word.to_owned()
}
