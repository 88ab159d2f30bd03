//! How far the player has come. It is the sum of the entries of a diary, which only grows.

mod rating;
mod repetition;

use std::collections::BTreeMap;

use akna_teaching::Family;
pub use rating::PuzzleRecipe;
pub use repetition::Repetition;

use super::Mistake;

/// So many of the latest mistakes tell what costs the most, so that old habits drop out.
const RECENT_MISTAKES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum DiaryEntry {
    Lesson {
        id: String,
        status: LessonStatus,
    },
    /// It holds the change of the rating, so that another formula would not rewrite the past.
    Puzzle {
        family: Family,
        score: Score,
        change: i32,
    },
    Mistake {
        day: u32,
        mistake: Mistake,
    },
    /// A try at the mistake with this id.
    Retry {
        day: u32,
        id: u32,
        score: Score,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Solved with a slip or a hint, or not solved at all.
    Missed,
    Slow,
    WithEase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonStatus {
    pub passed: usize,
    pub exercises: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub family: Family,
    pub games: u32,
    pub seconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearningProgress {
    lessons: BTreeMap<String, LessonStatus>,
    ability: rating::Ability,
    /// The mistakes that are not mastered yet, by their ids.
    repetitions: BTreeMap<u32, Repetition>,
    /// The cost of each mistake, oldest first.
    costs: Vec<Cost>,
}

impl LessonStatus {
    pub fn is_learnt(self) -> bool {
        self.exercises > 0 && self.passed >= self.exercises
    }
}

impl LearningProgress {
    pub fn add(&mut self, entry: DiaryEntry) {
        match entry {
            DiaryEntry::Lesson { id, status } => {
                let best = self.lessons.entry(id).or_default();
                if !best.is_learnt() && status.passed >= best.passed {
                    *best = status;
                }
            }
            DiaryEntry::Puzzle { family, score, change } => {
                self.ability.add_a_puzzle(family, score, change)
            }
            DiaryEntry::Mistake { day, mistake } => {
                let Mistake { family, seconds, lost_the_game, .. } = mistake;
                self.costs.push(Cost { family, games: lost_the_game.into(), seconds });
                let was_only_slow = seconds > 0 && !lost_the_game;
                let score = if was_only_slow { Score::Slow } else { Score::Missed };
                self.ability.add_a_score(family, score);
                self.repetitions
                    .insert(mistake.id(), Repetition::new(mistake, day, self.costs.len()));
            }
            DiaryEntry::Retry { day, id, score } => {
                let Some(repetition) = self.repetitions.get_mut(&id) else { return };
                repetition.add(day, score);
                if repetition.is_mastered() {
                    self.repetitions.remove(&id);
                }
            }
        }
    }

    /// Whether the entry only repeats a mistake that still waits for its first try. One that comes
    /// again after practice is news, and so is the first game that it loses.
    pub fn has_already(&self, entry: &DiaryEntry) -> bool {
        let DiaryEntry::Mistake { mistake: new, .. } = entry else { return false };
        let untried = self.repetitions.values().filter(|repetition| repetition.tries == 0);
        let mut same = untried.map(|it| &it.mistake).filter(|old| old.is_the_same_as(new));
        same.any(|old| old.lost_the_game || !new.lost_the_game)
    }

    pub fn has_begun(&self) -> bool {
        !self.lessons.is_empty() || self.ability.puzzles > 0
    }

    pub fn lesson(&self, id: &str) -> LessonStatus {
        self.lessons.get(id).copied().unwrap_or_default()
    }

    pub fn ability(&self) -> &rating::Ability {
        &self.ability
    }

    /// The mistakes to try again by `today`, the latest first.
    pub fn due(&self, today: u32) -> Vec<&Repetition> {
        let mut due = Vec::from_iter(self.repetitions.values().filter(|it| it.due_on <= today));
        due.sort_by_key(|repetition| std::cmp::Reverse(repetition.number));
        due
    }

    /// The day on which the next mistake is to be tried again.
    pub fn next_due(&self) -> Option<u32> {
        self.repetitions.values().map(|repetition| repetition.due_on).min()
    }

    /// The recent cost of each pattern that has any, the highest first.
    pub fn costs(&self) -> Vec<Cost> {
        let recent = self.costs.iter().rev().take(RECENT_MISTAKES);
        let mut costs = Vec::from(Family::ALL.map(|family| {
            let its = recent.clone().filter(|cost| cost.family == family);
            let games = its.clone().map(|cost| cost.games).sum();
            Cost { family, games, seconds: its.map(|cost| cost.seconds).sum() }
        }));
        costs.retain(|cost| cost.games + cost.seconds > 0);
        costs.sort_by_key(|cost| std::cmp::Reverse((cost.games, cost.seconds)));
        costs
    }
}
