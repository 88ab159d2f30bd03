//! What a miss and a solution do to the lesson, the rating or the mistake, and to the diary.

use akna_learning::{DiaryEntry, Score};

use super::source::PracticeSource;
use super::teacher::Teacher;

impl Teacher<'_, '_> {
    /// The miss is stored at once, so that leaving does not undo it.
    pub(super) fn count_as_missed(&mut self) {
        if let Some(trial) = self.trial().filter(|trial| trial.is_clean && !trial.is_solved) {
            trial.is_clean = false;
            self.note(Score::Missed);
        }
    }

    pub(super) fn count_as_solved(&mut self) {
        let now = self.clock.now();
        let Some(trial) = self.trial() else { return };
        trial.is_solved = true;
        if trial.is_clean {
            let score = trial.exercise.score_of_a_solution(now - trial.began);
            self.note(score);
        }
    }

    fn note(&mut self, score: Score) {
        let entry = match &mut self.practice.source {
            PracticeSource::Lesson(plan) if score == Score::Missed => {
                return plan.repeat_this_one(&mut self.seeds.0);
            }
            PracticeSource::Lesson(plan) => plan.pass(),
            PracticeSource::Puzzles(Some(puzzle), shown) => {
                let change = self.store.progress().ability().change_for(puzzle, score);
                *shown = Some(change);
                DiaryEntry::Puzzle { family: puzzle.family, score, change }
            }
            PracticeSource::Mistakes(Some(repetition), _) => {
                DiaryEntry::Retry { day: self.clock.today(), id: repetition.mistake.id(), score }
            }
            _ => return,
        };
        self.store.add_to_the_diary(entry);
    }
}
