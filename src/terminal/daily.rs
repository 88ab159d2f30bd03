//! `akna daily`: prints a day's three tasks.

use akna_contests::{Hole, Medal, Storm, date_of, day_of, sprint_layout};
use akna_field::{Layout, write_layout};
use akna_formats::code;
use akna_language::typed::tidy;
use akna_language::{Text, text};
use jiff::civil::Date;
use serde::Serialize;

use super::puzzle::PrintedPuzzle;
use super::{Console, Outcome};

const EXAMPLES: &str = "\
Examples:
  akna daily                               What today's tasks ask for
  akna daily --day 2027-03-01 --json       All three tasks of a day, with their mines";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Daily {
    /// The day [default: today, by this computer's clock]
    #[arg(long, value_name = "YYYY-MM-DD")]
    day: Option<String>,
    /// One line of JSON, which gives the boards away
    #[arg(long)]
    json: bool,
}

/// The field names are the JSON's keys, which scripts rely on.
#[derive(Serialize)]
struct PrintedDay {
    day: String,
    sprint: PrintedSprint,
    golf: PrintedGolf,
    storm: Vec<PrintedPuzzle>,
}

#[derive(Serialize)]
struct PrintedSprint {
    layout: Vec<String>,
    start: [u32; 2],
    bronze: u32,
    silver: u32,
    gold: u32,
}

#[derive(Serialize)]
struct PrintedGolf {
    layout: Vec<String>,
    par: usize,
}

impl Daily {
    pub fn run(self, console: &Console) -> Outcome {
        let day = self.day.as_deref().map_or(Ok(today()), read_day)?;
        let (sprint, hole) = (sprint_layout(day).finish(), Hole::make(Hole::seed_of(day)).finish());
        let [bronze, silver, gold] = Medal::seconds_on(&sprint);
        let (storm, date) = (Storm::new(Storm::seed_of(day)).puzzles(), date_of(day).to_string());
        if !self.json {
            console.print(&text!("daily-of", day = date))?;
            console.print(&text!("daily-sprint", bronze = bronze, silver = silver, gold = gold))?;
            console.print(&text!("daily-golf", par = hole.par()))?;
            console.write(&write_layout(&hole.layout))?;
            return console.print(&text!("daily-storm", puzzles = storm.count()));
        }
        let start = code::daily(day).start().unwrap_or_default().counted_from_one();
        console.write_json(&PrintedDay {
            day: date,
            sprint: PrintedSprint { layout: rows_of(&sprint), start, bronze, silver, gold },
            golf: PrintedGolf { layout: rows_of(&hole.layout), par: hole.par() },
            storm: storm.map(|job| PrintedPuzzle::of(&job.finish())).collect(),
        })
    }
}

/// The day by the system's clock and time zone.
pub fn today() -> u32 {
    day_of(jiff::Zoned::now().date()).unwrap_or(0)
}

fn read_day(typed: &str) -> Result<u32, Text> {
    let date = Date::strptime("%Y-%m-%d", tidy(typed).replace(['/', '.'], "-"));
    date.ok().and_then(day_of).ok_or_else(|| text!("bad-day", typed = typed))
}

fn rows_of(layout: &Layout) -> Vec<String> {
    write_layout(layout).lines().map(str::to_owned).collect()
}
