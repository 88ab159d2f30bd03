//! A code's bytes as letters that survive links, chat programs and being read aloud.

use data_encoding::{Encoding, Specification};

/// Crockford's base 32: no punctuation, either case, and look-alikes read as one letter.
fn alphabet() -> Encoding {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    alphabet.translate.from.push_str("ILO");
    alphabet.translate.to.push_str("110");
    alphabet.encoding().expect("the alphabet has 32 different letters")
}

/// Adds a CRC-32, which notices every wrong letter and every swap of two neighbours.
pub fn spell(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    alphabet().encode(&bytes)
}

/// `None` if the letters do not pass their check.
pub fn unspell(pasted: &str) -> Option<Vec<u8>> {
    let in_link = pasted.split(['?', '&', '#']).find_map(|part| part.trim().strip_prefix("code="));
    let in_command = pasted.split_once("--code").map(|(_, code)| code);
    // Line breaks, quotes and a sentence's full stop come along when people copy.
    let code = in_link.or(in_command).unwrap_or(pasted).replace("%20", "");
    let letters: String = code.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let bytes = alphabet().decode(letters.to_ascii_uppercase().as_bytes()).ok()?;
    let (bytes, check) = bytes.split_last_chunk()?;
    (crc32fast::hash(bytes).to_le_bytes() == *check).then(|| bytes.to_vec())
}
