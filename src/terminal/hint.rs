//! `akna hint`: what is safe in a position and why, in words or as JSON, once or for a bot.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::keyboard::{Keyboard, words};
use super::{Console, Outcome, read_input, setup_of};
use crate::field::{FirstClick, Grid, Level, Position};
use crate::formats::options::BoardOptions;
use crate::formats::text::read_position;
use crate::language::{Text, text};
use crate::solver::{Analysis, Depth, Hint, Progress, Proof, Rule, Study, View};

const EXAMPLES: &str = "\
A position has one line a row: . is hidden, 0 to 8 is revealed, and ! or F is flagged.

Examples:
  akna hint position.txt --mines 10
  printf '1..\\n...\\n' | akna hint - --mines 2 --json
  akna hint --stream --size 30x16 --mines 99 --first-click safe";

/// The safe cells that are explained in words.
const EXPLAINED: usize = 10;
/// A streamed position that is longer than this is read as it is, and refused.
const LONGEST_POSITION: usize = 64 << 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct AskHint {
    /// The position; - is standard input
    #[arg(required_unless_present = "stream", conflicts_with = "stream")]
    file: Option<PathBuf>,
    /// The total of mines on the board, flagged or not
    #[arg(
        long,
        value_name = "K",
        allow_negative_numbers = true,
        required_unless_present = "level"
    )]
    mines: Option<String>,
    /// One line of JSON, with every certain cell and all the odds
    #[arg(long)]
    json: bool,
    /// Answer one position after another from standard input, each with a line of JSON
    #[arg(long)]
    stream: bool,
    /// The size of the streamed positions: N for a square, or COLUMNSxROWS
    #[arg(long, allow_negative_numbers = true)]
    size: Option<String>,
    /// beginner, intermediate or expert, instead of a size and mines
    #[arg(long)]
    level: Option<String>,
    /// The rule for an untouched board: any, safe or opening (the default)
    #[arg(long, value_name = "RULE")]
    first_click: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    safe: Vec<[u32; 2]>,
    mines: Vec<[u32; 2]>,
    probability: Vec<Vec<Option<f64>>>,
    best: Option<[u32; 2]>,
    exact: bool,
}

impl AskHint {
    pub fn run(self, console: &Console) -> Outcome {
        match &self.file {
            Some(file) => self.answer_file(file, console),
            None => self.answer_stream(console),
        }
    }

    fn answer_file(&self, file: &Path, console: &Console) -> Outcome {
        let blame = |cause: Text| cause.about_file(file.display());
        let (grid, numbers) = read_position(&read_input(file)?).map_err(blame)?;
        let (level, first_click) = self.rules(Some(grid))?;
        let analysis = analyse(level, first_click, (grid, numbers), console).map_err(blame)?;
        if self.json {
            return write_json(&analysis, console);
        }
        in_words(&analysis).iter().try_for_each(|line| console.print(line))
    }

    fn answer_stream(&self, console: &Console) -> Outcome {
        if self.size.is_none() && self.level.is_none() {
            return Err(text!("hint-stream-needs-size").into());
        }
        let (level, first_click) = self.rules(None)?;
        let mut keyboard = Keyboard::new();
        for number in 1_u64.. {
            let (mut typed, mut rows) = (String::new(), 0);
            while rows < level.grid().rows() && typed.len() < LONGEST_POSITION {
                let line = keyboard.line()?;
                if words(&line).next().is_some() {
                    typed += &(line + "\n");
                    rows += 1;
                }
            }
            let analysis = read_position(typed.as_bytes())
                .and_then(|position| analyse(level, first_click, position, console))
                .map_err(|cause| text!("hint-bad-position", number = number, cause = cause))?;
            write_json(&analysis, console)?;
        }
        Ok(())
    }

    /// The size of a `file` counts if none was asked for.
    fn rules(&self, file: Option<Grid>) -> Result<(Level, FirstClick), Text> {
        let size_of_file = file.filter(|_| self.level.is_none()).map(|grid| grid.to_string());
        let setup = setup_of(&BoardOptions {
            level: self.level.clone(),
            size: self.size.clone().or(size_of_file),
            mines: self.mines.clone(),
            first_click: self.first_click.clone(),
            ..BoardOptions::default()
        })?;
        Ok((setup.level(), setup.first_click))
    }
}

fn analyse(
    level: Level,
    first_click: FirstClick,
    (grid, numbers): (Grid, Vec<Option<u8>>),
    console: &Console,
) -> Result<Analysis, Text> {
    if grid != level.grid() {
        let (found, wanted) = (grid.to_string(), level.grid().to_string());
        return Err(text!("hint-other-size", found = found, wanted = wanted));
    }
    let view = View::new(level, |cell| numbers[grid.index(cell)]);
    let mut study = Study::new(view, first_click, Depth::BestGuess);
    let (mut slices, mut bar) = (0, None);
    loop {
        match study.advance() {
            Progress::Done(analysis) => return analysis,
            // Most positions are done before anyone could see a bar.
            Progress::Working(_) if slices < 200 => slices += 1,
            Progress::Working(share) => bar
                .get_or_insert_with(|| console.progress(&text!("hint-working"), 100))
                .set_position((share * 100.0) as u64),
        }
    }
}

fn write_json(analysis: &Analysis, console: &Console) -> Outcome {
    let grid = analysis.view().grid();
    let listed = |cells: &[Position]| cells.iter().map(|cell| cell.counted_from_one()).collect();
    let odds: Vec<_> = grid.positions().map(|cell| analysis.odds(cell)).collect();
    let answer = Answer {
        safe: listed(&analysis.safe),
        mines: listed(&analysis.mines),
        probability: odds.chunks(grid.columns()).map(<[_]>::to_vec).collect(),
        best: analysis.best.map(Position::counted_from_one),
        exact: analysis.exact,
    };
    console.write_json(&answer)
}

/// The proofs of the first safe cells, each after those of the mines that it leans on.
fn in_words(analysis: &Analysis) -> Vec<Text> {
    let Some(easiest) = analysis.easiest_safe() else {
        // With every certain mine taken as found, what is left to say is where to guess.
        let hint = Hint::new(analysis, |cell| analysis.odds(cell) == Some(1.0));
        return vec![hint.map_or_else(|| text!("hint-nothing-left"), |hint| hint.explain())];
    };
    let others = analysis.safe.iter().filter(|&&cell| cell != easiest.cell).take(EXPLAINED - 1);
    let mut proofs: Vec<Proof> = others.filter_map(|&cell| analysis.proof(cell)).collect();
    proofs.sort_by_key(|proof| proof.rule);
    proofs.insert(0, easiest);

    let (mut lines, mut told) = (Vec::new(), HashSet::new());
    for proof in proofs {
        // The total leans on every mine of the board.
        let mines = proof.known_mines.iter().filter(|_| proof.rule != Rule::Total);
        let untold = mines.filter(|&&mine| told.insert(mine));
        lines.extend(untold.filter_map(|&mine| Some(analysis.proof(mine)?.explain())));
        lines.push(proof.explain());
    }
    if analysis.safe.len() > EXPLAINED {
        lines.push(text!("hint-more-safe", count = analysis.safe.len() - EXPLAINED));
    }
    lines
}
