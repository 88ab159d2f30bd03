//! The records for a spreadsheet. No field holds a player's own text.

use akna_formats::options::{FIRST_CLICKS, WIN_RULES};
use akna_game::Phase;
use akna_solver::Grade;
use csv::{Terminator, WriterBuilder};

use super::Record;

const HEADER: [&str; 20] = [
    "date_utc",
    "columns",
    "rows",
    "mines",
    "first_click",
    "win_rule",
    "no_guess",
    "daily",
    "outcome",
    "assisted",
    "seconds",
    "bbbv",
    "solved_bbbv",
    "clicks",
    "bbbv_per_second",
    "efficiency",
    "replay",
    "grade",
    "guesses",
    "spared",
];

pub fn write_csv(records: &[Record]) -> Vec<u8> {
    let mut sheet = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for row in [HEADER.map(String::from)].into_iter().chain(records.iter().map(row)) {
        sheet.write_record(row).expect("every row is as long as the header");
    }
    sheet.into_inner().expect("memory takes every write")
}

fn row(record: &Record) -> [String; HEADER.len()] {
    let Record { choice, measures, .. } = record;
    let date = record.date_in_utc();
    let outcome = match measures.outcome {
        Phase::Won => "won",
        Phase::Lost => "lost",
        _ => "abandoned",
    };
    let decimal = |number: Option<f64>| number.map(|n| format!("{n:.3}")).unwrap_or_default();
    [
        format!("{} {}", date.date(), date.time()),
        choice.level.grid().columns().to_string(),
        choice.level.grid().rows().to_string(),
        choice.level.mines().to_string(),
        name(&FIRST_CLICKS, choice.first_click),
        name(&WIN_RULES, choice.win),
        choice.guessing.is_no_guess().to_string(),
        record.day.is_some().to_string(),
        outcome.to_owned(),
        record.assisted.to_string(),
        decimal(Some(measures.seconds())),
        measures.bbbv.to_string(),
        measures.solved_bbbv.to_string(),
        measures.clicks.total().to_string(),
        decimal(measures.bbbv_per_second()),
        decimal(measures.efficiency()),
        record.replay_name().unwrap_or_default(),
        choice.guessing.grade().map(Grade::id).unwrap_or_default().to_owned(),
        choice.guessing.guesses().id().to_owned(),
        measures.times_spared.to_string(),
    ]
}

/// A rule as its option spells it.
fn name<T: PartialEq>(names: &[(&str, T)], rule: T) -> String {
    names.iter().filter(|(_, named)| *named == rule).map(|(name, _)| *name).collect()
}
