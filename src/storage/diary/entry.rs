//! An entry of the diary as it is stored. Like a record's line it carries its own version, starts
//! with its line break and ends with a semicolon.

use akna_formats::listed::place;
use akna_language::{Text, text};
use akna_learning::{
    Diagram, DiaryEntry, LearningProgress, LessonStatus, Mistake, Score, read_pattern,
};

use crate::shelf::check_version;

const VERSION: u64 = 1;
/// A score is stored as its place here.
const SCORES: [Score; 3] = [Score::Missed, Score::Slow, Score::WithEase];

pub fn write(entry: &DiaryEntry) -> String {
    let fields = match entry {
        DiaryEntry::Lesson { id, status } => {
            format!(
                "lesson,{},{},{}",
                status.passed,
                status.exercises,
                id.replace(['\n', '\r'], " ")
            )
        }
        DiaryEntry::Puzzle { family, score, change } => {
            format!("puzzle,{},{},{change}", family.id(), place(&SCORES, *score))
        }
        DiaryEntry::Mistake { day, mistake } => format!(
            "mistake,{day},{},{},{},{},{}",
            mistake.family.id(),
            u8::from(mistake.is_about_a_mine),
            u8::from(mistake.lost_the_game),
            mistake.seconds,
            mistake.diagram.write().trim_end().replace('\n', "/"),
        ),
        DiaryEntry::Retry { day, id, score } => {
            format!("retry,{day},{id},{}", place(&SCORES, *score))
        }
    };
    format!("\n{VERSION},{fields};")
}

/// Adds every entry that can be read to `progress`, and tells of the first line that cannot.
pub fn read_all(file: &[u8], progress: &mut LearningProgress) -> Result<(), Text> {
    let mut verdict = Ok(());
    for (line, number) in String::from_utf8_lossy(file).lines().zip(1..) {
        // A power cut can leave zeros in place of the last lines.
        let line = line.trim_matches(['\u{feff}', '\0', ' ', '\t']);
        let version = line.split(',').next().and_then(|digits| digits.parse().ok());
        let is_cut_off = version == Some(VERSION) && !line.ends_with(';');
        match read(line) {
            Some(entry) => progress.add(entry),
            None if line.is_empty() || is_cut_off || verdict.is_err() => {}
            None => {
                verdict = check_version(version.unwrap_or(VERSION), VERSION)
                    .and(Err(text!("line-is-damaged", line = number)));
            }
        }
    }
    verdict
}

pub fn read(line: &str) -> Option<DiaryEntry> {
    let fields = line.strip_suffix(';')?.strip_prefix(&format!("{VERSION},"))?;
    let score_at = |place: &str| SCORES.get(place.parse::<usize>().ok()?).copied();
    let is_set = |switch: &str| ["0", "1"].contains(&switch).then(|| switch == "1");
    Some(match fields.split(',').collect::<Vec<_>>()[..] {
        ["lesson", passed, exercises, ref id @ ..] => DiaryEntry::Lesson {
            id: id.join(","),
            status: LessonStatus {
                passed: passed.parse().ok()?,
                exercises: exercises.parse().ok()?,
            },
        },
        ["puzzle", pattern, score, change] => DiaryEntry::Puzzle {
            family: read_pattern("", pattern).ok()?,
            score: score_at(score)?,
            change: change.parse().ok()?,
        },
        ["mistake", day, pattern, is_about_a_mine, lost_the_game, seconds, rows] => {
            DiaryEntry::Mistake {
                day: day.parse().ok()?,
                mistake: Mistake {
                    family: read_pattern("", pattern).ok()?,
                    diagram: Diagram::read(rows.split('/')).ok()?,
                    is_about_a_mine: is_set(is_about_a_mine)?,
                    lost_the_game: is_set(lost_the_game)?,
                    seconds: seconds.parse::<u16>().ok()?.into(),
                },
            }
        }
        ["retry", day, id, score] => DiaryEntry::Retry {
            day: day.parse().ok()?,
            id: id.parse().ok()?,
            score: score_at(score)?,
        },
        _ => return None,
    })
}
