//! The lines of standard input, whether a person types them or a script does.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use akna_field::{Grid, Position};
use akna_language::typed::{decode, narrow, tidy};
use akna_language::{Text, text};
use akna_storage::read_limited;

use super::{Failure, Outcome};

/// Enough for all the answers of the longest game; an endless line ends here.
const LONGEST_LINE_IN_MIB: usize = 64;

pub struct Keyboard {
    waiting: VecDeque<String>,
    has_begun: bool,
    pub is_a_person: bool,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { waiting: VecDeque::new(), has_begun: false, is_a_person: io::stdin().is_terminal() }
    }

    /// The next line, made [`tidy`].
    pub fn line(&mut self) -> Outcome<String> {
        loop {
            if let Some(line) = self.waiting.pop_front() {
                return Ok(tidy(&line));
            }
            let typed = self.read()?.replace("\r\n", "\n");
            self.waiting.extend(typed.split_terminator(['\n', '\r']).map(str::to_owned));
        }
    }

    fn read(&mut self) -> Outcome<String> {
        let mut input = io::stdin().lock();
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        match input.fill_buf()? {
            [] => return Err(Failure::Closed),
            // UTF-16 comes only from a saved file, which can be read to its end.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] if is_first && !self.is_a_person => {
                return Ok(decode(&read_limited(input)?)?);
            }
            _ => {}
        }
        let (mut line, longest) = (Vec::new(), LONGEST_LINE_IN_MIB << 20);
        match input.take(longest as u64).read_until(b'\n', &mut line)? {
            read if read == longest => {
                Err(text!("line-too-long", most = LONGEST_LINE_IN_MIB).into())
            }
            _ => Ok(String::from_utf8_lossy(&line).into_owned()),
        }
    }
}

/// The words of a line, between spaces, commas or semicolons.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

/// `ROW,COLUMN`, as an option gives a cell.
pub fn read_cell(typed: &str, grid: Grid) -> Result<Position, Text> {
    let narrowed: String = typed.chars().map(narrow).collect();
    match words(&narrowed).map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(column)] => grid.locate(row, column),
        _ => Err(text!("bad-cell", typed = typed, rows = grid.rows(), columns = grid.columns())),
    }
}

/// What was typed, made short and harmless enough to be shown again.
pub fn quote(typed: &str) -> String {
    const LONGEST: usize = 30;
    let shown = typed.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(typed.chars().nth(LONGEST).map(|_| '…')).collect()
}
