//! `akna stats`: describes layouts and replays, in words or as JSON.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Console, Outcome, read_input};
use crate::formats::file::{self, Opened, Replay};
use crate::formats::measures::{Difficulty, Measures};
use crate::game::{Guesses, Phase};
use crate::language::{Text, text};
use crate::solver::Grade;

const EXAMPLES: &str = "\
Examples:
  akna stats game.avf                      Time, 3BV, clicks and efficiency
  akna stats --json *.evf                  One line of JSON for each file
  akna generate | akna stats -             The 3BV of a new layout";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// Layouts (.txt, .mbf) and replays (.akna, .avf, .evf, .rawvf, .rmv); - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// One line of JSON for each file
    #[arg(long)]
    json: bool,
}

impl Stats {
    /// A bad file does not keep the others from being described.
    pub fn run(&self, console: &Console) -> Outcome {
        let mut failed = 0;
        for path in &self.files {
            match Figures::of_file(path) {
                Ok(figures) => self.show(&figures, console)?,
                Err(cause) if self.files.len() == 1 => return Err(cause.into()),
                Err(cause) => {
                    console.tell(&cause);
                    failed += 1;
                }
            }
        }
        match failed {
            0 => Ok(()),
            _ => Err(text!("stats-failed", failed = failed, files = self.files.len()).into()),
        }
    }

    fn show(&self, figures: &Figures, console: &Console) -> Outcome {
        if self.json {
            console.write_json(figures)?;
        } else {
            let lines = figures.in_words().into_iter().map(|line| console.say(&line));
            console.write(&(lines.collect::<Vec<_>>().join("\n  ") + "\n"))?;
        }
        if let Some(game) = &figures.game
            && game.stated_won.is_some_and(|stated| stated != game.won)
        {
            console.tell(&text!("stats-other-outcome").about_file(&figures.file));
        }
        Ok(())
    }
}

/// The field names are the JSON's keys, which scripts rely on.
#[derive(Serialize)]
struct Figures {
    file: String,
    columns: usize,
    rows: usize,
    mines: usize,
    bbbv: usize,
    openings: usize,
    islands: usize,
    #[serde(flatten)]
    game: Option<GameFigures>,
}

#[derive(Serialize)]
struct GameFigures {
    seconds: f64,
    won: bool,
    finished: bool,
    solved_bbbv: usize,
    bbbv_per_second: Option<f64>,
    left: usize,
    right: usize,
    double: usize,
    efficiency: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(flatten)]
    fair_play: Option<FairPlay>,
    player: Option<String>,
    program: Option<String>,
    stated_seconds: Option<f64>,
    stated_won: Option<bool>,
}

#[derive(Clone, Copy, Serialize)]
struct FairPlay {
    guesses: Guesses,
    spared: u32,
}

impl Figures {
    fn of_file(path: &Path) -> Result<Self, Text> {
        let file = path.display().to_string();
        let opened = file::read(&file, &read_input(path)?)?;
        let layout = opened.layout().map_err(|cause| cause.about_file(&file))?;
        let Difficulty { bbbv, openings, islands } = Difficulty::of(layout);
        let (grid, mines) = (layout.grid(), layout.level().mines());
        let game = match opened {
            Opened::Layout(_) => None,
            Opened::Replay(replay) => Some(GameFigures::of(replay)),
        };
        let (columns, rows) = (grid.columns(), grid.rows());
        Ok(Self { file, columns, rows, mines, bbbv, openings, islands, game })
    }

    fn in_words(&self) -> Vec<Text> {
        let size = format!("{}x{}", self.columns, self.rows);
        let mut lines = vec![
            text!("stats-board", size = size, mines = self.mines).about_file(&self.file),
            text!("stats-bbbv", bbbv = self.bbbv, openings = self.openings, islands = self.islands),
        ];
        lines.extend(self.game.iter().flat_map(GameFigures::in_words));
        lines
    }
}

impl GameFigures {
    fn of(Replay { recording, stated }: Replay) -> Self {
        let (measures, guesses) = (Measures::of(&recording), recording.setup.guesses);
        Self {
            seconds: measures.seconds(),
            won: measures.outcome == Phase::Won,
            finished: measures.outcome.is_over(),
            solved_bbbv: measures.solved_bbbv,
            bbbv_per_second: measures.bbbv_per_second(),
            left: measures.clicks.left,
            right: measures.clicks.right,
            double: measures.clicks.double,
            efficiency: measures.efficiency(),
            grade: recording.setup.grade,
            fair_play: guesses
                .is_fair()
                .then_some(FairPlay { guesses, spared: measures.times_spared }),
            player: stated.player,
            program: stated.program,
            stated_seconds: stated.millis.map(|millis| f64::from(millis) / 1000.0),
            stated_won: stated.won,
        }
    }

    fn in_words(&self) -> impl Iterator<Item = Text> {
        let decimals =
            |figure: Option<f64>| figure.map_or("-".into(), |figure| format!("{figure:.3}"));
        let outcome = match (self.finished, self.won) {
            (true, true) => text!("stats-won"),
            (true, false) => text!("stats-lost"),
            (false, _) => text!("stats-unfinished"),
        };
        let Self { left, right, double, .. } = *self;
        let lines = [
            outcome.with("seconds", decimals(Some(self.seconds))),
            text!(
                "stats-speed",
                solved = self.solved_bbbv,
                speed = decimals(self.bbbv_per_second),
                efficiency = decimals(self.efficiency),
            ),
            text!("stats-clicks", left = left, right = right, double = double),
        ];
        let grade = self.grade.map(|grade| text!("stats-grade", grade = grade.name()));
        let fair_play = self.fair_play.map(|FairPlay { guesses, spared }| {
            // The community's formats hold only the last layout, so there 0 means "not known".
            let rule = text!("stats-fair-play", rule = guesses.name());
            let count = text!("times-spared", times = spared);
            if spared > 0 { text!("stats-spared", rule = rule, count = count) } else { rule }
        });
        let player = self.player.as_deref().map(|name| text!("stats-player", name = name));
        let program = self.program.as_deref().map(|name| text!("stats-program", name = name));
        lines.into_iter().chain(grade).chain(fair_play).chain(player).chain(program)
    }
}
