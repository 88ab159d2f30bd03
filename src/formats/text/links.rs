//! Boards as other programs put them into one line: PTTACG links and Simon Tatham's game ids.

use akna_field::{Grid, Layout, Level, Position};
use akna_game::Setup;
use akna_language::{Text, text};
use sha1_smol::Sha1;

/// The parts of a link, which are not checked yet.
#[derive(PartialEq)]
pub enum BoardLink {
    Pttacg {
        size: String,
        mines: String,
    },
    GameId {
        columns: usize,
        rows: usize,
        board: String,
    },
    /// A game id that holds only the seed of a board.
    Seed,
}

/// The links anywhere in a text. Markdown may give one twice in a row, as its own caption.
pub fn find(content: &str) -> Vec<BoardLink> {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "<>\"'`()[]|*".contains(symbol);
    let words = content.split(is_wrapping).filter(|word| word.contains(['=', ':', '#', '%']));
    let mut links = Vec::from_iter(words.filter_map(|word| {
        let link = word.trim_matches(['.', ',', ';', '!', '?']).to_ascii_lowercase();
        find_pttacg(&link).or_else(|| find_game_id(&link))
    }));
    links.dedup();
    links
}

impl BoardLink {
    /// The setup has the start that a game id names.
    pub fn read(&self) -> Result<Setup, Text> {
        match self {
            Self::Pttacg { size, mines } => read_pttacg(size, mines),
            Self::GameId { columns, rows, board } => {
                read_game_id(Grid::new(*columns, *rows)?, board)
            }
            Self::Seed => Err(text!("game-id-has-no-board")),
        }
    }
}

fn find_pttacg(link: &str) -> Option<BoardLink> {
    let value = |key| link.split(['?', '&', '#', ';']).find_map(|pair| pair.strip_prefix(key));
    Some(BoardLink::Pttacg { size: value("b=")?.into(), mines: value("m=")?.into() })
}

fn read_pttacg(size: &str, mines: &str) -> Result<Setup, Text> {
    let grids = match size {
        "1" => vec![Level::BEGINNER.grid()],
        "2" => vec![Level::INTERMEDIATE.grid()],
        "3" => vec![Level::EXPERT.grid()],
        _ => grids_spelt(size),
    };
    let fitting = grids.into_iter().find_map(|grid| Some((grid, digits(mines, 5, grid)?)));
    let (grid, digits) = fitting.ok_or_else(|| text!("link-is-damaged", format = "PTTACG"))?;
    Ok(Setup::on(layout(grid, &digits, 5)?))
}

/// The columns and then the rows, which are padded to at least as many digits. So `5120` is 51x20
/// or, less likely, 5x120.
fn grids_spelt(size: &str) -> Vec<Grid> {
    let most_digits = Grid::LONGEST_SIDE.to_string().len();
    let grid = |length: usize| {
        let (columns, rows) = size.split_at_checked(length)?;
        let is_padded_in_vain = rows.len() > length && rows.starts_with('0');
        let (columns, rows) = numbers((columns, rows)).filter(|_| !is_padded_in_vain)?;
        Grid::new(columns, rows).ok()
    };
    (1..=most_digits.min(size.len() / 2)).rev().filter_map(grid).collect()
}

/// `9x9:7,8,m…`, also at the end of a link.
fn find_game_id(link: &str) -> Option<BoardLink> {
    let id = link.rsplit_once(".html#").map_or(link, |(_, id)| id);
    let id = id.replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
    let (size, board) = id.split_once([':', '#']).filter(|(_, board)| !board.is_empty())?;
    let (columns, rows) = numbers(size.split(['n', 'a']).next()?.split_once('x')?)?;
    if id.contains('#') || board.starts_with('r') {
        return Some(BoardLink::Seed);
    }
    Some(BoardLink::GameId { columns, rows, board: board.into() })
}

fn read_game_id(grid: Grid, board: &str) -> Result<Setup, Text> {
    let damaged = || text!("link-is-damaged", format = "Mines");
    let (start, hex) = board.rsplit_once(',').map_or((None, board), |(at, hex)| (Some(at), hex));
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
