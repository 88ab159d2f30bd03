//! `akna coach`: where the seconds of some games went, in sentences or as JSON.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::task::Poll;

use akna_coach::{
    Account, Assessment, LossShare, RECENT_GAMES, TimeCost, boards_of, seconds_in_words,
};
use akna_field::Level;
use akna_language::{Text, text};
use akna_storage::{Folder, Storage, StoredAccounts, replays_in};
use serde::Serialize;

use super::{Console, Failure, Outcome, read_input};

const EXAMPLES: &str = "\
Examples:
  akna coach                     Your last 100 games on each board
  akna coach replays/            Every replay in a folder, and in the folders in it
  akna coach --json *.avf        One line of JSON for all of them";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Coach {
    /// Replays (.akna, .avf, .evf, .rawvf, .rmv) and folders of them [default: your own games]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// One line of JSON
    #[arg(long)]
    json: bool,
}

impl Coach {
    /// A bad file does not keep the others from being read.
    pub fn run(self, console: &Console) -> Outcome {
        let (accounts, failed) = match &self.files[..] {
            [] => (own_accounts(console)?, 0),
            paths => accounts_in(paths, console),
        };
        let files = accounts.len() + failed;
        if failed == 0 || failed < files {
            self.show(&accounts, console)?;
        }
        match failed {
            0 => Ok(()),
            _ => Err(text!("stats-failed", failed = failed, files = files).into()),
        }
    }

    fn show(&self, accounts: &[Account], console: &Console) -> Outcome {
        let assess = |level| {
            (level, Assessment::of(&Vec::from_iter(accounts.iter().filter(|it| it.level == level))))
        };
        let boards = Vec::from_iter(boards_of(accounts.iter()).into_iter().map(assess));
        if self.json {
            let all = Figures::of(&Assessment::of(&Vec::from_iter(accounts)));
            let boards = boards.iter().map(BoardFigures::of).collect();
            return console.write_json(&AllFigures { all, boards });
        }
        if boards.is_empty() {
            return console.print(&text!("coach-has-no-games"));
        }
        let paragraphs = boards.iter().map(|(level, assessment)| {
            let lines = in_words(*level, assessment).into_iter();
            let lines = lines.map(|(depth, line)| "  ".repeat(depth) + &console.say(&line) + "\n");
            String::from_iter(lines)
        });
        console.write(&Vec::from_iter(paragraphs).join("\n"))
    }
}

/// With the number of files that gave none, each of which has been named.
fn accounts_in(paths: &[PathBuf], console: &Console) -> (Vec<Account>, usize) {
    let files = replays_in(paths);
    let bar = console.progress(&text!("coach-is-reading"), files.len() as u64);
    let (count, mut accounts) = (files.len(), Vec::new());
    for file in bar.wrap_iter(files.into_iter()) {
        let read = |path: PathBuf| {
            Account::of_file(&path.display().to_string(), &read_input(&path)?).finish()
        };
        match file.and_then(read) {
            Ok(account) => accounts.push(account),
            Err(cause) => bar.suspend(|| console.tell(&cause)),
        }
    }
    let failed = count - accounts.len();
    (accounts, failed)
}

/// It changes nothing in the player's folder.
fn own_accounts(console: &Console) -> Outcome<Vec<Account>> {
    let mut storage = Storage::new(Box::new(Folder::of_user()));
    let mut records = storage.every_record().map_err(Failure::Other)?;
    let mut later_games = BTreeMap::<Level, usize>::new();
    records.reverse();
    records.retain(|record| {
        let count = later_games.entry(record.choice.level).or_default();
        *count += 1;
        *count <= RECENT_GAMES
    });

    let StoredAccounts { read, unread } = storage.accounts_of(&records);
    let mut accounts = Vec::from_iter(read.into_iter().map(|(_, account)| account));
    let bar = console.progress(&text!("coach-is-reading"), unread.len() as u64);
    for record in bar.wrap_iter(unread.iter()) {
        if let Poll::Ready(Some(job)) = storage.read_for_the_coach(record) {
            accounts.extend(job.finish().ok());
        }
    }
    drop(bar);
    storage.take_notices().iter().for_each(|damage| console.tell(damage));
    Ok(accounts)
}

