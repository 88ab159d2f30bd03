//! What the card under the board says during practice, and which buttons it has.

use akna_language::{Text, text};
use akna_learning::{Assignment, Course, LearningProgress, Mistake};
use akna_teaching::{Pattern, Picture};

use super::plan::Plan;
use super::trial::{Saying, Trial};
use super::{Practice, Stage};
use crate::action::Action;
use crate::coach::Reading;

pub struct Card<'a> {
    pub sentence: Text,
    pub picture: Option<&'a Picture>,
    /// Of a hint or a slip.
    pub reading: Option<Reading<'a>>,
    pub tag: (Text, Tone),
    pub caption: Option<Text>,
    /// The lesser one, and the way on.
    pub buttons: [Option<(Text, Action)>; 2],
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Card<'_> {
    fn saying(sentence: Text, tag: Text, tone: Tone) -> Self {
        let buttons = [None, None];
        Self { sentence, picture: None, reading: None, tag: (tag, tone), caption: None, buttons }
    }
}

impl Practice {
    /// What is being practised.
    pub fn title(&self) -> Text {
        match &self.plan {
            Plan::Lesson(plan) => text!("as-written", words = plan.lesson.title.as_str()),
            Plan::Mistakes(..) => text!("your-mistakes"),
            Plan::Puzzles(..) | Plan::Nothing => text!("puzzles"),
        }
    }

    /// `how` tells how a flag is set, with what the player is using.
    pub fn card(&self, course: &Course, progress: &LearningProgress, how: Text) -> Card<'_> {
        match &self.stage {
            Stage::Example(slide) => self.card_of_a_slide(*slide),
            Stage::Solving(trial) => {
                let card = self.card_of_a_trial(trial, how);
                Some(Card { caption: self.caption(trial, progress), ..card })
            }
            Stage::Done => Some(self.last_card(course)),
            Stage::Waiting => None,
        }
        .unwrap_or_else(|| Card::saying(text!("finding-a-position"), text!("puzzle"), Tone::Plain))
    }

    fn card_of_a_slide(&self, place: usize) -> Option<Card<'_>> {
        let Plan::Lesson(plan) = &self.plan else { return None };
        let (page, slides) = (&plan.lesson.slides.get(place)?.page, plan.lesson.slides.len());
        let way_on = if place + 1 < slides { text!("page-on") } else { text!("tool-try") };
        Some(Card {
            picture: Some(&page.picture),
            caption: Some(text!("step-of", step = place + 1, steps = slides)),
            buttons: [
                (place > 0).then(|| (text!("page-back"), Action::PageBack)),
                Some((way_on, Action::PageOn)),
            ],
            ..Card::saying(page.sentence.clone(), text!("tag-example"), Tone::Plain)
        })
    }

    fn card_of_a_trial<'a>(&self, trial: &'a Trial, how: Text) -> Card<'a> {
        if let Some(reading) = trial.reading() {
            return card_of_a_reading(trial, reading);
        }
        let task = task_of(trial).with("how", how.clone());
        let (sentence, picture) = match (&trial.saying, &self.plan) {
            (Saying::GoodGuess(page), _) => (page.sentence.clone(), Some(&page.picture)),
            _ if trial.is_solved => (self.praise(trial), None),
            (Saying::Remark(remark), _) => (remark.clone().with("how", how), None),
            (Saying::TryAgain, _) => (text!("task-after-a-slip", task = task), None),
            (_, Plan::Mistakes(Some(again), _)) => {
                (story_of(&again.mistake).with("task", task), None)
            }
            _ => (task, None),
        };
        if !trial.is_solved {
            return Card::saying(sentence, text!("tag-your-turn"), Tone::Plain);
        }
        let sentence = match self.plan {
            Plan::Lesson(_) if !trial.is_clean => text!("solved-with-help", solved = sentence),
            _ => sentence,
        };
        // A good guess has said all there is to say.
        let why = picture.is_none().then(|| (text!("show-why"), Action::Hint));
        let buttons = [why, Some((text!("page-on"), Action::PageOn))];
        let card = Card::saying(sentence, text!("tag-right"), Tone::Good);
        Card { picture, buttons, ..card }
    }

    fn praise(&self, trial: &Trial) -> Text {
        match (&self.plan, &trial.exercise.assignment) {
            (Plan::Puzzles(Some(puzzle), _), _) => {
                text!("solved-puzzle", pattern = Pattern::from(puzzle.family).phrase())
            }
            (Plan::Mistakes(Some(again), _), _) => {
                text!("solved-mistake", pattern = Pattern::from(again.mistake.family).phrase())
            }
            (_, Assignment::Open | Assignment::Guess) => text!("solved-open"),
            (_, Assignment::Flag(1)) => text!("solved-flag"),
            (_, Assignment::Flag(_)) => text!("solved-flags"),
            (_, Assignment::Chord) => text!("solved-chord"),
            (_, Assignment::Clear) => text!("solved-clear"),
            (_, Assignment::ClearLike(_)) => text!("solved-clear-in"),
        }
    }

    fn caption(&self, trial: &Trial, progress: &LearningProgress) -> Option<Text> {
        let rating = progress.ability().rating();
        Some(match &self.plan {
            Plan::Nothing => return None,
            Plan::Lesson(plan) => {
                text!(
                    "lesson-passed",
                    passed = plan.passed,
                    exercises = plan.lesson.exercises.len()
                )
            }
            Plan::Puzzles(_, None) => text!("rating", rating = rating),
            Plan::Puzzles(_, Some(change)) => {
                text!("rating-changed", rating = rating, change = format!("{change:+}"))
            }
            Plan::Mistakes(_, due) => {
                text!("mistakes-left", count = due - usize::from(trial.is_solved))
            }
        })
    }

    fn last_card(&self, course: &Course) -> Card<'_> {
        let to_learn = (text!("learn"), Action::PageOn);
        let Plan::Lesson(plan) = &self.plan else {
            let card = Card::saying(text!("mistakes-are-done"), text!("your-mistakes"), Tone::Good);
            return Card { buttons: [None, Some(to_learn)], ..card };
        };
        let (sentence, way_on) = match course.after(&plan.lesson.id) {
            Some(next) => (
                text!("lesson-is-learnt", next = next.title.as_str()),
                (text!("go-on"), Action::PageOn),
            ),
            None => (text!("course-is-learnt"), to_learn),
        };
        let sentence = sentence.with("title", plan.lesson.title.as_str());
        let buttons = [Some((text!("once-more"), Action::Retry)), Some(way_on)];
        Card { buttons, ..Card::saying(sentence, text!("lesson-learnt"), Tone::Good) }
    }
}

