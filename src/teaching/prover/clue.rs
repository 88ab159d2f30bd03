//! A number as it stands at some point of an argument, and the steps that one or two of them make.

use akna_field::Position;
use akna_language::{Text, text};

use crate::step::{Region, Step, StepKind};

#[derive(Clone, Debug)]
pub struct Clue {
    pub number: Position,
    /// The mines round it that are known, and those that are not.
    pub found: usize,
    pub need: usize,
    /// The number's neighbours that are not settled.
    pub cells: Vec<Position>,
}

impl Clue {
    /// "needs 1 more mine"
    pub fn needs(&self) -> Text {
        match self.found {
            0 => text!("needs-mines", mines = self.need),
            _ => text!("needs-more-mines", mines = self.need),
        }
    }

    /// What the number settles by itself, if anything.
    pub fn alone(&self, depth: u8) -> Option<Step> {
        let sentence = match (self.need, depth) {
            _ if self.cells.is_empty() => return None,
            (0, 0) => text!("step-met", mines = self.found),
            (0, _) => text!("step-then-met", mines = self.found),
            (need, _) if need != self.cells.len() => return None,
            (_, 0) => text!("step-full", needs = self.needs()),
            (_, _) => text!("step-then-full", needs = self.needs()),
        };
        let step = Step::settling(sentence, &[self.number], self.need > 0, self.cells.clone());
        Some(step.at_depth(depth))
    }

    /// All that it needs is in its cells.
    pub fn holds(&self) -> Step {
        let sentence = text!("step-holds", needs = self.needs(), mines = self.need);
        let region = Region::exactly(self.need, self.cells.clone());
        Step::new(StepKind::Bound, sentence, &[self.number], region)
    }
}

/// Two numbers that share cells. `more` needs at least as many mines as `fewer`.
pub struct Pair<'a> {
    pub more: &'a Clue,
    pub fewer: &'a Clue,
    pub shared: Vec<Position>,
    pub own_of_more: Vec<Position>,
    pub own_of_fewer: Vec<Position>,
}

impl<'a> Pair<'a> {
    pub fn new(more: &'a Clue, fewer: &'a Clue) -> Self {
        let (shared, own_of_more) = more.cells.iter().partition(|cell| fewer.cells.contains(cell));
        let own_of_fewer = fewer.cells.iter().filter(|cell| !more.cells.contains(cell));
        Self { more, fewer, shared, own_of_more, own_of_fewer: own_of_fewer.copied().collect() }
    }

    /// Only if it settles something: `more` needs all its own cells, and all that `fewer` allows.
    pub fn telling(more: &'a Clue, fewer: &'a Clue) -> Option<Self> {
        let own = more.cells.iter().filter(|cell| !fewer.cells.contains(cell)).count();
        let overlaps = own < more.cells.len();
        (overlaps && fewer.need > 0 && more.need == fewer.need + own)
            .then(|| Self::new(more, fewer))
    }

    /// The shared cells hold no more than `fewer` needs.
    pub fn at_most(&self) -> Step {
        let Self { more, fewer, .. } = *self;
        if self.own_of_fewer.is_empty() {
            return fewer.holds();
        }
        let sentence = text!("step-at-most", needs = fewer.needs(), mines = fewer.need);
        let region = Region { cells: self.shared.clone(), least: 0, most: fewer.need };
        Step::new(StepKind::Bound, sentence, &[fewer.number, more.number], region)
    }

    /// The shared cells hold what does not fit in the own cells of `more`.
    fn at_least(&self) -> Step {
        let Self { more, fewer, .. } = *self;
        let own = self.own_of_more.len();
        if own == 0 {
            return more.holds();
        }
        let sentence = text!("step-at-least", needs = more.needs(), own = own, mines = fewer.need);
        let most = more.need.min(self.shared.len());
        let region = Region { cells: self.shared.clone(), least: fewer.need, most };
        Step::new(StepKind::Bound, sentence, &[more.number, fewer.number], region)
    }

    /// The two steps by which a telling pair finds its mines, or its safe cells, if it has any.
    pub fn steps(&self, finds_mines: bool) -> Option<[Step; 2]> {
        let Self { more, fewer, .. } = *self;
        let (bound, sentence, number, cells) = if finds_mines {
            let sentence = text!("step-rest-mines", needs = more.needs(), mines = fewer.need);
            (self.at_most(), sentence, more.number, &self.own_of_more)
        } else {
            let sentence = text!("step-rest-safe", needs = fewer.needs());
            (self.at_least(), sentence, fewer.number, &self.own_of_fewer)
        };
        (!cells.is_empty())
            .then(|| [bound, Step::settling(sentence, &[number], finds_mines, cells.clone())])
    }
}
