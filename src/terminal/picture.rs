//! The board as text, in each of the three styles.

use std::env;
use std::io::{self, IsTerminal};

use akna_field::{Grid, Position, write_rows};
use akna_game::{Board, Phase, Report, Sight};
use console::{Style as Ink, Term};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PrintStyle {
    Grid,
    Plain,
    Frame,
}

impl PrintStyle {
    pub const NAMES: [(&str, Self); 3] =
        [("grid", Self::Grid), ("plain", Self::Plain), ("frame", Self::Frame)];

    pub fn draw(self, board: &Board) -> String {
        let grid = board.grid();
        let mut sights = vec![Sight::Hidden; grid.cells()];
        for (cell, sight) in board.sights() {
            sights[grid.index(cell)] = sight;
        }
        match self {
            Self::Plain => write_rows(grid, |cell| symbol(sights[grid.index(cell)])),
            Self::Frame => frame(grid, &sights),
            Self::Grid => {
                let start = marked_start(board);
                numbered(
                    grid,
                    &sights,
                    start.map(|start| grid.index(start)),
                    TerminalScreen::of_output(),
                )
            }
        }
    }
}

/// The rows of [`PrintStyle::Plain`], kept up to date cell by cell.
#[derive(Default)]
pub struct PlainRows {
    pub rows: Vec<String>,
    shows_mines: bool,
}

impl PlainRows {
    /// `reports` are all since the last call.
    pub fn follow(&mut self, board: &Board, reports: &[Report]) {
        let showed_mines = std::mem::replace(&mut self.shows_mines, board.shows_mines());
        if self.rows.is_empty() || showed_mines || self.shows_mines {
            self.rows = PrintStyle::Plain.draw(board).lines().map(String::from).collect();
            return;
        }
        let mut redraw = |cell: Position| {
            let (row, column) = (&mut self.rows[usize::from(cell.row)], usize::from(cell.column));
            row.replace_range(column..=column, symbol(board.sight(cell)).encode_utf8(&mut [0; 4]));
        };
        for report in reports {
            match report {
                Report::Opened(cells) => cells.iter().for_each(|cell| redraw(cell.position)),
                Report::Closed(cells) => cells.iter().copied().for_each(&mut redraw),
                Report::Marked(cell) => redraw(*cell),
                _ => {}
            }
        }
    }
}

/// The start that a code or a no-guess board has, until a cell is opened. Test mode's is left
/// unmarked, because scripts read what is printed there.
pub fn marked_start(board: &Board) -> Option<Position> {
    let is_given = board.setup().start().is_some() || board.setup().guessing.is_no_guess();
    board.start().filter(|_| is_given && board.phase() == Phase::Ready)
}

fn symbol(sight: Sight) -> char {
    match sight {
        Sight::Hidden | Sight::Question => '.',
        Sight::Number(count) => char::from(b'0' + count),
        Sight::Flag | Sight::WrongFlag => '!',
        Sight::Mine | Sight::FlaggedMine | Sight::Hit => '*',
    }
}

fn frame(grid: Grid, sights: &[Sight]) -> String {
    let mut picture = format!(" {}\n", "_".repeat(4 * grid.columns() - 1));
    for row in sights.chunks(grid.columns()) {
        picture.push('|');
        for symbol in row.iter().copied().map(symbol) {
            picture.extend(['_', if symbol == '.' { '_' } else { symbol }, '_', '|']);
        }
        picture.push('\n');
    }
    picture
}

#[derive(Clone, Copy)]
struct TerminalScreen {
    width: usize,
    has_colour: bool,
}

impl TerminalScreen {
    fn of_output() -> Self {
        let terminal = Term::stdout();
        let has_colour = io::stdout().is_terminal()
            && env::var_os("NO_COLOR").is_none()
            && env::var_os("TERM").is_none_or(|name| name != "dumb")
            // On Windows, asking also switches the colours on.
            && (cfg!(unix) || terminal.features().colors_supported());
        let width = terminal.size_checked().map_or(usize::MAX, |(_, width)| width.into());
        Self { width, has_colour }
    }

    fn paint(self, ink: Ink, words: impl std::fmt::Display) -> String {
        ink.force_styling(self.has_colour).apply_to(words).to_string()
    }
}

/// `start` is the index of the cell to open first.
fn numbered(grid: Grid, sights: &[Sight], start: Option<usize>, screen: TerminalScreen) -> String {
    let margin = grid.rows().to_string().len() + 1;
    let digits = grid.columns().to_string().len();
    // Where whole column numbers would not fit, their digits stand one above the other.
    let fits = margin + 1 + grid.columns() * (digits + 1) <= screen.width;
    let width = if fits { digits } else { 1 };

    let mut picture = String::new();
    for first in (0..digits).step_by(width) {
        let label = |column| format!(" {}", &format!("{column:digits$}")[first..first + width]);
        let labels: String = (1..=grid.columns()).map(label).collect();
        picture += &format!("{:margin$} {}\n", "", screen.paint(Ink::new().dim(), labels));
    }
    let gap = " ".repeat(width);
    for (index, &sight) in sights.iter().enumerate() {
        let [row, column] = grid.position(index).counted_from_one();
        if column == 1 {
            picture += &screen.paint(Ink::new().dim(), format_args!("{row:margin$} "));
        }
        picture += &gap;
        picture += &match sight {
            Sight::Hidden if start == Some(index) => screen.paint(Ink::new().green().bold(), '+'),
            _ => screen.paint(ink(sight), symbol(sight)),
        };
        if column as usize == grid.columns() {
            picture.push('\n');
        }
    }
    picture
}

/// Only the terminal's own colours, which suit its background, light or dark.
fn ink(sight: Sight) -> Ink {
    let ink = Ink::new();
    match sight {
        Sight::Hidden | Sight::Question => ink,
        Sight::Number(0) => ink.black().bright(),
        Sight::Number(1) => ink.blue().bright().bold(),
        Sight::Number(2) => ink.green().bold(),
        Sight::Number(3) => ink.red().bold(),
        Sight::Number(4) => ink.magenta().bold(),
        Sight::Number(5) => ink.yellow().bold(),
        Sight::Number(6) => ink.cyan().bold(),
        Sight::Number(_) | Sight::Mine => ink.bold(),
        Sight::Flag => ink.black().on_yellow(),
        Sight::FlaggedMine => ink.black().on_green(),
        Sight::WrongFlag => ink.black().on_magenta(),
        Sight::Hit => ink.white().bright().bold().on_red(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(screen: TerminalScreen) -> String {
        let mut sights = [Sight::Hidden; 11];
        sights[0] = Sight::Number(2);
        numbered(Grid::new(11, 1).unwrap(), &sights, Some(10), screen)
    }

    #[test]
    fn column_numbers_are_stacked_on_a_narrow_screen() {
        assert_eq!(
            draw(TerminalScreen { width: 36, has_colour: false }),
            "     1  2  3  4  5  6  7  8  9 10 11\n 1   2  .  .  .  .  .  .  .  .  .  +\n"
        );
        assert_eq!(
            draw(TerminalScreen { width: 35, has_colour: false }),
            "                      1 1\n    1 2 3 4 5 6 7 8 9 0 1\n 1  2 . . . . . . . . . +\n"
        );
    }

    #[test]
    fn colour_changes_nothing_else() {
        let coloured = draw(TerminalScreen { width: 80, has_colour: true });
        let bare = draw(TerminalScreen { width: 80, has_colour: false });
        assert_ne!(coloured, bare);
        assert_eq!(console::strip_ansi_codes(&coloured), bare);
    }
}
