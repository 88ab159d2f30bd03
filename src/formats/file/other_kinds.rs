//! Tells what a file is that holds no board or replay, for those that people open by mistake.

use akna_language::typed::decode;
use akna_language::{Text, text};

/// Akna's own text files show their kind within so many lines.
const LINES_LOOKED_AT: usize = 200;

pub fn describe(name: &str, bytes: &[u8]) -> Option<Text> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            text!("file-is-a-picture")
        }
        [b'%', b'P', b'D', b'F', b'-', ..] => text!("file-is-a-pdf"),
        [b'P', b'K', 3, 4, ..] => text!("file-is-a-zip"),
        [0x1f, 0x8b, 8, ..] => text!("file-is-a-backup"),
        _ => return describe_text(name, &decode(bytes).ok()?),
    })
}

fn describe_text(name: &str, content: &str) -> Option<Text> {
    let lines = content.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines.take(LINES_LOOKED_AT));
    let has = |starts: &[&str]| {
        lines.iter().any(|line| starts.iter().any(|start| line.starts_with(start)))
    };
    let first = *lines.first()?;
    Some(if has(&["date_utc", "\"date_utc"]) {
        text!("file-is-a-table-of-records")
    } else if has(&["akna-saved-game "]) || is_a_log_entry(first) {
        text!("file-is-stored-by-akna")
    } else if has(&["[[page]]", "[[exercise]]"]) {
        text!("file-is-a-lesson")
    } else if has(&["[colours]"]) || name.ends_with("theme.toml") {
        text!("file-is-a-theme")
    } else if has(&["[new_game]"])
        || name.ends_with("settings.toml")
        || name.ends_with(".toml") && first.starts_with("version")
    {
        text!("file-is-settings")
    } else {
        return None;
    })
}

/// A version, fields and a semicolon. In a spreadsheet's row of cells no field is as long.
fn is_a_log_entry(line: &str) -> bool {
    let Some((version, fields)) = line.strip_suffix(';').and_then(|it| it.split_once(',')) else {
        return false;
    };
    let is_long = |field: &str| field.chars().filter(char::is_ascii_alphanumeric).count() > 3;
    version.parse::<u8>().is_ok() && fields.split(',').any(is_long)
}
