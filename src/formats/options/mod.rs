//! The board options, as typed on a command line or in a page's link, and the game they ask for.

#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

use akna_field::{FirstClick, Layout, Level};
use akna_game::{Guesses, Guessing, Mode, Setup, WinRule};
use akna_language::typed::read_choice;
use akna_language::{Text, text};
use akna_solver::Grade;
pub use values::{read_grid, read_level, read_number, usual_mines};

use super::code;

pub const LEVELS: [(&str, Level); 3] = [
    ("beginner", Level::BEGINNER),
    ("intermediate", Level::INTERMEDIATE),
    ("expert", Level::EXPERT),
];
pub const FIRST_CLICKS: [(&str, FirstClick); 3] =
    [("any", FirstClick::Any), ("safe", FirstClick::Safe), ("opening", FirstClick::Opening)];
pub const WIN_RULES: [(&str, WinRule); 3] =
    [("reveal", WinRule::Reveal), ("flags", WinRule::Flags), ("either", WinRule::Either)];
const MODES: [(&str, Mode); 2] = [("game", Mode::Game), ("test", Mode::Test)];

// The values stay as typed until they are resolved, so that a bad one is explained in the
// player's language. The fields' comments are the text of `--help`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args))]
#[cfg_attr(not(target_arch = "wasm32"), command(next_help_heading = "Board options"))]
pub struct BoardOptions {
    /// beginner (9x9, 10 mines; the default), intermediate (16x16, 40) or expert (30x16, 99)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub level: Option<String>,
    /// N for a square, or COLUMNSxROWS; each side is 1 to 1000
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub size: Option<String>,
    /// The number of mines, from 0 to one less than the cells
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub mines: Option<String>,
    /// A whole number; the same seed, options and first click give the same layout
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub seed: Option<String>,
    /// A layout to play: one line a row, with * for a mine and . for a safe cell
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    pub board: Option<PathBuf>,
    /// A game code, which gives exactly someone else's board and start
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_hyphen_values = true))]
    pub code: Option<String>,
    /// Today's no-guess board, the same for everyone
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub daily: bool,
    /// any (it may be a mine), safe (it is none) or opening (nor is a neighbour; the default)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "RULE"))]
    pub first_click: Option<String>,
    /// A board that can be solved without a guess; its first click is always an opening
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub no_guess: bool,
    /// A no-guess board that needs a step of this grade and none harder: easy (9x9 unless a size is
    /// given), medium (16x16), hard (30x16) or evil (30x20)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub grade: Option<String>,
    /// luck (the default), spared (a forced guess never hits a mine) or strict (that, and a
    /// needless guess always does)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "RULE"))]
    pub guesses: Option<String>,
    /// reveal (no safe cell is hidden), flags (exactly the mines are flagged) or either
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "RULE"))]
    pub win: Option<String>,
    /// game (mines are hidden; the default) or test (mines are visible)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub mode: Option<String>,
}

