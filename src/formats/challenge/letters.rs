//! A challenge's bits as digits and ASCII letters, between its version and its checksum. Chats give
//! a meaning to each sign that base 64 would add, and base 32 would be a fifth longer.

use akna_language::{Text, text};

use super::bits::{BitReader, BitWriter};

pub const PREFIX: &str = "vs";
const VERSION: usize = 1;
const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The letters before this one stand for six bits, and the last two for five: 11110 and 11111.
const FIRST_SHORT: usize = 60;
const CHECK_LETTERS: usize = 6;

pub fn spell(bits: &[bool]) -> String {
    let mut code = format!("{PREFIX}{VERSION}");
    let mut rest = bits;
    while !rest.is_empty() {
        let bit = |place: usize| usize::from(rest.get(place) == Some(&true));
        let six = (0..6).fold(0, |number, place| number << 1 | bit(place));
        let (letter, width) = if six < FIRST_SHORT { (six, 6) } else { (six / 2 + 30, 5) };
        code.push(ALPHABET[letter].into());
        rest = &rest[rest.len().min(width)..];
    }
    let check = check_of(&code);
    code + &check
}

/// The CRC-32 of the letters, in base 62 with the lowest digit first.
pub fn check_of(letters: &str) -> String {
    let sum = crc32fast::hash(letters.as_bytes());
    let digit = |place| char::from(ALPHABET[(sum / 62_u32.pow(place) % 62) as usize]);
    (0..CHECK_LETTERS as u32).map(digit).collect()
}

/// The letters before the checksum, if that is theirs.
pub fn checked(code: &str) -> Option<&str> {
    let (letters, check) = code.split_at_checked(code.len().checked_sub(CHECK_LETTERS)?)?;
    (check_of(letters) == check).then_some(letters)
}

/// The bits end in up to five zeros that only fill the last letter.
pub fn unspell(code: &str) -> Result<Vec<bool>, Text> {
    let damaged = || text!("challenge-is-damaged");
    let letters = checked(code).and_then(|it| it.strip_prefix(PREFIX)).ok_or_else(damaged)?;
    let place_of = |letter| ALPHABET.iter().position(|&known| known == letter).ok_or_else(damaged);
    let mut places = letters.bytes().map(place_of);
    match places.next().ok_or_else(damaged)?? {
        VERSION => {}
        0 => return Err(damaged()),
        _ => return Err(text!("challenge-is-newer")),
    }
    let mut bits = BitWriter::default();
    for place in places {
        match place? {
            long @ ..FIRST_SHORT => bits.fixed(long as u64, 6),
            short => bits.fixed(short as u64 - 30, 5),
        }
    }
    Ok(bits.0)
}

pub fn is_only_filling(rest: &BitReader) -> bool {
    rest.0.len() < 6 && !rest.0.contains(&true)
}
