//! Finds the easiest argument for a cell that the solver knows to be certain.
//!
//! It works in rounds, as a player does: each round uses the easiest kind of pattern that settles
//! anything new, until a cell that is wanted is among the settled ones.

mod area;
mod chain;
mod clue;
mod counting;
mod knowledge;
mod pairs;
mod refute;

use akna_field::Position;
use akna_language::text;
use akna_solver::{Analysis, Effort, Rule, View};
use area::Area;
use counting::Ending;
#[cfg(test)]
pub use knowledge::MOST_STEPS;
use knowledge::{Deduction, Knowledge};
use refute::Refuter;
use rustc_hash::FxHashSet;

use super::Flags;
use super::explanation::Explanation;
use super::pattern::Family;
use super::step::{Region, Step, StepKind};

/// The effort that one search may put into chains and counting.
const ALLOWANCE: u64 = 5_000_000;
/// How many cells a round tries to settle by a chain or a count.
const CANDIDATES: usize = 24;
/// No argument that is short enough reaches further from its cell.
const REACH: u16 = 40;
/// With more certain cells than this, only those in reach of the nearest wanted one are looked at.
const MOST_CERTAIN: usize = 5000;

/// A cell that the solver has settled.
#[derive(Clone, Copy)]
pub struct Certain {
    pub cell: Position,
    pub is_mine: bool,
    /// The numbers alone do not settle it.
    pub needs_the_total: bool,
}

pub struct Prover<'a> {
    pub view: &'a View,
    pub flags: &'a Flags,
    pub certain: Vec<Certain>,
}

/// What an argument is wanted for.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// Any of these will do. They are certain, and in order.
    pub cells: &'a [Position],
    /// Among equally easy cells, the one nearest to this is explained.
    pub near: Position,
}

impl Goal<'_> {
    fn distance(self, cell: Position) -> u32 {
        let apart = [cell.row.abs_diff(self.near.row), cell.column.abs_diff(self.near.column)];
        apart.into_iter().map(|side| u32::from(side).pow(2)).sum()
    }

    fn wants(self, cell: Position) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}

impl<'a> Prover<'a> {
    pub async fn new(analysis: &'a Analysis, flags: &'a Flags, effort: &mut Effort) -> Self {
        let mut certain = Vec::with_capacity(analysis.safe.len() + analysis.mines.len());
        let safe = analysis.safe.iter().map(|&cell| (cell, false));
        let mines = analysis.mines.iter().map(|&cell| (cell, true));
        let all = Vec::from_iter(safe.chain(mines).chain(analysis.unseen.iter().copied()));
        for (cell, is_mine) in all {
            let needs_the_total = analysis.rule(cell) == Some(Rule::Total);
            certain.push(Certain { cell, is_mine, needs_the_total });
            effort.spend(1).await;
        }
        Self { view: analysis.view(), flags, certain }
    }

    /// Right flags are taken as given. If that leaves too much to show, so are the other mines, and
    /// the explanation says so. `None` only if no cell is wanted.
    pub async fn explain(&self, goal: Goal<'_>, effort: &mut Effort) -> Option<Explanation> {
        let nearest = *goal.cells.iter().min_by_key(|&&cell| goal.distance(cell))?;
        let (mut given, mut unflagged) = (FxHashSet::default(), Vec::new());
        for &Certain { cell, is_mine, .. } in &self.certain {
            match is_mine && !goal.wants(cell) {
                true if self.flags.contains(&cell) => _ = given.insert(cell),
                true => unflagged.push(cell),
                false => {}
            }
            effort.spend(2).await;
        }
        let mut usable = self.certain.clone();
        if goal.cells.len() == 1 || usable.len() > MOST_CERTAIN {
            usable.retain(|it| is_in_reach(it.cell, nearest));
        }
        if let Some(whole) = self.search(goal, usable.clone(), &given, effort).await {
            return Some(whole);
        }
        given.extend(&unflagged);
        if !unflagged.is_empty()
            && let Some(rest) = self.search(goal, usable, &given, effort).await
        {
            return Some(self.after_unshown_mines(rest, unflagged));
        }
        Some(self.too_long(nearest))
    }

    fn after_unshown_mines(&self, mut rest: Explanation, mut mines: Vec<Position>) -> Explanation {
        if rest.pattern.family != Family::Counting {
            mines.retain(|&mine| rest.numbers.iter().any(|number| number.is_near(mine)));
            rest.pattern = self.too_long(rest.cell).pattern;
            rest.reductions.clear();
        }
        if !mines.is_empty() {
            let sentence = text!("step-mines-unshown", cells = mines.len());
            let region = Region::settled(true, mines);
            rest.steps.insert(0, Step::new(StepKind::Unshown, sentence, &[], region));
        }
        rest
    }

    fn too_long(&self, cell: Position) -> Explanation {
        let certain = self.certain.iter().find(|certain| certain.cell == cell);
        let (is_mine, counts) =
            certain.map_or((false, false), |it| (it.is_mine, it.needs_the_total));
        let sentence =
            if is_mine { text!("step-too-long-mine") } else { text!("step-too-long-safe") };
        let step =
            Step::new(StepKind::Unshown, sentence, &[], Region::settled(is_mine, vec![cell]));
        let family = if counts { Family::Counting } else { Family::Chain };
        Explanation::new(cell, family.into(), vec![step])
    }

