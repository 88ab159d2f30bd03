//! Leads the player from the example through the exercises.

use akna_field::Level;
use akna_game::{Board, FrameBudget, Move, Order, Queue, Setup};
use akna_language::{Text, text};
use akna_learning::{Assignment, Diagram, Exercise, ExerciseEnd, LessonStatus, Reply};
use akna_platform::{Clock, Store};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::source::{LessonRun, PracticeSource, PuzzleCache};
use super::trial::{ExerciseTry, Feedback};
use super::{MoveWasMade, Practice, PracticeStage};
use crate::action::{Action, Screen};
use crate::course::{ActiveCourse, Practise};
use crate::session::Seeds;

#[derive(SystemParam)]
pub(super) struct Teacher<'w, 's> {
    pub practice: ResMut<'w, Practice>,
    puzzles: ResMut<'w, PuzzleCache>,
    pub store: ResMut<'w, Store>,
    queue: ResMut<'w, Queue>,
    pub seeds: ResMut<'w, Seeds>,
    course: Res<'w, ActiveCourse>,
    pub clock: Res<'w, Clock>,
    budget: Res<'w, FrameBudget>,
    board: Board<'w, 's>,
}

impl Teacher<'_, '_> {
    pub fn begin(&mut self, asked: &Practise) -> Result<(), Text> {
        self.practice.source = match asked {
            Practise::Lesson(id) => {
                let status = self.store.progress().lesson(id);
                return self.begin_a_lesson(id, status);
            }
            Practise::Puzzles => PracticeSource::Puzzles(None, None),
            Practise::Mistakes if self.store.progress().due(self.clock.today()).is_empty() => {
                return Err(text!("no-mistake-is-due"));
            }
            Practise::Mistakes => PracticeSource::Mistakes(None, 0),
        };
        self.move_to_the_next();
        if matches!(self.practice.stage, PracticeStage::Waiting) {
            self.queue.push(Order::Start(Setup::seeded(Level::BEGINNER, 0).into()));
        }
        Ok(())
    }

    fn begin_a_lesson(&mut self, id: &str, status: LessonStatus) -> Result<(), Text> {
        let lesson = self.course.lesson(id).ok_or_else(|| text!("io-not-found").about_file(id))?;
        let plan = LessonRun::new(lesson.clone(), status, &mut self.seeds.0);
        self.practice.source = PracticeSource::Lesson(Box::new(plan));
        self.show_slide(0, false);
        Ok(())
    }

    /// The lesson under way changes its language, and shows its teacher's edits at once.
    pub fn follow_the_course(&mut self) {
        let PracticeSource::Lesson(plan) = &mut self.practice.source else { return };
        let Some(lesson) = self.course.lesson(&plan.lesson.id) else { return };
        if lesson.has_the_boards_of(&plan.lesson) {
            plan.lesson = lesson.clone();
        } else {
            self.queue.trigger(Practise::Lesson(lesson.id.clone()));
        }
    }

    /// They follow from the diary, so neither leaving nor a reload is a way round a hard one.
    pub fn order_the_puzzles(&mut self) {
        self.puzzles.order(self.store.progress().ability().upcoming_puzzles());
    }

    pub fn go_on(&mut self) {
        let Practice { source, stage, .. } = &mut *self.practice;
        match (stage, source) {
            (&mut PracticeStage::Example(slide), PracticeSource::Lesson(plan))
                if slide + 1 < plan.lesson.slides.len() =>
            {
                self.show_slide(slide + 1, true);
            }
            (PracticeStage::Example(_), _) => self.move_to_the_next(),
            (PracticeStage::Solving(trial), _) => match trial.turn_the_page(1) {
                true => {}
                false if trial.is_solved => self.move_to_the_next(),
                false => trial.put_away(),
            },
            (PracticeStage::Done, PracticeSource::Lesson(plan))
                if let Some(next) = self.course.after(&plan.lesson.id) =>
            {
                self.queue.trigger(Practise::Lesson(next.id.clone()));
            }
            (PracticeStage::Done, _) => self.queue.trigger(Action::Show(Screen::Learn)),
            (PracticeStage::Waiting, _) => {}
        }
    }

