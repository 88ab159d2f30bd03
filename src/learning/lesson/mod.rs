//! Lessons: an idea shown once on a small board, and exercises that ask for it.

mod example;
mod file;
mod loading;

use akna_field::Dice;
use akna_solver::Job;
use akna_teaching::Family;
use example::Slide;

use super::symmetry::Symmetry;
use super::{Exercise, LearningProgress, Puzzle};

/// A lesson with its texts in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The name of its file, without the ending.
    pub id: String,
    pub title: String,
    pub chapter: Option<String>,
    /// Lessons stand in the order of this.
    pub place: i64,
    /// The rows of its card's picture: a digit, `!` for a flag, `.` for a hidden cell.
    pub icon: Vec<String>,
    /// The patterns that link to it.
    pub teaches: Vec<Family>,
    /// There is at least one of each.
    pub slides: Vec<Slide>,
    pub exercises: Vec<ExerciseSource>,
}

impl Lesson {
    /// Whether at most the words differ.
    pub fn has_the_boards_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.slides.iter(), other.slides.iter());
        self.exercises == other.exercises
            && ours.map(|slide| &slide.diagram).eq(theirs.map(|slide| &slide.diagram))
    }
}

/// Where a lesson gets an exercise from.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseSource {
    Written(Exercise),
    Puzzle(Family),
}

impl ExerciseSource {
    /// It looks different each time.
    pub fn make(&self, seed: u64) -> Job<Exercise> {
        match self {
            Self::Written(exercise) => {
                let turned = exercise.turned(Symmetry::any(&mut Dice::new(seed)));
                Job::new(|_| async { turned })
            }
            Self::Puzzle(family) => Puzzle::make(*family, seed).map(|it| it.exercise()),
        }
    }
}

/// The lessons in order, with each chapter's lessons together.
#[derive(Clone, Debug, Default)]
pub struct Course(Vec<Lesson>);

impl Course {
    pub fn new(mut lessons: Vec<Lesson>) -> Self {
        lessons.sort_by(|one, other| (one.place, &one.id).cmp(&(other.place, &other.id)));
        let chapters = Vec::from_iter(lessons.iter().map(|lesson| lesson.chapter.clone()));
        lessons.sort_by_key(|lesson| chapters.iter().position(|it| *it == lesson.chapter));
        Self(lessons)
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.0
    }

    pub fn chapters(&self) -> impl Iterator<Item = &[Lesson]> {
        self.0.chunk_by(|one, other| one.chapter == other.chapter)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.0.iter().find(|lesson| lesson.id == id)
    }

    pub fn lesson_on(&self, family: Family) -> Option<&Lesson> {
        self.0.iter().find(|lesson| lesson.teaches.contains(&family))
    }

    pub fn after(&self, id: &str) -> Option<&Lesson> {
        self.0.iter().skip_while(|lesson| lesson.id != id).nth(1)
    }

    /// With its number, from 1: the first that is not learnt, from the furthest one begun. A
    /// player who has skipped the first steps is not sent back to them until the end.
    pub fn next_for(&self, progress: &LearningProgress) -> Option<(usize, &Lesson)> {
        let furthest = self.0.iter().rposition(|lesson| progress.lesson(&lesson.id).passed > 0);
        let numbered = (1..).zip(&self.0);
        let mut onwards = numbered.clone().skip(furthest.unwrap_or(0)).chain(numbered);
        onwards.find(|(_, lesson)| !progress.lesson(&lesson.id).is_learnt())
    }
}
