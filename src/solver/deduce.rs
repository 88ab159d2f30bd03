//! The two cheap rules, which settle most cells: one number, and two overlapping numbers.

use super::effort::Effort;
use super::facts::{CellFacts, CellState, Facts};
use super::frame::{MIDDLE, Patch, bits, patch};
use super::rule::Rule;
use super::skill::Skill;
use super::telling_pair::TellingPair;

impl Facts {
    /// Applies both rules, the easier one first, until neither settles anything.
    pub async fn deduce(&mut self, effort: &mut Effort) {
        while !self.impossible && (self.check_a_number() || self.compare_a_number(Skill::Full)) {
            effort.spend(4).await;
        }
    }

    /// A number that needs no more mines, or as many as it has unknown neighbours, settles them.
    /// `false` if no number was waiting.
    #[inline]
    pub fn check_a_number(&mut self) -> bool {
        let Some(number) = self.unchecked.pop() else { return false };
        let CellFacts { state, need, unknown, .. } = self.cells[number];
        if self.settles_alone(number) {
            self.settle_all(number, patch(unknown, MIDDLE), need != 0, Rule::OneNumber);
        } else if need < 0 || need > unknown.count_ones() as i8 {
            self.impossible = true;
        } else if state == CellState::Shown {
            self.cells[number].state = CellState::Uncompared;
            self.uncompared.push(number);
        }
        true
    }

    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe. `false` if no number was waiting.
    pub fn compare_a_number(&mut self, skill: Skill) -> bool {
        let Some(&number) = self.uncompared.last() else { return false };
        match self.telling_pair(number, skill) {
            // The number stays in the queue, since it may tell more beside a third.
            Some(TellingPair { mines, safe, .. }) => {
                self.settle_all(number, safe, false, Rule::TwoNumbers);
                self.settle_all(number, mines, true, Rule::TwoNumbers);
            }
            None => {
                self.cells[number].state = CellState::Shown;
                self.uncompared.pop();
            }
        }
        true
    }

    /// Whether the rule of one number applies to `number`.
    #[inline]
    pub fn settles_alone(&self, number: usize) -> bool {
        let CellFacts { need, unknown, .. } = self.cells[number];
        need == 0 || need == unknown.count_ones() as i8
    }

    /// The first thing that `number` proves with another, of those that this skill sees.
    pub fn telling_pair(&self, number: usize, skill: Skill) -> Option<TellingPair> {
        if skill == Skill::OneNumber {
            return None;
        }
        let ours = patch(self.cells[number].unknown, MIDDLE);
        bits(self.overlapping(number)).find_map(|partner| {
            let other = self.frame.at(number, partner);
            let theirs = patch(self.cells[other].unknown, partner);
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let excess = i32::from(self.cells[number].need - self.cells[other].need);
            let (more, fewer, mines, safe) = if ours == theirs {
                return None;
            } else if excess == only_ours.count_ones() as i32 {
                (number, other, only_ours, only_theirs)
            } else if -excess == only_theirs.count_ones() as i32 {
                (other, number, only_theirs, only_ours)
            } else {
                return None;
            };
            let shared = ours & theirs;
            skill.sees(TellingPair { more, fewer, partner, shared, mines, safe }, self)
        })
    }

    #[inline]
    fn settle_all(&mut self, middle: usize, cells: Patch, is_mine: bool, rule: Rule) {
        for cell in self.frame.in_patch(middle, cells) {
            self.settle(cell, is_mine, rule);
        }
    }
}