impl BoardOptions {
    /// From a link's decoded parameters. Links pick up others on their way, which are ignored.
    pub fn from_query(pairs: &[(String, String)]) -> Result<Self, Text> {
        let mut options = Self::default();
        for (key, value) in pairs {
            let typed = Some(value.clone());
            match key.to_ascii_lowercase().replace('_', "-").as_str() {
                "level" => options.level = typed,
                "size" => options.size = typed,
                "mines" => options.mines = typed,
                "seed" => options.seed = typed,
                "board" => options.board = Some(value.into()),
                "code" => options.code = typed,
                "daily" => options.daily = values::read_switch("daily", value)?,
                "first-click" => options.first_click = typed,
                "no-guess" => options.no_guess = values::read_switch("no-guess", value)?,
                "grade" => options.grade = typed,
                "guesses" => options.guesses = typed,
                "win" => options.win = typed,
                "mode" => options.mode = typed,
                _ => {}
            }
        }
        Ok(options)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The game that a link asks for. A page has no files to read.
    pub fn setup(&self, today: u32) -> Result<Setup, Text> {
        self.setup_reading(today, |_| Err(text!("no-file-in-a-link")))
    }

    /// The game that the options ask for. `read` fetches the layout of `--board`.
    pub fn setup_reading(
        &self,
        today: u32,
        read: impl FnOnce(&Path) -> Result<Layout, Text>,
    ) -> Result<Setup, Text> {
        self.refuse_conflicts()?;
        let grade = self.grade()?;
        let mut setup = match (&self.code, &self.board) {
            (Some(pasted), _) => code::read(pasted)?,
            (_, Some(path)) => self.setup_on(read(path)?)?,
            _ if self.daily => code::daily(today),
            _ => Setup::new(self.level(grade.map_or(Level::BEGINNER, Grade::level))?),
        };
        if let Some(seed) = &self.seed {
            setup.seed = read_number("--seed", seed, 0..=u64::MAX)?;
            setup.known = true;
        }
        if let Some(rule) = self.first_click()? {
            setup.first_click = rule;
        }
        if let Some(guessing) = self.guessing(grade)? {
            setup.guessing = guessing;
            if guessing.is_no_guess() {
                setup.first_click = FirstClick::Opening;
            }
        }
        if let Some(rule) = &self.win {
            setup.win = read_choice("--win", rule, &WIN_RULES)?;
        }
        if let Some(mode) = &self.mode {
            setup.mode = read_choice("--mode", mode, &MODES)?;
        }
        Ok(setup)
    }

    fn grade(&self) -> Result<Option<Grade>, Text> {
        let read = |name| read_choice("--grade", name, &Grade::ALL.map(|it| (it.id(), it)));
        self.grade.as_deref().map(read).transpose()
    }

    /// What `--no-guess`, `--grade` and `--guesses` ask for together, if any of them is given.
    fn guessing(&self, grade: Option<Grade>) -> Result<Option<Guessing>, Text> {
        let read = |rule| read_choice("--guesses", rule, &Guesses::ALL.map(|it| (it.id(), it)));
        let guesses = self.guesses.as_deref().map(read).transpose()?;
        if !self.no_guess && grade.is_none() {
            return Ok(guesses.map(Guessing::from));
        }
        if let Some(rule) = guesses.filter(|rule| rule.is_fair()) {
            let option = if grade.is_some() { "--grade" } else { "--no-guess" };
            return Err(text!("fair-play-needs-luck", rule = rule.id(), option = option));
        }
        Ok(Some(Guessing::NoGuess(grade)))
    }

    fn first_click(&self) -> Result<Option<FirstClick>, Text> {
        let read = |rule| read_choice("--first-click", rule, &FIRST_CLICKS);
        self.first_click.as_deref().map(read).transpose()
    }

    /// What `--level`, `--size` and `--mines` make of the `usual` level.
    fn level(&self, usual: Level) -> Result<Level, Text> {
        let named = self.level.as_deref().map(|name| read_choice("--level", name, &LEVELS));
        let named = named.transpose()?;
        let level = named.unwrap_or(usual);
        let grid = self.size.as_deref().map_or(Ok(level.grid()), read_grid)?;
        if named.is_some() && grid != level.grid() {
            return Err(text!("options-conflict", first = "--level", second = "--size"));
        }
        match &self.mines {
            Some(mines) => read_level(grid, mines),
            None if grid == level.grid() => Ok(level),
            None => Level::new(grid, usual_mines(grid)),
        }
    }

    /// A size and mines may be given beside a file, as long as they are the file's.
    fn setup_on(&self, layout: Layout) -> Result<Setup, Text> {
        let level = layout.level();
        if self.level(level)? != level {
            let size = level.grid().to_string();
            return Err(text!("board-differs", size = size, mines = level.mines()));
        }
        Ok(Setup::on(layout))
    }

    fn refuse_conflicts(&self) -> Result<(), Text> {
        let whole_games = [("--code", self.code.is_some()), ("--daily", self.daily)];
        let layouts = [
            ("--board", self.board.is_some()),
            ("--no-guess", self.no_guess),
            ("--grade", self.grade.is_some()),
        ];
        let details = [
            ("--level", self.level.is_some()),
            ("--size", self.size.is_some()),
            ("--mines", self.mines.is_some()),
            ("--seed", self.seed.is_some()),
            ("--first-click", self.first_click.is_some()),
            ("--guesses", self.guesses.is_some()),
        ];
        let options = whole_games.into_iter().chain(layouts).chain(details);
        let mut given = options.filter_map(|(name, is_given)| is_given.then_some(name));
        match (given.next(), given.next()) {
            (Some(first @ ("--code" | "--daily")), Some(second))
            | (Some(first @ "--board"), Some(second @ ("--no-guess" | "--grade"))) => {
                Err(text!("options-conflict", first = first, second = second))
            }
            _ => Ok(()),
        }
    }
}
