//! Boards as other programs put them into one line: PTTACG links and Simon Tatham's game ids.

use akna_field::{Grid, Layout, Level, Position};
use akna_game::Setup;
use akna_language::typed::narrow;
use akna_language::{Text, text};
use sha1_smol::Sha1;

/// `None` if the text is neither. The setup has the start that a game id names.
pub fn read_link(pasted: &str) -> Option<Result<Setup, Text>> {
    let mut lines = pasted.lines().map(|line| line.trim_matches(is_wrapping));
    let line = lines.rfind(|line| !line.is_empty())?;
    let link = line.rsplit(char::is_whitespace).next()?.trim_matches(is_wrapping);
    let link: String = link.chars().map(narrow).collect::<String>().to_ascii_lowercase();
    read_pttacg(&link).or_else(|| read_game_id(&link))
}

/// What chats and sentences put round a link.
fn is_wrapping(symbol: char) -> bool {
    matches!(narrow(symbol), ' ' | '\t' | '<' | '>' | '"' | '\'' | '`' | '(' | ')' | '.')
}

fn read_pttacg(link: &str) -> Option<Result<Setup, Text>> {
    let value = |key| link.split(['?', '&', '#', ';']).find_map(|pair| pair.strip_prefix(key));
    let (size, mines) = (value("b=")?, value("m=")?);
    let damaged = || text!("link-is-damaged", format = "PTTACG");
    let read = || {
        let grid = match size {
            "1" => Level::BEGINNER.grid(),
            "2" => Level::INTERMEDIATE.grid(),
            "3" => Level::EXPERT.grid(),
            _ => {
                let halves = size.split_at_checked(size.len().div_ceil(2));
                let (columns, rows) = halves.and_then(numbers).ok_or_else(damaged)?;
                Grid::new(columns, rows)?
            }
        };
        let digits = digits(mines, 5, grid).ok_or_else(damaged)?;
        Ok(Setup::on(layout(grid, &digits, 5)?))
    };
    Some(read())
}

/// `9x9:7,8,m…`, also at the end of a link.
fn read_game_id(link: &str) -> Option<Result<Setup, Text>> {
    let id = link.rsplit_once(".html#").map_or(link, |(_, id)| id);
    let id = id.replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
    let (size, board) = id.split_once([':', '#'])?;
    let (columns, rows) = numbers(size.split(['n', 'a']).next()?.split_once('x')?)?;
    if board.is_empty() {
        return None;
    }
    if id.contains('#') || board.starts_with('r') {
        return Some(Err(text!("game-id-has-no-board")));
    }
    let damaged = || text!("link-is-damaged", format = "Mines");
    let read = || {
        let grid = Grid::new(columns, rows)?;
        let (start, hex) =
            board.rsplit_once(',').map_or((None, board), |(at, hex)| (Some(at), hex));
        let digits = digits(hex.strip_prefix(['m', 'u']).unwrap_or(hex), 4, grid);
        let byte = |pair: &[u8]| pair[0] << 4 | pair.get(1).unwrap_or(&0);
        let mut bytes = Vec::from_iter(digits.ok_or_else(damaged)?.chunks(2).map(byte));
        if hex.starts_with('m') {
            unmask(&mut bytes, grid.cells());
        }
        let setup = Setup::on(layout(grid, &bytes, 8)?);
        let Some(start) = start else { return Ok(setup) };
        let (column, row) = start.split_once(',').and_then(numbers::<u16>).ok_or_else(damaged)?;
        Ok(setup.with_start(grid.check(Position::new(row, column))?))
    };
    Some(read())
}

/// Each half of the bytes hides the other behind a stream of hashes.
fn unmask(bytes: &mut [u8], cells: usize) {
    fn apply(hidden: &mut [u8], key: &[u8]) {
        let key = Sha1::from(key);
        for (number, block) in hidden.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
            let mut hash = key.clone();
            hash.update(number.to_string().as_bytes());
            block.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
    }
    let padding = 8 * bytes.len() - cells;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply(second, first);
    if let Some(last) = second.last_mut() {
        *last &= u8::MAX << padding;
    }
    apply(first, second);
}

fn numbers<T: std::str::FromStr>((first, second): (&str, &str)) -> Option<(T, T)> {
    Some((first.parse().ok()?, second.parse().ok()?))
}

/// `None` unless there are just enough of them, of so many `bits` each, for the board.
fn digits(letters: &str, bits: usize, grid: Grid) -> Option<Vec<u8>> {
    let digit = |letter: char| letter.to_digit(1 << bits).map(|digit| digit as u8);
    (letters.len() == grid.cells().div_ceil(bits)).then(|| letters.chars().map(digit).collect())?
}

/// Row by row, with the first cell in a digit's highest bit.
fn layout(grid: Grid, digits: &[u8], bits: usize) -> Result<Layout, Text> {
    let is_mine = |index: &usize| digits[index / bits] >> (bits - 1 - index % bits) & 1 == 1;
    Layout::new(grid, (0..grid.cells()).filter(is_mine).map(|index| grid.position(index)))
}
