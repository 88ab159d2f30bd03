//! Plays a simulated game: opens whatever can be proved safe, at the least cost that proves it.

use akna_field::Level;

use super::effort::Effort;
use super::facts::{Facts, Reason};
use super::odds::{Counter, Weight};
use super::secret::Secret;
use super::skill::Skill;

pub struct Player<W> {
    pub facts: Facts,
    skill: Skill,
    /// How much of the trail has been opened.
    opened: usize,
    pub counter: Counter<W>,
}

impl<W: Weight> Player<W> {
    pub fn new(level: Level) -> Self {
        let facts = Facts::untouched(level);
        Self { facts, skill: Skill::Full, opened: 0, counter: Counter::default() }
    }

    /// Begins a game at a safe cell.
    pub fn start(&mut self, cell: usize) {
        self.facts = Facts::untouched(self.facts.level);
        self.facts.trail.reserve(self.facts.unknown_cells);
        self.opened = 0;
        self.facts.settle(cell, false, Reason::Assumed);
    }

    /// From here on, it takes the steps that this skill sees.
    pub fn set_skill(&mut self, skill: Skill) {
        if skill > self.skill {
            self.facts.recheck_all();
        }
        self.skill = skill;
    }

    /// Whether the cells that are still unknown are all mines, or all safe. It takes the mine
    /// counter to see the second.
    pub fn has_won(&self) -> bool {
        self.facts.unknown_safe_cells() == 0
            || (self.facts.unknown_mines == 0 && self.skill == Skill::Full)
    }

    /// Goes as far as the rules of one and two numbers lead, within its skill.
    pub async fn open_easy(&mut self, secret: &Secret, effort: &mut Effort) {
        while self.take_easy_steps(secret, effort).await {}
    }

    /// Goes as far as any reasoning leads. It is for a player of full skill.
    pub async fn open_certain(&mut self, secret: &Secret, effort: &mut Effort) {
        loop {
            self.open_easy(secret, effort).await;
            if self.has_won() {
                return;
            }
            let facts = &mut self.facts;
            let has_safe = |facts: &Facts| facts.trail[self.opened..].iter().any(|s| !s.is_mine);
            facts.tidy_frontier();
            self.counter.split(facts, effort).await;
            self.counter.settle_by_groups(facts, effort).await;
            if !has_safe(facts)
                && self.counter.may_total_tell()
                && let Some(odds) = self.counter.odds(facts, effort).await
            {
                odds.settle_certain(facts, effort).await;
            }
            if !has_safe(facts) {
                return self.open_easy(secret, effort).await;
            }
        }
    }

    /// Takes a batch of the steps of [`Self::open_easy`]. `false` once there is none left.
    pub async fn take_easy_steps(&mut self, secret: &Secret, effort: &mut Effort) -> bool {
        const BATCH: usize = 1000;
        let is_step = |_: &usize| {
            if let Some(&step) = self.facts.trail.get(self.opened) {
                self.opened += 1;
                if !step.is_mine {
                    self.facts.show(step.cell as usize, secret.number(step.cell as usize));
                }
                return true;
            }
            self.facts.check_a_number() || self.facts.compare_a_number(self.skill)
        };
        let steps = (0..BATCH).take_while(is_step).count();
        effort.spend(4 * steps).await;
        steps == BATCH
    }
}
