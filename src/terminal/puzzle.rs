//! `akna puzzle`: a worksheet of positions that each need one pattern.

use akna_field::Dice;
use akna_formats::options::read_number;
use akna_language::text;
use akna_learning::{Puzzle, read_pattern};
use akna_teaching::Family;
use serde::Serialize;

use super::{Console, Outcome};

const EXAMPLES: &str = "\
The patterns are one-number, 1-1, 1-2, 1-2-1, 1-2-2-1, reduced-1-1, reduced-1-2, reduced-1-2-1,
reduced-1-2-2-1, hole, triangle, corner, chain and counting.

Examples:
  akna puzzle --count 12 > worksheet.txt
  akna puzzle --pattern 1-2-1 --seed 7 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Puzzles {
    /// What the easiest safe cell needs [default: any]
    #[arg(long, value_name = "NAME")]
    pattern: Option<String>,
    /// How many positions; each takes the seed after that of the one before
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    count: String,
    /// A whole number; the same seed and pattern give the same position
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    /// A line of JSON for each
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct PrintedPuzzle {
    position: Vec<String>,
    mines: usize,
    pattern: String,
}

impl PrintedPuzzle {
    pub fn of(Puzzle { diagram, family, .. }: &Puzzle) -> Self {
        let position = diagram.write_position().lines().map(str::to_owned).collect();
        Self { position, mines: diagram.layout().level().mines(), pattern: family.id() }
    }
}

impl Puzzles {
    pub fn run(self, console: &Console) -> Outcome {
        let wanted = self.pattern.map(|typed| read_pattern("--pattern", &typed)).transpose()?;
        let count = read_number("--count", &self.count, 1..=u32::MAX.into())?;
        let seed =
            self.seed.map(|typed| read_number("--seed", &typed, 0..=u64::MAX)).transpose()?;
        let first_seed = seed.unwrap_or_else(Dice::fresh_seed);

        for done in 0..count {
            let seed = first_seed.wrapping_add(done);
            let family = wanted.unwrap_or(Family::ALL[Dice::new(seed).below(Family::ALL.len())]);
            let puzzle = PrintedPuzzle::of(&Puzzle::make(family, seed).finish());
            if self.json {
                console.write_json(&puzzle)?;
                continue;
            }
            let title = text!(
                "worksheet-title",
                number = done + 1,
                mines = puzzle.mines,
                pattern = family.name()
            );
            let above = if done == 0 {
                console.say(&text!("worksheet-task")) + "\n"
            } else {
                String::new()
            };
            let spaced = puzzle
                .position
                .iter()
                .map(|row| Vec::from_iter(row.chars().map(String::from)).join(" "));
            console.write(&format!(
                "{above}\n{}\n{}\n",
                console.say(&title),
                Vec::from_iter(spaced).join("\n")
            ))?;
        }
        Ok(())
    }
}
