//! What the card under the board says during practice, and which buttons it has.

use akna_language::{Text, text};
use akna_learning::{Assignment, Course, LearningProgress, Mistake};
use akna_teaching::{Pattern, Picture};

use super::source::PracticeSource;
use super::trial::{ExerciseTry, Feedback};
use super::{Practice, PracticeStage};
use crate::action::Action;
use crate::advice::Reading;
use crate::ui::Tone;

pub struct PracticeCard<'a> {
    pub sentence: Text,
    pub picture: Option<&'a Picture>,
    /// The explanation that is being read, after a hint or a slip.
    pub reading: Option<Reading<'a>>,
    pub tag: (Text, Tone),
    pub caption: Option<Text>,
    /// The lesser one, and the way on.
    pub buttons: [Option<(Text, Action)>; 2],
}

impl PracticeCard<'_> {
    fn saying(sentence: Text, tag: Text, tone: Tone) -> Self {
        let buttons = [None, None];
        Self { sentence, picture: None, reading: None, tag: (tag, tone), caption: None, buttons }
    }
}

impl Practice {
    /// What is being practised.
    pub fn title(&self) -> Text {
        match &self.source {
            PracticeSource::Lesson(plan) => text!("as-written", words = plan.lesson.title.as_str()),
            PracticeSource::Mistakes(..) => text!("your-mistakes"),
            PracticeSource::Puzzles(..) | PracticeSource::Nothing => text!("puzzles"),
        }
    }

    /// `how` tells how a flag is set, with what the player is using.
    pub fn card(
        &self,
        course: &Course,
        progress: &LearningProgress,
        how: Text,
    ) -> PracticeCard<'_> {
        match &self.stage {
            PracticeStage::Example(slide) => self.card_of_a_slide(*slide),
            PracticeStage::Solving(trial) => {
                let card = self.card_of_a_trial(trial, how);
                Some(PracticeCard { caption: self.caption(trial, progress), ..card })
            }
            PracticeStage::Done => Some(self.last_card(course)),
            PracticeStage::Waiting => None,
        }
        .unwrap_or_else(|| {
            PracticeCard::saying(text!("finding-a-position"), text!("puzzle"), Tone::Plain)
        })
    }

    fn card_of_a_slide(&self, place: usize) -> Option<PracticeCard<'_>> {
        let PracticeSource::Lesson(plan) = &self.source else { return None };
        let (page, slides) = (&plan.lesson.slides.get(place)?.page, plan.lesson.slides.len());
        let way_on = if place + 1 < slides { text!("page-on") } else { text!("tool-try") };
        Some(PracticeCard {
            picture: Some(&page.picture),
            caption: Some(text!("step-of", step = place + 1, steps = slides)),
            buttons: [
                (place > 0).then(|| (text!("page-back"), Action::PageBack)),
                Some((way_on, Action::PageOn)),
            ],
            ..PracticeCard::saying(page.sentence.clone(), text!("tag-example"), Tone::Plain)
        })
    }

    fn card_of_a_trial<'a>(&self, trial: &'a ExerciseTry, how: Text) -> PracticeCard<'a> {
        if let Some(reading) = trial.reading() {
            return card_of_a_reading(trial, reading);
        }
        let task = task_of(trial).with("how", how.clone());
        let (sentence, picture) = match (&trial.feedback, &self.source) {
            (Feedback::GoodGuess(page), _) => (page.sentence.clone(), Some(&page.picture)),
            _ if trial.is_solved => (self.praise(trial), None),
            (Feedback::Remark(remark), _) => (remark.clone().with("how", how), None),
            (Feedback::TryAgain, _) => (text!("task-after-a-slip", task = task), None),
            (_, PracticeSource::Mistakes(Some(again), _)) => {
                (story_of(&again.mistake).with("task", task), None)
            }
            _ => (task, None),
        };
        if !trial.is_solved {
            return PracticeCard::saying(sentence, text!("tag-your-turn"), Tone::Plain);
        }
        let sentence = match self.source {
            PracticeSource::Lesson(_) if !trial.is_clean => {
                text!("solved-with-help", solved = sentence)
            }
            _ => sentence,
        };
        // The sentence and the picture of a good guess are its whole explanation.
        let why = picture.is_none().then(|| (text!("show-why"), Action::Hint));
        let buttons = [why, Some((text!("page-on"), Action::PageOn))];
        let card = PracticeCard::saying(sentence, text!("tag-right"), Tone::Good);
        PracticeCard { picture, buttons, ..card }
    }

    fn praise(&self, trial: &ExerciseTry) -> Text {
        match (&self.source, &trial.exercise.assignment) {
            (PracticeSource::Puzzles(Some(puzzle), _), _) => {
                text!("solved-puzzle", pattern = Pattern::from(puzzle.family).phrase())
            }
            (PracticeSource::Mistakes(Some(again), _), _) => {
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

    fn caption(&self, trial: &ExerciseTry, progress: &LearningProgress) -> Option<Text> {
        let rating = progress.ability().rating();
        Some(match &self.source {
            PracticeSource::Nothing => return None,
            PracticeSource::Lesson(plan) => {
                let exercises = plan.lesson.exercises.len();
                text!("lesson-passed", passed = plan.passed, exercises = exercises)
            }
            PracticeSource::Puzzles(_, None) => match self.change_by_skipping {
                Some(change) => {
                    text!("rating-after-a-skip", rating = rating, change = format!("{change:+}"))
                }
                None => text!("rating", rating = rating),
            },
            PracticeSource::Puzzles(_, Some(change)) => {
                text!("rating-changed", rating = rating, change = format!("{change:+}"))
            }
            PracticeSource::Mistakes(_, due) => {
                text!("mistakes-left", count = due - usize::from(trial.is_solved))
            }
        })
    }

    fn last_card(&self, course: &Course) -> PracticeCard<'_> {
        let to_learn = (text!("learn"), Action::PageOn);
        let PracticeSource::Lesson(plan) = &self.source else {
            let (sentence, tag) = (text!("mistakes-are-done"), text!("your-mistakes"));
            let card = PracticeCard::saying(sentence, tag, Tone::Good);
            return PracticeCard { buttons: [None, Some(to_learn)], ..card };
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
        let card = PracticeCard::saying(sentence, text!("lesson-learnt"), Tone::Good);
        PracticeCard { buttons, ..card }
    }
}

fn card_of_a_reading<'a>(trial: &ExerciseTry, reading: Reading<'a>) -> PracticeCard<'a> {
    let page = &reading.answer.pages[reading.page];
    let (tag, tone, way_back) = match trial.feedback {
        Feedback::Slip(..) => (text!("tag-slip"), Tone::Bad, text!("try-again")),
        Feedback::Why(..) => (text!("tag-right"), Tone::Good, text!("got-it")),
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
    PracticeCard {
        picture: Some(&page.picture),
        reading: Some(reading),
        buttons: [lesser, Some((way_on, Action::PageOn))],
        ..PracticeCard::saying(page.sentence.clone(), tag, tone)
    }
}

fn task_of(trial: &ExerciseTry) -> Text {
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

/// The caller adds the `$task` argument.
fn story_of(mistake: &Mistake) -> Text {
    match mistake.seconds {
        _ if mistake.lost_the_game => text!("task-lost-game"),
        0 => text!("task-lucky-guess"),
        seconds => text!("task-pause", seconds = seconds),
    }
}
