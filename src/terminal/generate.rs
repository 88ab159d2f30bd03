//! `akna generate`: prints layouts.

use akna_field::{Dice, Layout, Position, deal, write_layout};
use akna_formats::options::{BoardOptions, read_number};
use akna_game::Setup;
use akna_language::{Text, text};

use super::keyboard::read_cell;
use super::{Console, Failure, Outcome, setup_of};

const EXAMPLES: &str = "\
Examples:
  akna generate --size 6 --mines 8 --seed 1 > board.txt
  akna generate --level expert --no-guess --at 1,1 --count 100
  akna generate --grade evil";

/// The progress bar's steps for each layout.
const STEPS: u64 = 100;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// How many layouts; each takes the seed after that of the one before
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    count: String,
    /// The first click, counted from 1 [default: the centre]
    #[arg(long, value_name = "ROW,COLUMN", allow_hyphen_values = true)]
    at: Option<String>,
    #[command(flatten)]
    board: BoardOptions,
}

impl Generate {
    pub fn run(self, console: &Console) -> Outcome {
        let count = read_number("--count", &self.count, 1..=u32::MAX.into())?;
        let mut setup = setup_of(&self.board)?;
        let at = self.at.map(|typed| read_cell(&typed, setup.grid())).transpose()?;
        // As in a game, a code's own start counts for more than the click.
        let start = setup.start().or(at).unwrap_or(setup.grid().centre());

        let bar = console.progress(&text!("generating"), count * STEPS);
        for done in 0..count {
            let watch = |share| bar.set_position(done * STEPS + (share * STEPS as f32) as u64);
            let layout = layout_of(&setup, start, watch).map_err(Failure::Other)?;
            let gap = if done == 0 { "" } else { "\n" };
            console.write_above(&bar, &format!("{gap}{}", write_layout(&layout)))?;
            bar.set_position((done + 1) * STEPS);
            setup.seed = setup.seed.wrapping_add(1);
        }
        Ok(())
    }
}

pub(super) fn layout_of(
    setup: &Setup,
    start: Position,
    watch: impl Fn(f32),
) -> Result<Layout, Text> {
    if let Some(layout) = setup.layout() {
        return Ok(layout.clone());
    }
    let Some(search) = setup.no_guess_search(start) else {
        return Ok(deal(setup.level(), setup.first_click, start, &mut Dice::new(setup.seed)));
    };
    search.finish_watching(watch)
}
