//! `akna review`: how well a recorded game was played, and the moments that mattered.

use std::path::PathBuf;
use std::sync::Arc;

use akna_field::Position;
use akna_language::{Text, text};
use akna_solver::{Fate, place};
use akna_teaching::{Finding, FindingKind, Review, whole_seconds};
use serde::Serialize;

use super::position::wait_for;
use super::{Console, Outcome, read_replay};

const EXAMPLES: &str = "\
Examples:
  akna review best.avf
  akna review game.akna --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct AskReview {
    /// An .akna, .avf, .evf, .rmv or .rawvf file
    file: PathBuf,
    /// One line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reviewed {
    accuracy: f64,
    moments: Vec<FindingJson>,
    seconds_stood_still: f64,
}

#[derive(Serialize)]
struct FindingJson {
    kind: &'static str,
    millis: u32,
    cell: Option<[u32; 2]>,
    odds: Option<f64>,
    seconds: Option<f64>,
    pattern: Option<String>,
    lucky: Option<bool>,
    better_odds: Option<f64>,
    fate: Option<&'static str>,
}

impl AskReview {
    pub fn run(self, console: &Console) -> Outcome {
        let job = Review::of(Arc::new(read_replay(&self.file)?.recording));
        let review = wait_for(job, &text!("review-working"), console);
        if self.json {
            return console.write_json(&Reviewed {
                accuracy: (review.accuracy * 10.0).round() / 10.0,
                moments: review.findings.iter().map(in_json).collect(),
                seconds_stood_still: seconds(review.millis_stood_still),
            });
        }
        let (accuracy, seconds) = (review.whole_accuracy(), review.seconds_stood_still());
        console.print(&text!("review-figures", accuracy = accuracy, seconds = seconds))?;
        if review.findings.is_empty() {
            console.print(&text!("review-nothing-found"))?;
        }
        review.findings.iter().try_for_each(|finding| console.print(&in_words(finding)))
    }
}

fn seconds(millis: u32) -> f64 {
    f64::from(millis) / 1000.0
}

fn in_words(finding: &Finding) -> Text {
    let line = match finding.cell {
        Some(cell) => text!("review-line-with-cell", place = place(cell)),
        None => text!("review-line"),
    };
    // A line of the terminal keeps the wording that scripts may read.
    let title = match finding.kind {
        FindingKind::Pause { millis } => text!("review-pause", seconds = whole_seconds(millis)),
        _ => finding.title(),
    };
    line.with("time", finding.time()).with("title", title).with("detail", finding.detail())
}

fn in_json(finding: &Finding) -> FindingJson {
    let (lucky, better_odds, pause) = match finding.kind {
        FindingKind::NeedlessGuess { was_lucky } => (Some(was_lucky), None, None),
        FindingKind::ForcedGuess { was_lucky, better_odds, .. } => {
            (Some(was_lucky), better_odds, None)
        }
        FindingKind::Pause { millis } => (None, None, Some(millis)),
        FindingKind::KnownMine | FindingKind::WrongFlag => (None, None, None),
    };
    FindingJson {
        kind: finding.kind.id(),
        millis: finding.millis,
        cell: finding.cell.map(Position::counted_from_one),
        odds: finding.odds,
        seconds: pause.map(seconds),
        pattern: finding.pattern.map(|pattern| pattern.id()),
        lucky,
        better_odds,
        fate: finding.fate.map(|fate| match fate {
            Fate::Spared => "spared",
            Fate::Punished => "punished",
        }),
    }
}
