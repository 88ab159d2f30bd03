//! Leads the player from the example through the exercises.

use akna_field::Level;
use akna_game::{Board, FrameBudget, Move, Order, Queue, Setup, Task};
use akna_language::{Text, text};
use akna_learning::{Assignment, Diagram, Exercise, ExerciseEnd, LessonStatus, Puzzle, Reply};
use akna_platform::{Clock, Store};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::{LessonPlan, NextPuzzle, Plan};
use super::trial::{Saying, Trial};
use super::{ActiveCourse, MoveWasMade, Practice, Practise, Stage};
use crate::action::Action;
use crate::session::{ReturnToOwnGame, Seeds};

#[derive(SystemParam)]
pub(super) struct Teacher<'w, 's> {
    pub practice: ResMut<'w, Practice>,
    next_puzzle: ResMut<'w, NextPuzzle>,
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
        self.keep_an_untried_puzzle();
        self.practice.plan = match asked {
            Practise::Lesson(id) => {
                let status = self.store.progress().lesson(id);
                return self.begin_a_lesson(id, status);
            }
            Practise::Puzzles => Plan::Puzzles(None, None),
            Practise::Mistakes if self.store.progress().due(self.clock.today()).is_empty() => {
                return Err(text!("no-mistake-is-due"));
            }
            Practise::Mistakes => Plan::Mistakes(None, 0),
        };
        self.move_to_the_next();
        if matches!(self.practice.stage, Stage::Waiting) {
            self.queue.push(Order::Start(Setup::seeded(Level::BEGINNER, 0).into()));
        }
        Ok(())
    }

    fn begin_a_lesson(&mut self, id: &str, status: LessonStatus) -> Result<(), Text> {
        let lesson = self.course.lesson(id).ok_or_else(|| text!("io-not-found").about_file(id))?;
        let plan = LessonPlan::new(lesson.clone(), status, &mut self.seeds.0);
        self.practice.plan = Plan::Lesson(Box::new(plan));
        self.show_slide(0, false);
        Ok(())
    }

    /// The lesson under way changes its language, and shows its teacher's edits at once.
    pub fn follow_the_course(&mut self) {
        let Plan::Lesson(plan) = &mut self.practice.plan else { return };
        let Some(lesson) = self.course.lesson(&plan.lesson.id) else { return };
        if lesson.has_the_boards_of(&plan.lesson) {
            plan.lesson = lesson.clone();
        } else {
            self.queue.trigger(Practise::Lesson(lesson.id.clone()));
        }
    }

    /// It is the next one again, so that leaving is no way round a hard one.
    pub fn keep_an_untried_puzzle(&mut self) {
        if let Plan::Puzzles(Some(puzzle), None) = &self.practice.plan {
            self.next_puzzle.0 = Some(Task::done(puzzle.clone()));
        }
    }

    pub fn order_a_puzzle(&mut self) {
        if self.next_puzzle.0.is_none() {
            let family = self.store.progress().ability().choose_a_pattern(&mut self.seeds.0);
            self.next_puzzle.0 = Some(Task::new(Puzzle::make(family, self.seeds.0.next_seed())));
        }
    }

    pub fn go_on(&mut self) {
        let Practice { plan, stage, .. } = &mut *self.practice;
        match (stage, plan) {
            (&mut Stage::Example(slide), Plan::Lesson(plan))
                if slide + 1 < plan.lesson.slides.len() =>
            {
                self.show_slide(slide + 1, true);
            }
            (Stage::Example(_), _) => self.move_to_the_next(),
            (Stage::Solving(trial), _) => match trial.turn_the_page(1) {
                true => {}
                false if trial.is_solved => self.move_to_the_next(),
                false => trial.put_away(),
            },
            (Stage::Done, Plan::Lesson(plan))
                if let Some(next) = self.course.after(&plan.lesson.id) =>
            {
                self.queue.trigger(Practise::Lesson(next.id.clone()));
            }
            (Stage::Done, _) => {
                self.queue.trigger(ReturnToOwnGame);
                self.queue.trigger(Action::ShowLearn);
            }
            (Stage::Waiting, _) => {}
        }
    }

    pub fn go_back(&mut self) {
        match &mut self.practice.stage {
            &mut Stage::Example(slide @ 1..) => self.show_slide(slide - 1, false),
            Stage::Solving(trial) => _ = trial.turn_the_page(-1),
            _ => {}
        }
    }

    pub fn put_away(&mut self) {
        let Some(trial) = self.trial() else { return };
        let solved =
            if let Saying::Why(.., solved) = &trial.saying { Some(solved.clone()) } else { None };
        trial.put_away();
        solved.into_iter().for_each(|solved| self.set_up(&solved));
    }

    /// While there are pages left, the same key turns them. After a solution it tells why.
    pub fn give_a_hint(&mut self) {
        let Some(trial) = self.trial() else { return self.turn_the_example() };
        let is_told =
            matches!(trial.saying, Saying::Hint(..) | Saying::Why(..) | Saying::GoodGuess(_));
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
                self.say(Saying::Why(exercise.hint(&now), 0, now));
            }
            Some((before, cell)) => {
                self.set_up(&before);
                self.say(Saying::Why(before.explain(cell), 0, now));
            }
            None => {
                if counts_clicks {
                    self.set_up_again();
                }
                self.count_as_missed();
                self.say(Saying::Hint(exercise.hint(&now), 0));
            }
        }
    }

    pub fn skip(&mut self) {
        if matches!(self.practice.stage, Stage::Example(_) | Stage::Solving(_)) {
            self.count_as_missed();
            self.move_to_the_next();
        }
    }

    pub fn begin_again(&mut self) {
        match (&self.practice.stage, &self.practice.plan) {
            (Stage::Solving(trial), _) if !trial.is_solved => self.set_up_again(),
            (Stage::Done | Stage::Example(_), Plan::Lesson(plan)) => {
                self.queue.trigger(Practise::Lesson(plan.lesson.id.clone()));
            }
            _ => {}
        }
    }

    pub fn judge(&mut self, played: Move) {
        let Stage::Solving(trial) = &mut self.practice.stage else {
            return self.turn_the_example();
        };
        match trial.exercise.reply(&self.board, played).filter(|_| !trial.is_solved) {
            None => {}
            Some(Reply::Granted) => {
                let opened = self.board.would_open(played).unwrap_or_default();
                let cell = opened.first().copied().or(played.position());
                trial.last_move = Diagram::of_board(&self.board).zip(cell);
                trial.clicks += 1;
                trial.saying = Saying::Nothing;
                self.queue.push(Order::Play(played));
                self.queue.trigger(MoveWasMade);
            }
            Some(Reply::Remark(remark)) => trial.saying = Saying::Remark(remark),
            Some(Reply::NearMiss(remark)) => {
                trial.saying = Saying::Remark(remark);
                self.count_as_missed();
            }
            Some(Reply::Slip(answer)) => {
                trial.saying = Saying::Slip(answer, 0);
                self.count_as_missed();
            }
            Some(Reply::GoodGuess(page)) => {
                trial.saying = Saying::GoodGuess(page);
                self.count_as_solved();
            }
        }
    }

    pub fn look_at_the_board(&mut self) {
        let Stage::Solving(trial) = &self.practice.stage else { return };
        match trial.exercise.end(&self.board, trial.clicks) {
            Some(ExerciseEnd::Solved) => self.count_as_solved(),
            Some(ExerciseEnd::OutOfClicks) => {
                self.count_as_missed();
                self.set_up_again();
                self.say(Saying::Remark(text!("reply-out-of-clicks")));
            }
            None => {}
        }
    }

    /// Puts the next exercise on the board, unless that is still being made.
    pub fn set_an_exercise(&mut self) {
        if !matches!(self.practice.stage, Stage::Waiting) {
            return;
        }
        let exercise = match &mut self.practice.plan {
            Plan::Nothing => None,
            Plan::Lesson(plan) if plan.is_done() => return self.practice.stage = Stage::Done,
            Plan::Lesson(plan) => plan.take_the_next(),
            Plan::Puzzles(..) => self.take_the_next_puzzle(),
            Plan::Mistakes(..) => {
                let due = self.store.progress().due(self.clock.today());
                let Some(&next) = due.first() else { return self.practice.stage = Stage::Done };
                self.practice.plan = Plan::Mistakes(Some(next.clone()), due.len());
                Some(next.mistake.exercise(next.tries))
            }
        };
        if let Some(exercise) = exercise {
            self.set_up(&exercise.diagram);
            self.practice.stage = Stage::Solving(Box::new(Trial::new(exercise, self.clock.now())));
        }
    }

    fn take_the_next_puzzle(&mut self) -> Option<Exercise> {
        self.order_a_puzzle();
        self.next_puzzle.work_on(self.budget.deadline());
        let puzzle = self.next_puzzle.0.as_ref()?.result()?.clone();
        self.next_puzzle.0 = None;
        self.order_a_puzzle();
        let exercise = puzzle.exercise();
        self.practice.plan = Plan::Puzzles(Some(puzzle), None);
        Some(exercise)
    }

    fn move_to_the_next(&mut self) {
        self.practice.stage = Stage::Waiting;
        self.set_an_exercise();
    }

    /// A click on the board turns an example's page, but not its last: the second half of a double
    /// click would fall on the first exercise.
    fn turn_the_example(&mut self) {
        if let (Stage::Example(slide), Plan::Lesson(plan)) =
            (&self.practice.stage, &self.practice.plan)
            && slide + 1 < plan.lesson.slides.len()
        {
            self.go_on();
        }
    }

    fn show_slide(&mut self, place: usize, follows_on: bool) {
        let Plan::Lesson(plan) = &self.practice.plan else { return };
        let slide = plan.lesson.slides[place].clone();
        match follows_on {
            true => {
                slide.played.into_iter().for_each(|played| self.queue.push(Order::Play(played)))
            }
            false => self.set_up(&slide.diagram),
        }
        self.practice.stage = Stage::Example(place);
    }

    fn set_up(&mut self, diagram: &Diagram) {
        self.queue.push(Order::Start(diagram.recording()));
        self.queue.push(Order::Pause);
    }

    fn set_up_again(&mut self) {
        let Some(trial) = self.trial() else { return };
        (trial.clicks, trial.saying) = (0, Saying::Nothing);
        let diagram = trial.exercise.diagram.clone();
        self.set_up(&diagram);
    }

    fn say(&mut self, saying: Saying) {
        if let Some(trial) = self.trial() {
            trial.saying = saying;
        }
    }

    pub fn trial(&mut self) -> Option<&mut Trial> {
        match &mut self.practice.stage {
            Stage::Solving(trial) => Some(trial),
            _ => None,
        }
    }
}
