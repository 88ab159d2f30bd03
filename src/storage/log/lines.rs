//! A log's line: a line break, the entry, and a semicolon.
//!
//! So a line that was cut off is known by its end, and the next is appended safely without a look
//! at what came before. An entry starts with its own version.

use akna_language::{Text, text};

use crate::file_store::check_version;

pub fn line_of(entry: &str) -> String {
    format!("\n{entry};")
}

/// Hands every entry to `take`, and tells of the first line that it does not understand.
pub fn read(
    file: &[u8],
    newest_version: u64,
    take: &mut dyn FnMut(&str) -> bool,
) -> Result<(), Text> {
    let (file, _) = encoding_rs::UTF_8.decode_with_bom_removal(file);
    let mut verdict = Ok(());
    for (line, number) in file.lines().zip(1..) {
        // A power cut can leave zeros from any byte on.
        let line = line.split_once('\0').map_or(line, |(before, _)| before).trim_ascii();
        let is_understood = line.strip_suffix(';').is_some_and(&mut *take);
        if !is_understood && verdict.is_ok() {
            verdict = judge(line, number, newest_version);
        }
    }
    verdict
}

/// A line that is empty or cut off does no harm to the file.
fn judge(line: &str, number: usize, newest_version: u64) -> Result<(), Text> {
    let version = line.split(',').next().and_then(|digits| digits.parse().ok()).unwrap_or(0);
    check_version(version, newest_version)?;
    let is_cut_off = version > 0 && !line.contains(';');
    if line.is_empty() || is_cut_off {
        Ok(())
    } else {
        Err(text!("line-is-damaged", line = number))
    }
}
