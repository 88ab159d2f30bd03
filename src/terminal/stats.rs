//! `akna stats`: describes layouts and replays, in words or as JSON.

use std::path::{Path, PathBuf};

use akna_clicks::Fewest;
use akna_clicks::measures::{Details, Measures};
use akna_field::{Layout, Units};
use akna_formats::file::{self, Opened, Replay};
use akna_game::{Board, Game, Guesses, Phase};
use akna_language::{Text, text};
use akna_solver::Grade;
use clap::Args;
use serde::Serialize;

use super::position::wait_for;
use super::{Console, Failure, Outcome, read_input};

const EXAMPLES: &str = "\
Examples:
  akna stats game.avf                      Time, 3BV, clicks and efficiency
  akna stats --json *.evf                  One line of JSON for each file
  akna stats --clicks board.txt            The fewest clicks that clear a board
  akna generate --count 9 | akna stats -   The 3BV of nine new layouts";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// Layouts (.txt, .mbf, .abf) and replays (.akna, .avf, .evf, .rawvf, .rmv); - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// One line of JSON for each board or replay
    #[arg(long)]
    json: bool,
    /// Also the fewest clicks that clear the board, and its greedy and human ZiNi
    #[arg(long)]
    clicks: bool,
    /// Also a replay's correctness, throughput, STNB and path, and whether it had no flags
    #[arg(long)]
    details: bool,
}

impl Stats {
    /// A bad file does not keep the others from being described.
    pub fn run(&self, console: &Console) -> Outcome {
        let mut failed = 0;
        for path in &self.files {
            match self.describe(path, console) {
                Err(Failure::BadInput(cause)) if self.files.len() > 1 => {
                    console.tell(&cause);
                    failed += 1;
                }
                outcome => outcome?,
            }
        }
        match failed {
            0 => Ok(()),
            _ => Err(text!("stats-failed", failed = failed, files = self.files.len()).into()),
        }
    }

    /// Each board of the file, up to the first bad one.
    fn describe(&self, path: &Path, console: &Console) -> Outcome {
        let file = path.display().to_string();
        let boards = file::read_each(&file, &read_input(path)?)?;
        let has_several = boards.len() > 1;
        for (opened, number) in boards.zip(1..) {
            let origin = BoardSource { file: &file, board: has_several.then_some(number) };
            let figures = opened.and_then(|opened| Figures::of(opened, origin, self, console));
            self.show(&figures.map_err(|cause| origin.precede(cause))?, console)?;
        }
        Ok(())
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
            console.tell(&figures.origin.precede(text!("stats-other-outcome")));
        }
        Ok(())
    }
}

/// The field names are the JSON's keys, which scripts rely on.
#[derive(Serialize)]
struct Figures<'a> {
    #[serde(flatten)]
    origin: BoardSource<'a>,
    columns: usize,
    rows: usize,
    mines: usize,
    bbbv: usize,
    openings: usize,
    islands: usize,
    #[serde(flatten)]
    fewest: Option<FewestClicks>,
    #[serde(flatten)]
    game: Option<GameFigures>,
}

#[derive(Clone, Copy, Serialize)]
struct BoardSource<'a> {
    file: &'a str,
    /// Counted from 1, in a file that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
}

#[derive(Serialize)]
struct FewestClicks {
    zini: usize,
    human_zini: usize,
    fewest_clicks: usize,
    fewest_is_exact: bool,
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
    #[serde(flatten)]
    details: Option<GameDetails>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(flatten)]
    fair_play: Option<FairPlay>,
    player: Option<String>,
    program: Option<String>,
    stated_seconds: Option<f64>,
    stated_won: Option<bool>,
}

#[derive(Serialize)]
struct GameDetails {
    correctness: Option<f64>,
    throughput: Option<f64>,
    stnb: Option<f64>,
    path: f64,
    no_flags: bool,
}

#[derive(Clone, Copy, Serialize)]
struct FairPlay {
    guesses: Guesses,
    spared: u32,
}

impl BoardSource<'_> {
    fn precede(self, message: Text) -> Text {
        let message = match self.board {
            Some(number) => text!("about-board", number = number, cause = message),
            None => message,
        };
        message.about_file(self.file)
    }
}

impl<'a> Figures<'a> {
    fn of(
        opened: Opened,
        origin: BoardSource<'a>,
        wanted: &Stats,
        console: &Console,
    ) -> Result<Self, Text> {
        let layout = opened.layout()?;
        let units = Units::of(layout);
        let (bbbv, openings, islands) = (units.count(), units.openings(), units.islands());
        let fewest = wanted.clicks.then(|| FewestClicks::of(layout, console));
        let (grid, mines) = (layout.grid(), layout.level().mines());
        let game = match opened {
            Opened::Layout(_) => None,
            Opened::Replay(replay) => Some(GameFigures::of(replay, wanted.details)),
        };
        let (columns, rows) = (grid.columns(), grid.rows());
        Ok(Self { origin, columns, rows, mines, bbbv, openings, islands, fewest, game })
    }

    fn in_words(&self) -> Vec<Text> {
        let size = format!("{}x{}", self.columns, self.rows);
        let mut lines = vec![
            self.origin.precede(text!("stats-board", size = size, mines = self.mines)),
            text!("stats-bbbv", bbbv = self.bbbv, openings = self.openings, islands = self.islands),
        ];
        lines.extend(self.fewest.as_ref().map(FewestClicks::in_words));
        lines.extend(self.game.iter().flat_map(GameFigures::in_words));
        lines
    }
}

impl FewestClicks {
    fn of(layout: &Layout, console: &Console) -> Self {
        let fewest = wait_for(Fewest::of(layout.clone().into()), &text!("hint-working"), console);
        let Fewest { zini, human_zini, is_exact, .. } = fewest;
        Self { zini, human_zini, fewest_clicks: fewest.clicks(), fewest_is_exact: is_exact }
    }

    fn in_words(&self) -> Text {
        let line =
            if self.fewest_is_exact { text!("stats-fewest") } else { text!("stats-fewest-found") };
        line.with("clicks", self.fewest_clicks)
            .with("zini", self.zini)
            .with("human", self.human_zini)
    }
}

impl GameFigures {
    fn of(Replay { recording, stated }: Replay, with_details: bool) -> Self {
        let mut game = Game::new(recording);
        let board = game.board();
        let (measures, guesses) = (Measures::of_board(&board), board.setup().guessing.guesses());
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
            details: with_details.then(|| GameDetails::of(&measures, &board, stated.path)),
            grade: board.setup().guessing.grade(),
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
        let details = self.details.as_ref().map(GameDetails::in_words);
        lines.into_iter().chain(details).chain(grade).chain(fair_play).chain(player).chain(program)
    }
}

impl GameDetails {
    fn of(measures: &Measures, board: &Board, path: Option<f64>) -> Self {
        let details = Details::of_board(board).with_path(path);
        Self {
            correctness: measures.correctness(&details),
            throughput: measures.throughput(&details),
            stnb: measures.stnb(board.setup().level()),
            path: details.path,
            no_flags: !details.has_flagged,
        }
    }

    fn in_words(&self) -> Text {
        text!(
            "stats-details",
            correctness = decimals(self.correctness),
            throughput = decimals(self.throughput),
            stnb = decimals(self.stnb),
            path = format!("{:.0}", self.path),
            flags = if self.no_flags { text!("without-flags") } else { text!("with-flags") },
        )
    }
}

fn decimals(figure: Option<f64>) -> String {
    figure.map_or("-".into(), |figure| format!("{figure:.3}"))
}
