//! MBF boards as their bytes in hexadecimal, which is how LlamaSweeper copies them.

use akna_language::{Text, text};
use data_encoding::HEXLOWER_PERMISSIVE;

use super::line::{is_separator, lines};
use super::title::has_a_word;

/// The columns, the rows and the number of mines.
const HEAD_LENGTH: usize = 4;

/// The bytes of each board. `None` if the text holds anything but hexadecimal and lines of words.
pub fn find(content: &str) -> Option<Result<Vec<Vec<u8>>, Text>> {
    let (mut bytes, mut is_in_pairs) = (Vec::new(), true);
    for line in lines(content, 1).filter(|line| !line.is_fence()) {
        let words = || line.content.split(is_separator).filter(|word| !word.is_empty());
        let digits = String::from_iter(words());
        match HEXLOWER_PERMISSIVE.decode(digits.as_bytes()) {
            Ok(more) if words().all(|word| word.len() % 2 == 0) => bytes.extend(more),
            _ if has_a_word(&line.symbols()) => continue,
            _ => return None,
        }
        is_in_pairs &= words().all(|word| word.len() == 2);
    }
    // No board has 0 columns, but a layout without mines may be all zeros.
    if bytes.len() < HEAD_LENGTH || bytes[0] == 0 {
        return None;
    }
    // Digits in longer runs are a board only if they add up, since a PIN or a date looks the same.
    match split(&bytes) {
        Some(boards) if is_in_pairs || bytes.len() > HEAD_LENGTH => Some(Ok(boards)),
        None if is_in_pairs => Some(Err(text!("hexadecimal-is-damaged"))),
        _ => None,
    }
}

/// `None` unless the bytes end where a board does.
fn split(mut bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut boards = Vec::new();
    while let Some(&[_, _, high, low]) = bytes.first_chunk() {
        let mines = usize::from(u16::from_be_bytes([high, low]));
        boards.push(bytes.split_off(..HEAD_LENGTH + 2 * mines)?.to_vec());
    }
    bytes.is_empty().then_some(boards)
}