    async fn search(
        &self,
        goal: Goal<'_>,
        mut open: Vec<Certain>,
        given: &FxHashSet<Position>,
        effort: &mut Effort,
    ) -> Option<Explanation> {
        let mut knowledge = Knowledge::new(self.view, self.flags, given);
        let mut allowance = ALLOWANCE;
        loop {
            open.retain(|certain| knowledge.is_unknown(certain.cell));
            effort.spend(2 * open.len()).await;
            let cells = Vec::from_iter(open.iter().map(|certain| certain.cell));
            if !use_few_numbers(&mut knowledge, &cells, effort).await {
                let began = effort.spent();
                open.sort_by_key(|it| (!goal.wants(it.cell), goal.distance(it.cell)));
                if !use_many_numbers(&mut knowledge, &open, began + allowance, effort).await {
                    return None;
                }
                allowance = allowance.saturating_sub(effort.spent() - began);
            }
            if let Some(found) = knowledge.easiest(goal.cells, |cell| goal.distance(cell)) {
                return Some(found);
            }
        }
    }
}

/// The easiest argument for one of the `wanted` cells in which no step has more than two numbers.
/// It needs no analysis, and reads only the numbers round the cells of `area`, so it is quick.
pub async fn explain_by_pairs(
    view: &View,
    known_mines: &Flags,
    mut area: Vec<Position>,
    wanted: &[Position],
    effort: &mut Effort,
) -> Option<Explanation> {
    let mut knowledge = Knowledge::new(view, known_mines, known_mines);
    loop {
        area.retain(|&cell| knowledge.is_unknown(cell));
        if !use_few_numbers(&mut knowledge, &area, effort).await {
            return None;
        }
        if let Some(found) = knowledge.easiest(wanted, |_| 0) {
            return Some(found);
        }
    }
}

fn is_in_reach(one: Position, other: Position) -> bool {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) <= REACH
}

/// A round of single numbers, or else of the easiest pairs. Tells whether it settled anything.
async fn use_few_numbers(
    knowledge: &mut Knowledge<'_>,
    open: &[Position],
    effort: &mut Effort,
) -> bool {
    let (mut clues, mut seen) = (Vec::new(), FxHashSet::default());
    for &cell in open {
        let numbers = knowledge.numbers_round(cell).filter(|&number| seen.insert(number));
        clues.extend(numbers.filter_map(|number| knowledge.clue(number)));
        effort.spend(30).await;
    }
    let mut found = Vec::new();
    for clue in &clues {
        if let Some((step, leans_on)) = knowledge.by_one_number(clue) {
            let pattern = Family::OneNumber.called(if step.finds_mines() { "B1" } else { "B2" });
            found.push(Deduction { pattern, steps: vec![step], leans_on });
        }
        effort.spend(30).await;
    }
    if knowledge.learn(found, effort).await {
        return true;
    }

    let mut by_grade: [Vec<Deduction>; 4] = Default::default();
    for deduction in pairs::deductions(knowledge, &clues, effort).await {
        by_grade[deduction.pattern.grade() as usize].push(deduction);
    }
    for found in by_grade {
        if knowledge.learn(found, effort).await {
            return true;
        }
    }
    false
}

/// How far a round of chains and counts goes. Each is tried only if those before it found nothing.
#[derive(Clone, Copy)]
struct Means {
    supposes_with_the_total: bool,
    splits_into_cases: bool,
}

const MEANS: [Means; 3] = [
    Means { supposes_with_the_total: false, splits_into_cases: false },
    Means { supposes_with_the_total: true, splits_into_cases: false },
    Means { supposes_with_the_total: true, splits_into_cases: true },
];

/// A round of chains and counts, for the first of the `open` cells.
async fn use_many_numbers(
    knowledge: &mut Knowledge<'_>,
    open: &[Certain],
    until: u64,
    effort: &mut Effort,
) -> bool {
    let open = &open[..open.len().min(CANDIDATES)];
    let ending = open.iter().any(|it| it.needs_the_total).then(|| Ending::new(knowledge));
    effort.spend(ending.as_ref().map_or(0, |_| knowledge.grid().cells())).await;
    for means in MEANS {
        let mut found = Vec::new();
        for &certain in open {
            if effort.spent() < until {
                let (deduction, work) = settle(knowledge, ending.as_ref(), certain, means);
                found.extend(deduction);
                effort.spend(work).await;
            }
        }
        if knowledge.learn(found, effort).await {
            return true;
        }
    }
    false
}

/// Looks for a chain or a count that settles the cell, and also returns the work that this took.
fn settle(
    knowledge: &Knowledge,
    ending: Option<&Ending>,
    Certain { cell, is_mine, needs_the_total }: Certain,
    means: Means,
) -> (Option<Deduction>, usize) {
    let ending = ending.filter(|_| needs_the_total);
    let work = 2000 + ending.map_or(0, |ending| 5 * ending.cells.len());
    let area = match ending {
        Some(ending) => Area::whole(knowledge, cell, &ending.cells),
        None => Some(Area::round(knowledge, cell)),
    };
    let Some(area) = area else { return (None, work) };
    if let Some(ending) = ending.filter(|_| !means.supposes_with_the_total) {
        return (ending.deduce(knowledge, &area, is_mine), work);
    }
    let mut refuter = Refuter::new(&area, ending);
    let chain = refuter.refute(!is_mine, means.splits_into_cases);
    (
        chain.and_then(|chain| chain::deduction(knowledge, &area, ending, &chain)),
        work + refuter.work,
    )
}
