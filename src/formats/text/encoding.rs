//! From bytes to characters, whichever editor or keyboard they came from.

use crate::language::{Text, text};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end a `\n`.
/// A letter of an older code page becomes U+FFFD, so that it can stand in a title or a name.
pub fn decode(bytes: &[u8]) -> Result<String, Text> {
    let decoded = match utf16_order(bytes) {
        Some(unit) if bytes.len().is_multiple_of(2) => {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16(&units).map_err(|_| text!("not-text"))?.into()
        }
        Some(_) => return Err(text!("not-text")),
        None => String::from_utf8_lossy(bytes),
    };
    // DOS programs end a file with Ctrl+Z.
    let content = decoded.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if content.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(text!("not-text"));
    }
    Ok(content.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let zeros = |half| bytes.iter().take(4096).skip(half).step_by(2).filter(|&&b| b == 0).count();
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if zeros(1) > zeros(0) => Some(u16::from_le_bytes),
        _ if zeros(0) > zeros(1) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// The ASCII character that a full-width one stands for. Invisible ones become a space.
pub fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - 0xfee0) as u8),
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '\t' | '\n' => typed,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Trimmed, in lower case and with no full-width characters.
pub fn tidy(typed: &str) -> String {
    typed.chars().map(narrow).collect::<String>().trim().to_lowercase()
}
