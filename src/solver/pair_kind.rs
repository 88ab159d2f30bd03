//! Sorts the steps that two numbers make. Explanations are named by this, and boards graded.

use akna_field::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairKind {
    /// Two neighbours share two cells side by side.
    Wall,
    /// The same, with known mines to take off the numbers first.
    Reduced,
    /// They need equally many mines, and they or their two shared cells do not touch.
    Hole,
    Triangle,
}

/// Two numbers that settle a cell together, though neither does alone.
pub struct Overlap<'a> {
    pub numbers: [Position; 2],
    /// The unknown cells that both touch.
    pub shared: &'a [Position],
    pub needs_differ: bool,
    /// A known mine touches one of the numbers.
    pub is_reduced: bool,
}

impl Overlap<'_> {
    pub fn kind(&self) -> PairKind {
        let &[one, other] = self.shared else { return PairKind::Triangle };
        let is_wall = one.is_near(other) && self.numbers[0].is_near(self.numbers[1]);
        match is_wall {
            true if self.is_reduced => PairKind::Reduced,
            true => PairKind::Wall,
            false if self.needs_differ => PairKind::Triangle,
            false => PairKind::Hole,
        }
    }
}
