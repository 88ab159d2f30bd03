//! The fonts, checked before egui sees them: it panics on a file that is no font.

use super::AssetFiles;
use crate::language::{Language, Text, text};

impl AssetFiles {
    /// The font for a language's script. The Chinese one holds no Latin letters, so it goes behind
    /// the English one. `None` only on the web, while the file is not downloaded.
    pub fn font(&self, language: Language, notices: &mut Vec<Text>) -> Option<Vec<u8>> {
        let path = match language {
            Language::English | Language::Hungarian => "fonts/text.otf",
            Language::Chinese => "fonts/chinese.otf",
        };
        self.open(path, notices, |bytes| {
            is_whole_font(bytes).then(|| bytes.to_vec()).ok_or_else(|| text!("font-broken"))
        })
    }
}

/// Whether this is an OpenType or TrueType file whose tables are all there.
fn is_whole_font(bytes: &[u8]) -> bool {
    let Some((header, rest)) = bytes.split_first_chunk::<12>() else { return false };
    let count = usize::from(u16::from_be_bytes([header[4], header[5]]));
    let Some(tables) = rest.as_chunks::<16>().0.get(..count) else { return false };
    let ends_inside = |table: &[u8; 16]| {
        let (words, _) = table.as_chunks::<4>();
        let [start, length] = [words[2], words[3]].map(|word| u64::from(u32::from_be_bytes(word)));
        start + length <= bytes.len() as u64
    };
    let has = |tag: &[u8; 4]| tables.iter().any(|table| table.starts_with(tag));
    [b"OTTO", b"\0\x01\0\0", b"true"].iter().any(|magic| header.starts_with(*magic))
        && [b"cmap", b"head", b"hhea", b"hmtx", b"maxp"].into_iter().all(has)
        && tables.iter().all(ends_inside)
}
