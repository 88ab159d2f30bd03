//! Tells a chain step by step, and names it.

use akna_field::Position;
use akna_language::text;

use super::area::{Area, Supposed, count};
use super::clue::{Clue, Pair};
use super::counting::Ending;
use super::knowledge::{Deduction, Knowledge};
use super::refute::{Breach, Cause, Chain};
use crate::explanation::numbers_of;
use crate::pattern::{Family, Pattern};
use crate::step::{Region, Step, StepKind};

pub fn deduction(
    knowledge: &Knowledge,
    area: &Area,
    ending: Option<&Ending>,
    chain: &Chain,
) -> Option<Deduction> {
    let mut teller = Teller { area, ending, steps: Vec::new(), has_counted: false };
    teller.tell(chain, Supposed::default(), 1)?;
    let mut steps = teller.steps;
    if teller.has_counted {
        steps.insert(0, ending?.step());
        let pattern = Family::Counting.called("combinations");
        return Some(Deduction { pattern, steps, leans_on: knowledge.all_proved() });
    }
    let numbers = numbers_of(&steps);
    let clues = numbers.iter().filter_map(|&number| knowledge.clue(number)).collect();
    Some(Deduction { pattern: name_of(clues), steps, leans_on: knowledge.proved_round(&numbers) })
}

struct Teller<'a> {
    area: &'a Area,
    ending: Option<&'a Ending>,
    steps: Vec<Step>,
    has_counted: bool,
}

impl Teller<'_> {
    fn add(&mut self, steps: impl IntoIterator<Item = Step>, depth: u8) {
        self.steps.extend(steps.into_iter().map(|step| step.at_depth(depth)));
    }

    /// Plays the chain again without the links that it did not need, so that each step sees only
    /// what the player has been shown.
    fn tell(&mut self, chain: &Chain, mut supposed: Supposed, depth: u8) -> Option<()> {
        let area = self.area;
        for link in &chain.links {
            let (cells, is_mine) = (area.positions(link.cells), link.is_mine);
            match link.cause {
                Cause::Supposition => self.add([supposition(cells, is_mine, depth)], depth),
                Cause::One(clue) => self.add([area.clue(clue, supposed).alone(depth)?], depth),
                Cause::Pair { more, fewer } => {
                    let (more, fewer) = (area.clue(more, supposed), area.clue(fewer, supposed));
                    self.add(Pair::telling(&more, &fewer)?.steps(is_mine)?, depth);
                }
                Cause::Case(ref other) => self.tell(other, supposed, depth + 1)?,
            }
            supposed.settle(link.cells, is_mine);
        }
        let breach = self.breach(&chain.breach, supposed)?;
        self.add(breach, depth);

        let (cell, is_mine) = (area.positions(chain.links[0].cells), !chain.links[0].is_mine);
        let sentence = match (depth, is_mine) {
            (1, true) => text!("step-so-mine"),
            (1, false) => text!("step-so-safe"),
            (_, true) => text!("step-case-so-mine"),
            (_, false) => text!("step-case-so-safe"),
        };
        self.add([Step::settling(sentence, &[], is_mine, cell)], depth - 1);
        Some(())
    }

    fn breach(&mut self, breach: &Breach, supposed: Supposed) -> Option<Vec<Step>> {
        let area = self.area;
        let broken = |clue: usize, sentence| {
            let Clue { number, need, cells, .. } = area.clue(clue, Supposed::default());
            Step::new(StepKind::Breach, sentence, &[number], Region::exactly(need, cells))
        };
        Some(match *breach {
            Breach::One(place) => {
                let (clue, (_, need)) = (area.clue(place, supposed), area.left_of(place, supposed));
                let sentence = if need < 0 {
                    text!("step-too-many", has = clue.found, count = clue.found as i32 + need)
                } else {
                    text!("step-too-few", needs = clue.needs(), cells = clue.cells.len())
                };
                vec![broken(place, sentence)]
            }
            Breach::Pair { more: place, fewer } => {
                let (more, fewer) = (area.clue(place, supposed), area.clue(fewer, supposed));
                let pair = Pair::new(&more, &fewer);
                let room = fewer.need + pair.own_of_more.len();
                let sentence = text!("step-no-room", needs = more.needs(), mines = room);
                vec![pair.at_most(), broken(place, sentence)]
            }
            Breach::Total(ref counted) => {
                let ending = self.ending?;
                let sum = counted.sum() + count(supposed.cells(counted.counts_mines));
                let sentence = match counted.counts_mines {
                    true => text!("step-over-the-count", mines = sum),
                    false => text!("step-under-the-count", mines = ending.cells.len() as i32 - sum),
                };
                let sentence = sentence.with("left", ending.mines());
                self.has_counted = true;
                let mut steps = counted.steps(area, supposed);
                steps.push(Step::new(StepKind::Breach, sentence, &[], ending.region()));
                steps
            }
        })
    }
}

fn supposition(cell: Vec<Position>, is_mine: bool, depth: u8) -> Step {
    let sentence = match (depth, is_mine) {
        (1, true) => text!("step-suppose-mine"),
        (1, false) => text!("step-suppose-safe"),
        (_, true) => text!("step-case-mine"),
        (_, false) => text!("step-case-safe"),
    };
    Step::new(StepKind::Supposition, sentence, &[], Region::settled(is_mine, cell))
}

/// Names a chain by the numbers that it uses, less their known mines.
fn name_of(mut clues: Vec<Clue>) -> Pattern {
    let is_beside = |one: &Clue, other: &Clue| {
        let (one, other) = (one.number, other.number);
        one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
    };
    let shares = |one: &Clue, other: &Clue| !Pair::new(one, other).shared.is_empty();
    let is_a_corner = |middle: &Clue, one: &Clue, other: &Clue| {
        is_beside(middle, one) && is_beside(middle, other) && one.number.is_near(other.number)
    };
    clues.sort_by_key(|clue| clue.need);
    let needs: Vec<_> = clues.iter().map(|clue| clue.need).collect();
    match (&clues[..], &needs[..]) {
        ([a, b, c], [1, 1, 3]) if is_a_corner(c, a, b) => Family::Corner.called("1-3-1"),
        ([a, b, c], _) if is_a_corner(a, b, c) || is_a_corner(b, a, c) || is_a_corner(c, a, b) => {
            Pattern { family: Family::Corner, variant: (needs == [2, 2, 2]).then_some("2-2-2") }
        }
        ([a, b, two], [1, 1, 2])
            if !shares(a, b)
                && two
                    .cells
                    .iter()
                    .all(|cell| a.cells.contains(cell) || b.cells.contains(cell)) =>
        {
            Family::Chain.called("1>2<1")
        }
        ([a, b, two, three], [1, 1, 2, 3])
            if is_a_corner(three, two, a) || is_a_corner(three, two, b) =>
        {
            Family::Chain.called("T-pattern")
        }
        _ => Family::Chain.into(),
    }
}
