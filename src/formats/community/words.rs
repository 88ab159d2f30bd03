//! Names in replay files, which seldom say what encoding they are in.

use std::borrow::Cow;

const LONGEST_NAME: usize = 100;

/// A player's or a program's name that is safe to print and to write into another file.
pub fn name(bytes: &[u8]) -> Option<String> {
    let is_printable = |c: &char| !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}');
    let printable: String = decode(bytes).chars().filter(is_printable).take(LONGEST_NAME).collect();
    Some(printable.trim().to_owned()).filter(|name| !name.is_empty())
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| decode_code_page(bytes), Cow::Borrowed)
}

/// Chinese in GBK comes as pairs of high bytes, while a Western name has single ones.
#[cfg(not(target_arch = "wasm32"))]
fn decode_code_page(bytes: &[u8]) -> Cow<'_, str> {
    let is_paired = bytes.split(u8::is_ascii).all(|high| high.len().is_multiple_of(2));
    let code_page = if is_paired { encoding_rs::GBK } else { encoding_rs::WINDOWS_1252 };
    code_page.decode_without_bom_handling(bytes).0
}

/// The code pages' tables are not worth their room in the web download.
#[cfg(target_arch = "wasm32")]
fn decode_code_page(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
