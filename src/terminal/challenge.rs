//! `akna challenge`: makes a link of a replay.

use std::path::PathBuf;

use akna_formats::challenge::{Challenge, link, read_site};
use akna_formats::file::Replay;
use akna_language::text;
use akna_storage::{Folder, Storage};

use super::{Console, Outcome, read_replay};

const EXAMPLES: &str = "\
Examples:
  akna challenge best.avf --site https://example.org/akna/ --name Ann
  akna stats message.txt                   The game in a link that you were sent";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeChallenge {
    /// An .akna, .avf, .evf, .rmv or .rawvf file; - is standard input
    #[arg(value_name = "REPLAY")]
    file: PathBuf,
    /// Where Akna's page is served [default: `site` in settings.toml]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Who challenges [default: the player that the replay names]
    #[arg(long)]
    name: Option<String>,
}

impl MakeChallenge {
    pub fn run(self, console: &Console) -> Outcome {
        let site = match &self.site {
            Some(typed) => read_site(typed)?,
            None => Storage::new(Box::new(Folder::of_user())).load_settings().site_of_links()?,
        };
        let Replay { recording, mut stated } = read_replay(&self.file)?;
        stated.player = self.name.or(stated.player);
        let code = Challenge::of(&recording, &stated).and_then(|challenge| challenge.code());
        let code = code.map_err(|cause| cause.about_file(self.file.display()))?;
        console.write(&(link(&site, &code) + "\n"))?;
        if site.is_empty() {
            console.tell(&text!("challenge-without-a-site"));
        }
        Ok(())
    }
}