    pub fn go_back(&mut self) {
        match &mut self.practice.stage {
            &mut PracticeStage::Example(slide @ 1..) => self.show_slide(slide - 1, false),
            PracticeStage::Solving(trial) => _ = trial.turn_the_page(-1),
            _ => {}
        }
    }

    pub fn put_away(&mut self) {
        let Some(trial) = self.trial() else { return };
        let solved = if let Feedback::Why(.., solved) = &trial.feedback {
            Some(solved.clone())
        } else {
            None
        };
        trial.put_away();
        solved.into_iter().for_each(|solved| self.set_up(&solved));
    }

    /// While there are pages left, the same key turns them. After a solution it tells why.
    pub fn give_a_hint(&mut self) {
        let Some(trial) = self.trial() else { return self.turn_the_example() };
        let is_told = matches!(
            trial.feedback,
            Feedback::Hint(..) | Feedback::Why(..) | Feedback::GoodGuess(_)
        );
        if trial.turn_the_page(1) || is_told {
            return;
        }
        let (exercise, last_move) = (trial.exercise.clone(), trial.last_move.clone());
        let is_solved = trial.is_solved;
        let Some(now) = Diagram::of_board(&self.board) else { return };
        let counts_clicks = matches!(exercise.assignment, Assignment::ClearLike(_));
        match last_move.filter(|_| is_solved) {
            Some(_) if counts_clicks => {
                self.set_up(&exercise.diagram);
                self.say(Feedback::Why(exercise.hint(&now), 0, now));
            }
            Some((before, cell)) => {
                self.set_up(&before);
                self.say(Feedback::Why(before.explain(cell), 0, now));
            }
            None => {
                if counts_clicks {
                    self.set_up_again();
                }
                self.count_as_missed();
                self.say(Feedback::Hint(exercise.hint(&now), 0));
            }
        }
    }

    pub fn skip(&mut self) {
        if matches!(self.practice.stage, PracticeStage::Example(_) | PracticeStage::Solving(_)) {
            let is_untried = matches!(self.practice.source, PracticeSource::Puzzles(_, None));
            self.count_as_missed();
            let change = self.practice.source.change_of_the_rating().filter(|_| is_untried);
            self.move_to_the_next();
            self.practice.change_by_skipping = change;
        }
    }

    pub fn begin_again(&mut self) {
        match (&self.practice.stage, &self.practice.source) {
            (PracticeStage::Solving(trial), _) if !trial.is_solved => self.set_up_again(),
            (PracticeStage::Done | PracticeStage::Example(_), PracticeSource::Lesson(plan)) => {
                self.queue.trigger(Practise::Lesson(plan.lesson.id.clone()));
            }
            _ => {}
        }
    }

    pub fn judge(&mut self, played: Move) {
        let PracticeStage::Solving(trial) = &mut self.practice.stage else {
            return self.turn_the_example();
        };
        match trial.exercise.reply(&self.board, played).filter(|_| !trial.is_solved) {
            None => {}
            Some(Reply::Granted) => {
                let opened = self.board.would_open(played).unwrap_or_default();
                let cell = opened.first().copied().or(played.position());
                trial.last_move = Diagram::of_board(&self.board).zip(cell);
                trial.clicks += 1;
                trial.feedback = Feedback::Nothing;
                self.queue.push(Order::Play(played));
                self.queue.trigger(MoveWasMade);
            }
            Some(Reply::Remark(remark)) => trial.feedback = Feedback::Remark(remark),
            Some(Reply::NearMiss(remark)) => {
                trial.feedback = Feedback::Remark(remark);
                self.count_as_missed();
            }
            Some(Reply::Slip(answer)) => {
                trial.feedback = Feedback::Slip(answer, 0);
                self.count_as_missed();
            }
            Some(Reply::GoodGuess(page)) => {
                trial.feedback = Feedback::GoodGuess(page);
                self.count_as_solved();
            }
        }
    }

