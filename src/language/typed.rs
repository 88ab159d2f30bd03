//! Reads files and words as people save and type them, whichever editor or keyboard they came from.

use crate::{Text, text};

/// Settings fit many times over, and TOML takes forty times their size to parse.
const MOST_KILOBYTES_OF_SETTINGS: usize = 64;

/// Reads UTF-8, or what a byte-order mark names, and makes every line end a `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Text> {
    let (decoded, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // DOS programs end a file with Ctrl+Z.
    let content = decoded.trim_end_matches('\u{1a}');
    if is_malformed || content.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(text!("not-text"));
    }
    Ok(content.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// As [`decode`], within the limit for `settings.toml` and `theme.toml`.
pub fn decode_settings(bytes: &[u8]) -> Result<String, Text> {
    if bytes.len() > MOST_KILOBYTES_OF_SETTINGS << 10 {
        return Err(text!("settings-too-large", most = MOST_KILOBYTES_OF_SETTINGS));
    }
    decode(bytes)
}

/// As [`decode_settings`], and also straightens the curly quotes and odd spaces that come with a
/// line pasted from a web page.
pub fn decode_pasted_toml(bytes: &[u8]) -> Result<String, Text> {
    let straighten = |line: &str| {
        let line = line.replace(|c| narrow(c) == ' ', " ");
        if line.contains('"') { line } else { line.replace(['“', '”', '„'], "\"") }
    };
    Ok(Vec::from_iter(decode_settings(bytes)?.lines().map(straighten)).join("\n"))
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

/// One of `choices`, by its name. The message for any other lists the names.
pub fn read_choice<T: Copy>(option: &str, typed: &str, choices: &[(&str, T)]) -> Result<T, Text> {
    let wanted = tidy(typed);
    choices.iter().find(|(name, _)| *name == wanted).map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        text!("bad-choice", option = option, typed = typed, choices = names.join(", "))
    })
}
