//! Names in replay files, which seldom say what encoding they are in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const LONGEST_NAME: usize = 100;
/// The names of a text file stand at its top.
const BYTES_LOOKED_AT: usize = 4096;

/// Where most of a format's players live. A name is too short to be judged by its bytes alone.
#[derive(Clone, Copy)]
pub enum Players {
    Chinese,
    Anywhere,
}

/// A player's or a program's name that is safe to print and to write into another file.
pub fn name(bytes: &[u8], players: Players) -> Option<String> {
    printable(&decode(bytes, players))
}

pub fn printable(name: &str) -> Option<String> {
    let is_printable = |c: &char| !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}');
    let printable: String = name.chars().filter(is_printable).take(LONGEST_NAME).collect();
    Some(printable.trim().to_owned()).filter(|name| !name.is_empty())
}

pub fn decode(bytes: &[u8], players: Players) -> Cow<'_, str> {
    let domain = match players {
        Players::Chinese => Some(&b"cn"[..]),
        Players::Anywhere => None,
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(BYTES_LOOKED_AT)], bytes.len() <= BYTES_LOOKED_AT);
    detector.guess(domain, Utf8Detection::Allow).decode(bytes).0
}
