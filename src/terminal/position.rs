//! What the commands that ask the solver share: reading a position, and waiting for long work.

use std::path::Path;

use akna_field::{FirstClick, Level, Position};
use akna_formats::file::read_position;
use akna_formats::options::BoardOptions;
use akna_formats::text::Snapshot;
use akna_language::{Text, text};
use akna_solver::{Analysis, Depth, Job, View, study};

use super::{Console, read_input, setup_of};

/// What a position does not tell of its game.
#[derive(clap::Args)]
pub struct RuleOptions {
    /// The total of mines on the board, flagged or not, unless the file or --level states it
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    mines: Option<String>,
    /// The size that positions must have: N for a square, or COLUMNSxROWS
    #[arg(long, allow_negative_numbers = true)]
    size: Option<String>,
    /// beginner, intermediate or expert, instead of a size and mines
    #[arg(long)]
    level: Option<String>,
    /// The rule for an untouched board: any, safe or opening (the default)
    #[arg(long, value_name = "RULE")]
    first_click: Option<String>,
}

impl RuleOptions {
    pub fn has_a_size(&self) -> bool {
        self.size.is_some() || self.level.is_some()
    }

    /// The size and the mines of a `file` count if none were asked for.
    pub fn read(&self, file: Option<&Snapshot>) -> Result<(Level, FirstClick), Text> {
        let file = file.filter(|_| self.level.is_none());
        let size_of_file = file.map(|file| file.grid.to_string());
        let mines = self.mines.clone().or_else(|| Some(file?.mines?.to_string()));
        if mines.is_none() && self.level.is_none() {
            return Err(text!("position-needs-mines"));
        }
        let setup = setup_of(&BoardOptions {
            level: self.level.clone(),
            size: self.size.clone().or(size_of_file),
            mines,
            first_click: self.first_click.clone(),
            ..BoardOptions::default()
        })?;
        Ok((setup.level(), setup.first_click))
    }

    /// Returns the analysis and the position's flags.
    pub fn analyse_file(
        &self,
        file: &Path,
        depth: Depth,
        console: &Console,
    ) -> Result<(Analysis, Vec<Position>), Text> {
        let blame = |cause: Text| cause.about_file(file.display());
        let position = read_position(&file.to_string_lossy(), &read_input(file)?)?;
        let rules = self.read(Some(&position))?;
        Ok((analyse(rules, &position, depth, console).map_err(blame)?, position.flags))
    }
}

pub fn analyse(
    (level, first_click): (Level, FirstClick),
    Snapshot { grid, counts, .. }: &Snapshot,
    depth: Depth,
    console: &Console,
) -> Result<Analysis, Text> {
    if *grid != level.grid() {
        let (found, wanted) = (grid.to_string(), level.grid().to_string());
        return Err(text!("hint-other-size", found = found, wanted = wanted));
    }
    let view = View::new(level, |cell| counts[grid.index(cell)]);
    wait_for(study(view, first_click, depth), &text!("hint-working"), console)
}

pub fn wait_for<T>(job: Job<T>, label: &Text, console: &Console) -> T {
    let (mut slices, mut bar) = (0, None);
    job.finish_watching(|share| {
        slices += 1;
        // Most work is done before anyone could see a bar.
        if slices > 200 {
            let bar = bar.get_or_insert_with(|| console.progress(label, 100));
            bar.set_position((share * 100.0) as u64);
        }
    })
}