    pub fn look_at_the_board(&mut self) {
        let PracticeStage::Solving(trial) = &self.practice.stage else { return };
        match trial.exercise.end(&self.board, trial.clicks) {
            Some(ExerciseEnd::Solved) => self.count_as_solved(),
            Some(ExerciseEnd::OutOfClicks) => {
                self.count_as_missed();
                self.set_up_again();
                self.say(Feedback::Remark(text!("reply-out-of-clicks")));
            }
            None => {}
        }
    }

    /// Puts the next exercise on the board, unless that is still being made.
    pub fn set_an_exercise(&mut self) {
        if !matches!(self.practice.stage, PracticeStage::Waiting) {
            return;
        }
        let exercise = match &mut self.practice.source {
            PracticeSource::Nothing => None,
            PracticeSource::Lesson(plan) if plan.is_done() => {
                return self.practice.stage = PracticeStage::Done;
            }
            PracticeSource::Lesson(plan) => plan.take_the_next(),
            PracticeSource::Puzzles(..) => self.take_the_next_puzzle(),
            PracticeSource::Mistakes(..) => {
                let due = self.store.progress().due(self.clock.today());
                let Some(&next) = due.first() else {
                    return self.practice.stage = PracticeStage::Done;
                };
                self.practice.source = PracticeSource::Mistakes(Some(next.clone()), due.len());
                Some(next.mistake.exercise(next.tries))
            }
        };
        if let Some(exercise) = exercise {
            self.set_up(&exercise.diagram);
            self.practice.stage =
                PracticeStage::Solving(Box::new(ExerciseTry::new(exercise, self.clock.now())));
        }
    }

    fn take_the_next_puzzle(&mut self) -> Option<Exercise> {
        self.order_the_puzzles();
        if self.puzzles.first().is_none() {
            self.puzzles.work_on(self.budget.deadline());
        }
        let puzzle = self.puzzles.first()?.clone();
        let exercise = puzzle.exercise();
        self.practice.source = PracticeSource::Puzzles(Some(puzzle), None);
        Some(exercise)
    }

    fn move_to_the_next(&mut self) {
        (self.practice.stage, self.practice.change_by_skipping) = (PracticeStage::Waiting, None);
        self.set_an_exercise();
    }

    /// A click on the board turns an example's page, but not its last: the second half of a double
    /// click would fall on the first exercise.
    fn turn_the_example(&mut self) {
        if let (PracticeStage::Example(slide), PracticeSource::Lesson(plan)) =
            (&self.practice.stage, &self.practice.source)
            && slide + 1 < plan.lesson.slides.len()
        {
            self.go_on();
        }
    }

    fn show_slide(&mut self, place: usize, follows_on: bool) {
        let PracticeSource::Lesson(plan) = &self.practice.source else { return };
        let slide = plan.lesson.slides[place].clone();
        match follows_on {
            true => {
                slide.played.into_iter().for_each(|played| self.queue.push(Order::Play(played)))
            }
            false => self.set_up(&slide.diagram),
        }
        self.practice.stage = PracticeStage::Example(place);
    }

    fn set_up(&mut self, diagram: &Diagram) {
        self.queue.push(Order::Start(diagram.recording()));
        self.queue.push(Order::Pause);
    }

    fn set_up_again(&mut self) {
        let Some(trial) = self.trial() else { return };
        (trial.clicks, trial.feedback) = (0, Feedback::Nothing);
        let diagram = trial.exercise.diagram.clone();
        self.set_up(&diagram);
    }

    fn say(&mut self, feedback: Feedback) {
        if let Some(trial) = self.trial() {
            trial.feedback = feedback;
        }
    }

    pub fn trial(&mut self) -> Option<&mut ExerciseTry> {
        match &mut self.practice.stage {
            PracticeStage::Solving(trial) => Some(trial),
            _ => None,
        }
    }
}
