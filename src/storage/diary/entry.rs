//! An entry of the diary as it is stored.

use akna_formats::listed::place;
use akna_learning::{Diagram, DiaryEntry, LessonStatus, Mistake, Score, read_pattern};

pub const VERSION: u64 = 1;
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
    format!("{VERSION},{fields}")
}

pub fn read(entry: &str) -> Option<DiaryEntry> {
    let fields = entry.strip_prefix(&format!("{VERSION},"))?;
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
