//! Where the exercises come from: a lesson, the rated puzzles, or the mistakes that are due.

use std::collections::VecDeque;

use akna_field::Dice;
use akna_game::{Deadline, Task};
use akna_learning::{DiaryEntry, Exercise, Lesson, LessonStatus, Puzzle, PuzzleRecipe, Repetition};
use bevy::prelude::Resource;

#[derive(Default)]
pub(super) enum PracticeSource {
    #[default]
    Nothing,
    Lesson(Box<LessonRun>),
    /// With the one on the board, and what that has done to the rating.
    Puzzles(Option<Puzzle>, Option<i32>),
    /// With the one on the board, and how many were due when that came.
    Mistakes(Option<Repetition>, usize),
}

pub(super) struct LessonRun {
    pub lesson: Lesson,
    pub passed: usize,
    /// The exercises that are still to come, each with its index in the lesson.
    waiting: VecDeque<(usize, Task<Exercise>)>,
    on_the_board: usize,
}

/// The next two puzzles. They are made while the player looks at Learn, or at the one before.
#[derive(Resource, Default)]
pub(super) struct PuzzleCache(Vec<(PuzzleRecipe, Task<Puzzle>)>);

impl PracticeSource {
    pub fn change_of_the_rating(&self) -> Option<i32> {
        if let Self::Puzzles(_, change) = self { *change } else { None }
    }

    /// Returns whether there is more to do.
    pub fn work_ahead(&mut self, deadline: Deadline) -> bool {
        let Self::Lesson(plan) = self else { return false };
        plan.waiting.iter_mut().any(|(_, task)| is_unfinished(task, deadline))
    }
}

impl PuzzleCache {
    pub fn order(&mut self, recipes: [PuzzleRecipe; 2]) {
        self.0 = Vec::from(recipes.map(|recipe| {
            let made = self.0.extract_if(.., |(known, _)| *known == recipe).next();
            made.unwrap_or_else(|| (recipe, Task::new(recipe.make())))
        }));
    }

    /// `None` while it is still being made.
    pub fn first(&self) -> Option<&Puzzle> {
        self.0.first()?.1.result()
    }

    /// Returns whether there is more to do.
    pub fn work_on(&mut self, deadline: Deadline) -> bool {
        self.0.iter_mut().any(|(_, task)| is_unfinished(task, deadline))
    }
}

fn is_unfinished<T: 'static>(task: &mut Task<T>, deadline: Deadline) -> bool {
    task.work(deadline);
    !task.is_done()
}

impl LessonRun {
    /// One that was left half done goes on where it stood.
    pub fn new(lesson: Lesson, status: LessonStatus, dice: &mut Dice) -> Self {
        let exercises = lesson.exercises.len();
        let passed = if status.is_learnt() { 0 } else { status.passed.min(exercises - 1) };
        let mut plan = Self { lesson, passed, waiting: VecDeque::new(), on_the_board: 0 };
        (passed..exercises).for_each(|place| plan.add(place, dice));
        plan
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// `None` while it is still being made.
    pub fn take_the_next(&mut self) -> Option<Exercise> {
        let exercise = self.waiting.front()?.1.result()?.clone();
        self.on_the_board = self.waiting.pop_front()?.0;
        Some(exercise)
    }

    /// An exercise with a slip or a hint does not count, so another like it comes at the end.
    pub fn repeat_this_one(&mut self, dice: &mut Dice) {
        self.add(self.on_the_board, dice);
    }

    pub fn pass(&mut self) -> DiaryEntry {
        self.passed += 1;
        let status = LessonStatus { passed: self.passed, exercises: self.lesson.exercises.len() };
        DiaryEntry::Lesson { id: self.lesson.id.clone(), status }
    }

    fn add(&mut self, place: usize, dice: &mut Dice) {
        let job = self.lesson.exercises[place].make(dice.next_seed());
        self.waiting.push_back((place, Task::new(job)));
    }
}
