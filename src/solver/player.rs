//! Plays a simulated game: opens whatever can be proved safe, at the least cost that proves it.

use akna_field::Level;

use super::effort::Effort;
use super::facts::{CellState, Facts};
use super::odds::{LayoutCounter, Weight};
use super::rule::Rule;
use super::skill::Skill;
use super::true_board::TrueBoard;

pub struct SimulatedPlayer<W> {
    pub facts: Facts,
    skill: Skill,
    /// How much of the trail has been opened.
    opened: usize,
    pub counter: LayoutCounter<W>,
}

impl<W: Weight> SimulatedPlayer<W> {
    pub fn new(level: Level) -> Self {
        let facts = Facts::untouched(level);
        Self { facts, skill: Skill::Full, opened: 0, counter: LayoutCounter::default() }
    }

    /// Begins a game at a safe cell.
    pub fn start(&mut self, cell: usize) {
        self.facts = Facts::untouched(self.facts.level);
        self.facts.trail.reserve(self.facts.unknown_cells);
        self.opened = 0;
        self.facts.settle(cell, false, Rule::Assumed);
    }

    /// Goes on from a position, whose safe cells that are not shown are on its trail.
    pub fn resume(&mut self, facts: Facts) {
        (self.facts, self.opened) = (facts, 0);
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
    pub async fn open_easy(&mut self, true_board: &TrueBoard, effort: &mut Effort) {
        while self.take_easy_steps(true_board, effort).await {}
    }

    /// Goes as far as any reasoning leads. It is for a player of full skill.
    pub async fn open_certain(&mut self, true_board: &TrueBoard, effort: &mut Effort) {
        loop {
            self.open_easy(true_board, effort).await;
            if self.has_won() {
                return;
            }
            if !self.find_safe_by_counting(effort).await {
                return self.open_easy(true_board, effort).await;
            }
        }
    }

    /// Settles what groups of numbers prove, and if that is no safe cell, what the total does. Tells
    /// whether it found a safe cell. The easy steps must all have been taken.
    pub async fn find_safe_by_counting(&mut self, effort: &mut Effort) -> bool {
        let facts = &mut self.facts;
        let has_safe = |facts: &Facts| facts.trail[self.opened..].iter().any(|it| !it.is_mine);
        facts.tidy_frontier();
        self.counter.split(facts, effort).await;
        self.counter.settle_by_groups(facts, effort).await;
        if !has_safe(facts)
            && self.counter.may_total_tell()
            && let Some(odds) = self.counter.odds(facts, effort).await
        {
            odds.settle_certain(facts, effort).await;
        }
        has_safe(facts)
    }

    /// Takes a batch of the steps of [`Self::open_easy`]. `false` once there is none left.
    pub async fn take_easy_steps(&mut self, true_board: &TrueBoard, effort: &mut Effort) -> bool {
        const BATCH: usize = 1000;
        let is_step = |_: &usize| {
            take_an_easy_step(&mut self.facts, &mut self.opened, true_board, self.skill)
        };
        let steps = (0..BATCH).take_while(is_step).count();
        effort.spend(4 * steps).await;
        steps == BATCH
    }
}

/// Opens the next cell of the trail, of which so many are `opened`, or else applies a rule that the
/// skill has. `false` if there was nothing to do.
#[inline]
pub fn take_an_easy_step(
    facts: &mut Facts,
    opened: &mut usize,
    true_board: &TrueBoard,
    skill: Skill,
) -> bool {
    let Some(step) = facts.trail.get(*opened) else {
        return facts.check_a_number() || facts.compare_a_number(skill);
    };
    let cell = step.cell as usize;
    *opened += 1;
    if facts.cells[cell].state == CellState::Safe {
        facts.show(cell, true_board.number(cell));
    }
    true
}