fn card_of_a_reading<'a>(trial: &Trial, reading: Reading<'a>) -> Card<'a> {
    let page = &reading.answer.pages[reading.page];
    let (tag, tone, way_back) = match trial.saying {
        Saying::Slip(..) => (text!("tag-slip"), Tone::Bad, text!("try-again")),
        Saying::Why(..) => (text!("tag-right"), Tone::Good, text!("got-it")),
        _ => (text!("tool-hint"), Tone::Plain, text!("got-it")),
    };
    let lesser = match reading.page {
        0 if reading.is_at_the_end() => None,
        0 => Some((way_back.clone(), Action::PutAway)),
        _ => Some((text!("page-back"), Action::PageBack)),
    };
    let way_on = match reading.page {
        _ if reading.is_at_the_end() && !trial.is_solved => way_back,
        0 if reading.answer.has_a_preface => text!("show-why"),
        _ => text!("page-on"),
    };
    Card {
        picture: Some(&page.picture),
        reading: Some(reading),
        buttons: [lesser, Some((way_on, Action::PageOn))],
        ..Card::saying(page.sentence.clone(), tag, tone)
    }
}

fn task_of(trial: &Trial) -> Text {
    match (&trial.exercise.assignment, trial.clicks) {
        (Assignment::Open, _) => text!("task-open"),
        (Assignment::Flag(mines), 0) => text!("task-flag", mines = *mines),
        (Assignment::Flag(mines), set) => {
            text!("task-flag-more", mines = mines.saturating_sub(set))
        }
        (Assignment::Chord, _) => text!("task-chord"),
        (Assignment::Guess, _) => text!("task-guess"),
        (Assignment::Clear, _) => text!("task-clear"),
        (Assignment::ClearLike(moves), 0) => text!("task-clear-in", clicks = moves.len()),
        (Assignment::ClearLike(moves), used) => {
            text!("task-clicks-left", clicks = moves.len().saturating_sub(used))
        }
    }
}

/// It still lacks the `$task`.
fn story_of(mistake: &Mistake) -> Text {
    match mistake.seconds {
        _ if mistake.lost_the_game => text!("task-lost-game"),
        0 => text!("task-lucky-guess"),
        seconds => text!("task-pause", seconds = seconds),
    }
}
