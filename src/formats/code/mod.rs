//! Game codes, which give someone else a board, its start and its rules; and the daily board.

mod letters;
mod rules;
#[cfg(test)]
mod tests;

use akna_field::{Dice, Grid, Layout, Level, Position, deal};
use akna_game::{Game, Guessing, Recording, Setup};
use akna_language::{Text, text};
use akna_solver::{NO_GUESS_VERSION, Progress};
use rules::RuleBits;

use super::bitmap;
use super::cursor::Cursor;
use super::text::read_link;

const VERSION: u8 = 3;

/// The slices of a no-guess search, about a millisecond each, that a shorter code is worth.
const PROOF_SLICES: usize = 50;

/// The no-guess board that everyone gets on `day`, counted from 1970-01-01.
pub fn daily(day: u32) -> Setup {
    let level = Level::INTERMEDIATE;
    // Far from the small seeds that people type.
    let seed = u64::from_be_bytes(*b"days\0\0\0\0") | u64::from(day);
    let mut setup = Setup::seeded(level, seed).with_start(level.grid().centre());
    setup.guessing = Guessing::NoGuess(None);
    setup.daily = Some(day);
    setup
}

/// The code of a game's board and start. Before the deal, that is the board which `Order::Deal`
/// lays: the one for a start in the centre.
pub fn of_game(recording: &Recording) -> String {
    let setup = recording.dealt_setup();
    if setup.layout().is_some() {
        return write(&setup, first_opened(recording));
    }
    let centre = setup.spares_the_first_click().then(|| setup.grid().centre());
    write(&setup, setup.start().or(centre))
}

/// It takes the rules to tell, because a flag may have stood in the way.
fn first_opened(recording: &Recording) -> Option<Position> {
    let recording = recording.dealt_beforehand();
    let mut game = Game::new(recording.setup);
    recording.moments.into_iter().find_map(|moment| {
        game.play_back(moment);
        game.board().last_opened().first().copied()
    })
}

/// `start` is the cell that the player opened first. A no-guess board keeps the start that it
/// was made for, since it may need a guess from any other.
pub fn write(setup: &Setup, start: Option<Position>) -> String {
    let grid = setup.grid();
    let is_safe = |start: &Position| setup.layout().is_none_or(|layout| !layout.is_mine(*start));
    let start = start.filter(|&start| grid.contains(start)).filter(is_safe);
    let marked = setup.start().filter(is_safe);
    let start = if setup.guessing.is_no_guess() { marked.or(start) } else { start.or(marked) };
    let layout = setup.layout().filter(|layout| !seed_deals(setup, start, layout));

    let mut bytes = vec![VERSION, RuleBits::write(setup, layout.is_some())];
    let start = start.map_or(0, |start| grid.index(start) + 1);
    for number in [grid.columns(), grid.rows(), setup.level().mines(), start] {
        write_number(&mut bytes, number);
    }
    if let Some(layout) = layout {
        bytes.extend(bitmap::write(layout));
    } else {
        bytes.extend(setup.seed.to_be_bytes());
        bytes.extend(setup.guessing.is_no_guess().then_some(NO_GUESS_VERSION));
    }
    letters::spell(bytes)
}

/// Takes a code, a link with one, or another program's link to a board. The board counts as known:
/// nothing says who has seen it.
pub fn read(pasted: &str) -> Result<Setup, Text> {
    read_own(pasted).or_else(|fault| read_link(pasted).unwrap_or(Err(fault)))
}

fn read_own(pasted: &str) -> Result<Setup, Text> {
    let mistyped = || text!("code-is-mistyped");
    let bytes = letters::unspell(pasted).ok_or_else(mistyped)?;
    let mut cursor = Cursor(&bytes);
    let version = cursor.u8().map_err(|_| mistyped())?;
    if version > VERSION {
        return Err(text!("code-is-newer"));
    }
    match (read_setup(&mut cursor, version).ok_or_else(mistyped)?, cursor.0) {
        (setup, []) if !setup.guessing.is_no_guess() || setup.layout().is_some() => Ok(setup),
        (setup, &[generator]) if setup.guessing.is_no_guess() && setup.layout().is_none() => {
            (generator == NO_GUESS_VERSION).then_some(setup).ok_or_else(|| text!("code-is-newer"))
        }
        _ => Err(mistyped()),
    }
}

fn read_setup(cursor: &mut Cursor, version: u8) -> Option<Setup> {
    let rules = RuleBits::read(cursor, version)?;
    let grid = Grid::new(read_number(cursor)?, read_number(cursor)?).ok()?;
    let level = Level::new(grid, read_number(cursor)?).ok()?;
    let start = read_number(cursor).filter(|&start| start <= grid.cells())?;

    let mut setup = Setup::seeded(level, 0);
    if rules.holds_layout() {
        setup = Setup::on(bitmap::read(level, cursor.take(bitmap::length(grid)).ok()?).ok()?);
    } else {
        setup.seed = u64::from_be_bytes(cursor.array().ok()?);
    }
    setup.known = true;
    rules.applied_to(if start == 0 { setup } else { setup.with_start(grid.position(start - 1)) })
}

/// Whether a game with this setup's seed and `start` is sure to get `layout`.
fn seed_deals(setup: &Setup, start: Option<Position>, layout: &Layout) -> bool {
    let level = setup.level();
    let dealt = |at| deal(level, setup.first_click, at, &mut Dice::new(setup.seed)) == *layout;
    let Some(start) = start else {
        return !setup.spares_the_first_click() && dealt(level.grid().centre());
    };
    match setup.no_guess_search(start) {
        None => dealt(start),
        Some(mut search) => {
            let found = (0..PROOF_SLICES).find_map(|_| match search.advance() {
                Progress::Done(found) => Some(found),
                Progress::Working(_) => None,
            });
            matches!(found, Some(Ok(found)) if found == *layout)
        }
    }
}

/// Seven bits a byte, lowest first; a set top bit says that more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Three bytes hold the cells of the largest board.
fn read_number(cursor: &mut Cursor) -> Option<usize> {
    let mut number = 0;
    for shift in [0, 7, 14] {
        let byte = cursor.u8().ok()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