/// Each line with how deep it is indented.
fn in_words(level: Level, assessment: &Assessment) -> Vec<(usize, Text)> {
    let time = |seconds| seconds_in_words(assessment.in_a_whole_game(seconds));
    let line = |name: Text, detail: Text| (2, text!("coach-line", name = name, detail = detail));
    let losses = &assessment.losses;
    let board = match assessment.seconds_of_a_win {
        Some(win) => text!("coach-board-with-wins", time = seconds_in_words(win)),
        None => text!("coach-board"),
    };
    let board = board.with("board", level.name()).with("won", losses.in_words());
    let mut lines = vec![(0, board)];
    if !assessment.costs.is_empty() {
        lines.push((
            1,
            text!("coach-aside", words = text!("coach-costs"), aside = assessment.scale()),
        ));
        lines.extend(assessment.costs.iter().map(|&cost| {
            let often = assessment.how_often(cost);
            line(
                cost.weakness.name(),
                text!("coach-aside", words = time(cost.seconds), aside = often),
            )
        }));
        lines.push(line(text!("coach-at-pace"), time(assessment.seconds_at_pace())));
    }
    if assessment.seconds_away > 0.0 {
        lines.push((1, text!("coach-away", time = time(assessment.seconds_away))));
    }
    lines.extend(assessment.remark().map(|remark| (1, remark)));
    if !losses.shares.is_empty() {
        lines.push((1, text!("records-losses")));
        lines.extend(losses.shares.iter().map(|share| line(share.kind.name(), share.in_words())));
    }
    lines.extend(losses.remark().map(|remark| (1, remark)));
    lines
}

/// The field names are the JSON's keys, which scripts rely on.
#[derive(Serialize)]
struct AllFigures {
    #[serde(flatten)]
    all: Figures,
    boards: Vec<BoardFigures>,
}

#[derive(Serialize)]
struct BoardFigures {
    columns: usize,
    rows: usize,
    mines: usize,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct Figures {
    games: usize,
    seconds: f64,
    costs: Vec<CostFigures>,
    at_pace: f64,
    away: f64,
    cleared: f64,
    games_needed: usize,
    won: usize,
    losses: Vec<LossFigures>,
}

#[derive(Serialize)]
struct CostFigures {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<String>,
    seconds: f64,
    times: f64,
}

#[derive(Serialize)]
struct LossFigures {
    kind: &'static str,
    games: usize,
    win_rate_without: Option<f64>,
}

impl BoardFigures {
    fn of((level, assessment): &(Level, Assessment)) -> Self {
        let (grid, figures) = (level.grid(), Figures::of(assessment));
        Self { columns: grid.columns(), rows: grid.rows(), mines: level.mines(), figures }
    }
}

impl Figures {
    fn of(assessment: &Assessment) -> Self {
        let cost = |&TimeCost { weakness, seconds, times }| CostFigures {
            kind: weakness.kind(),
            pattern: weakness.family().map(|family| family.id()),
            seconds: rounded(seconds),
            times: rounded(times),
        };
        let loss = |&LossShare { kind, games, win_rate_without }| LossFigures {
            kind: kind.id(),
            games,
            win_rate_without: win_rate_without.map(rounded),
        };
        Self {
            games: assessment.games,
            seconds: rounded(assessment.seconds),
            costs: assessment.costs.iter().map(cost).collect(),
            at_pace: rounded(assessment.seconds_at_pace()),
            away: rounded(assessment.seconds_away),
            cleared: rounded(assessment.cleared),
            games_needed: assessment.games_needed,
            won: assessment.losses.wins,
            losses: assessment.losses.shares.iter().map(loss).collect(),
        }
    }
}

fn rounded(figure: f64) -> f64 {
    // Adding zero takes the sign off a negative zero, which an empty sum is.
    (figure * 1000.0).round() / 1000.0 + 0.0
}
