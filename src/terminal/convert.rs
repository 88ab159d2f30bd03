//! `akna convert`: writes a board or a replay in another format.

use std::path::{Path, PathBuf};

use akna_formats::file;
use akna_language::text;
use akna_storage::replace_file;
use clap::Args;

use super::{Failure, Outcome, read_input};

const EXAMPLES: &str = "\
Examples:
  akna convert game.avf game.evf           An Arbiter replay for Metasweeper
  akna convert game.akna game.rawvf        A game of yours as the community's text
  akna convert game.rmv board.txt          Only the layout, for --board";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// A layout (.txt, .mbf, .abf) or a replay (.akna, .avf, .evf, .rawvf, .rmv)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write or replace: .txt, .mbf, .akna, .evf or .rawvf
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(&self) -> Outcome {
        let Self { input, output } = self;
        let opened = file::read(&input.to_string_lossy(), &read_input(input)?)?;
        // No conversion keeps everything: a checksum or a title would be gone for good.
        if is_same_file(input, output) {
            return Err(text!("convert-onto-itself").about_file(output.display()).into());
        }
        let bytes = file::write(&output.to_string_lossy(), &opened)?;
        replace_file(output, &bytes).map_err(|error| Failure::not_written(error, output))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
