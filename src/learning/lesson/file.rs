//! Reads a lesson's file. Whatever is wrong with it is told with its line.

use std::ops::Range;

use akna_field::{Grid, Position};
use akna_game::Move;
use akna_language::typed::read_choice;
use akna_language::{Text, text};
use serde::Deserialize;
use toml::Spanned;

use super::example::ExampleBuilder;
use super::{ExerciseSource, Lesson};
use crate::{Assignment, Diagram, Exercise, read_pattern};

const VERSION: i64 = 1;
/// The most pages and exercises of a lesson, and the most moves of a solution.
const MOST: usize = 30;
/// Columns and rows.
const LARGEST_ICON: [usize; 2] = [7, 3];

type WrittenSentence = Spanned<String>;
/// Row and column, counted from 1.
type WrittenCell = Spanned<[i64; 2]>;
/// What is wrong with a lesson's file, and the range of bytes that it is about.
type LessonFault = (Range<usize>, Text);

#[derive(Deserialize)]
struct LessonVersion {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "version")]
    _version: i64,
    title: WrittenSentence,
    chapter: Option<WrittenSentence>,
    place: Option<i64>,
    #[serde(default)]
    icon: Vec<WrittenSentence>,
    #[serde(default)]
    teaches: Vec<WrittenSentence>,
    board: WrittenSentence,
    page: Spanned<Vec<Spanned<PageTable>>>,
    exercise: Spanned<Vec<Spanned<ExerciseTable>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageTable {
    flag: Option<WrittenCell>,
    open: Option<WrittenCell>,
    say: Option<WrittenSentence>,
    #[serde(default)]
    look: Vec<WrittenCell>,
    explain: Option<WrittenCell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseTable {
    pattern: Option<WrittenSentence>,
    board: Option<WrittenSentence>,
    task: Option<WrittenSentence>,
    mines: Option<usize>,
    #[serde(default)]
    solution: Vec<MoveTable>,
    times: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum MoveTable {
    Flag(WrittenCell),
    Open(WrittenCell),
}

struct Reader<'a> {
    source: &'a str,
    look_up: &'a dyn Fn(&str) -> Option<String>,
}

impl Lesson {
    /// `look_up` gives the text of a Fluent message.
    pub fn read(
        id: &str,
        source: &str,
        look_up: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, Text> {
        let read = Reader { source, look_up }.lesson(id);
        read.map_err(|(place, cause)| cause.at_offset(source, place.start))
    }
}

impl Reader<'_> {
    fn lesson(&self, id: &str) -> Result<Lesson, LessonFault> {
        // First, since a later version may have keys that this one does not know.
        let version = self.parse::<LessonVersion>()?.version;
        if version.as_ref().is_none_or(|version| *version.get_ref() != VERSION) {
            let place = version.map(|version| version.span()).unwrap_or_default();
            return Err((place, text!("lesson-other-version", known = VERSION)));
        }
        let file: LessonFile = self.parse()?;
        let teaches = file.teaches.iter().map(|it| at(it, read_pattern("teaches", it.get_ref())));

        let diagram = self.diagram(&file.board)?;
        let (grid, mut example) = (diagram.grid(), ExampleBuilder::on(diagram));
        check_count(&file.page, "[[page]]", file.page.get_ref().len())?;
        for page in file.page.get_ref() {
            self.add_a_page(page, grid, &mut example)?;
        }
        let mut exercises = Vec::new();
        check_count(&file.exercise, "[[exercise]]", file.exercise.get_ref().len())?;
        for table in file.exercise.get_ref() {
            let times = table.get_ref().times.unwrap_or(1);
            check_count(table, "times", times)?;
            check_count(table, "[[exercise]]", exercises.len() + times)?;
            exercises.extend(std::iter::repeat_n(self.source_of(table)?, times));
        }
        Ok(Lesson {
            id: id.to_owned(),
            title: self.words(&file.title)?,
            chapter: file.chapter.map(|chapter| self.words(&chapter)).transpose()?,
            place: file.place.unwrap_or(i64::MAX),
            icon: icon_of(&file.icon)?,
            teaches: teaches.collect::<Result<_, _>>()?,
            slides: example.slides,
            exercises,
        })
    }

    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T, LessonFault> {
        toml::from_str(self.source).map_err(|error| {
            (
                error.span().unwrap_or_default(),
                text!("lesson-not-understood", cause = error.message()),
            )
        })
    }

    fn words(&self, id: &WrittenSentence) -> Result<String, LessonFault> {
        let found = (self.look_up)(id.get_ref().trim());
        at(id, found.ok_or_else(|| text!("lesson-has-no-text", id = id.get_ref().as_str())))
    }

    fn diagram(&self, rows: &WrittenSentence) -> Result<Diagram, LessonFault> {
        Diagram::read(rows.get_ref().lines()).map_err(|(line, cause)| {
            // TOML drops a line break right after the opening quotes.
            let written = &self.source[rows.span()];
            let dropped = usize::from(written.get(3..4) == Some("\n"));
            let before: usize =
                written.split_inclusive('\n').take(line + dropped).map(str::len).sum();
            let start = (rows.span().start + before).min(rows.span().end - 1);
            (start..rows.span().end, cause)
        })
    }

    fn add_a_page(
        &self,
        table: &Spanned<PageTable>,
        grid: Grid,
        example: &mut ExampleBuilder,
    ) -> Result<(), LessonFault> {
        let PageTable { flag, open, say, look, explain } = table.get_ref();
        match (flag, open) {
            (Some(_), Some(_)) => return Err((table.span(), text!("page-has-two-moves"))),
            (Some(cell), _) => at(cell, example.play(Move::Flag(locate(cell, grid)?)))?,
            (_, Some(cell)) => at(cell, example.play(Move::Open(locate(cell, grid)?)))?,
            (None, None) => {}
        }
        if say.is_none() && explain.is_none() {
            return Err((table.span(), text!("page-says-nothing")));
        }
        if let Some(say) = say {
            let cells: Result<Vec<_>, _> = look.iter().map(|cell| locate(cell, grid)).collect();
            example.say(self.words(say)?, &cells?);
        }
        if let Some(cell) = explain {
            example.explain(locate(cell, grid)?);
        }
        Ok(())
    }

    fn source_of(&self, table: &Spanned<ExerciseTable>) -> Result<ExerciseSource, LessonFault> {
        let ExerciseTable { pattern, board, task, .. } = table.get_ref();
        match (pattern, board) {
            (Some(name), None) if task.as_ref().is_none_or(|task| task.get_ref() == "open") => {
                Ok(ExerciseSource::Puzzle(at(name, read_pattern("pattern", name.get_ref()))?))
            }
            (None, Some(rows)) => {
                let diagram = self.diagram(rows)?;
                let assignment = assignment_of(table, diagram.grid())?;
                let exercise = Exercise { diagram, assignment };
                at(table, exercise.check())?;
                Ok(ExerciseSource::Written(exercise))
            }
            _ => Err((table.span(), text!("exercise-needs-one-source"))),
        }
    }
}

fn assignment_of(table: &Spanned<ExerciseTable>, grid: Grid) -> Result<Assignment, LessonFault> {
    let ExerciseTable { task, mines, solution, .. } = table.get_ref();
    let moves = solution.iter().map(|played| match played {
        MoveTable::Flag(cell) => locate(cell, grid).map(Move::Flag),
        MoveTable::Open(cell) => locate(cell, grid).map(Move::Open),
    });
    let clear = match solution.len() {
        0 => Assignment::Clear,
        count => {
            check_count(table, "solution", count)?;
            Assignment::ClearLike(moves.collect::<Result<_, _>>()?)
        }
    };
    let tasks = [
        ("open", &Assignment::Open),
        ("flag", &Assignment::Flag(mines.unwrap_or(1))),
        ("chord", &Assignment::Chord),
        ("guess", &Assignment::Guess),
        ("clear", &clear),
    ];
    match task {
        Some(task) => at(task, read_choice("task", task.get_ref(), &tasks)).cloned(),
        None => Ok(Assignment::Open),
    }
}

fn icon_of(rows: &[WrittenSentence]) -> Result<Vec<String>, LessonFault> {
    let [columns, most_rows] = LARGEST_ICON;
    let mut icon: Vec<String> = Vec::new();
    for typed in rows {
        let row = typed.get_ref().replace(['F', 'f'], "!").replace(' ', "");
        let is_sound = (1..=columns).contains(&row.len())
            && icon.len() < most_rows
            && icon.first().is_none_or(|first| first.len() == row.len())
            && row.chars().all(|sign| matches!(sign, '0'..='8' | '.' | '!'));
        if !is_sound {
            return Err((
                typed.span(),
                text!("lesson-bad-icon", columns = columns, rows = most_rows),
            ));
        }
        icon.push(row);
    }
    Ok(if icon.is_empty() { vec!["..".into(), "11".into()] } else { icon })
}

fn check_count<T>(place: &Spanned<T>, what: &str, count: usize) -> Result<(), LessonFault> {
    if (1..=MOST).contains(&count) {
        return Ok(());
    }
    Err((place.span(), text!("lesson-bad-count", what = what, most = MOST)))
}

fn locate(cell: &WrittenCell, grid: Grid) -> Result<Position, LessonFault> {
    let [row, column] = *cell.get_ref();
    at(cell, grid.locate(row, column))
}

fn at<T, U>(place: &Spanned<T>, result: Result<U, Text>) -> Result<U, LessonFault> {
    result.map_err(|cause| (place.span(), cause))
}
