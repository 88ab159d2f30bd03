//! Two overlapping numbers: finding them, and naming them by their shape.

use akna_field::Position;
use akna_language::text;
use akna_solver::{Effort, Overlap, PairKind};
use rustc_hash::FxHashSet;

use super::clue::{Clue, Pair};
use super::knowledge::{Deduction, Knowledge};
use crate::pattern::{Family, Pattern, Wall};
use crate::step::Step;

/// All that one of `clues` proves with a number that it overlaps.
pub async fn deductions(
    knowledge: &Knowledge<'_>,
    clues: &[Clue],
    effort: &mut Effort,
) -> Vec<Deduction> {
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    for clue in clues {
        let ours = clue.number;
        let others = clue.cells.iter().flat_map(|&cell| knowledge.numbers_round(cell));
        let others = others.filter(|&it| it != ours && seen.insert((it.min(ours), it.max(ours))));
        for other in others.filter_map(|number| knowledge.clue(number)) {
            for pair in [Pair::telling(clue, &other), Pair::telling(&other, clue)].iter().flatten()
            {
                add_deductions(knowledge, pair, &mut found);
            }
        }
        effort.spend(150).await;
    }
    found
}

fn add_deductions(knowledge: &Knowledge, pair: &Pair, found: &mut Vec<Deduction>) {
    if let Some(row) = row_from(knowledge, pair) {
        return found.push(row);
    }
    for steps in [true, false].into_iter().filter_map(|finds_mines| pair.steps(finds_mines)) {
        let leans_on = knowledge.proved_round(&[pair.more.number, pair.fewer.number]);
        found.push(Deduction { pattern: name_of(pair), steps: steps.into(), leans_on });
    }
}

fn is_reduced(pair: &Pair) -> bool {
    pair.more.found + pair.fewer.found > 0
}

fn name_of(pair: &Pair) -> Pattern {
    let overlap = Overlap {
        numbers: [pair.more.number, pair.fewer.number],
        shared: &pair.shared,
        needs_differ: pair.more.need != pair.fewer.need,
        is_reduced: is_reduced(pair),
    };
    match (overlap.kind(), wall_of(pair)) {
        (PairKind::Wall, (wall, variant)) => Family::Wall(wall).called(variant),
        (PairKind::Reduced, (Wall::OneOne, _)) => Family::Reduced(Wall::OneOne).called("1-1R"),
        (PairKind::Reduced, (wall, _)) => Family::Reduced(wall).called("1-2R"),
        (PairKind::Hole, _) => Family::Hole.called(hole_variant(pair)),
        (PairKind::Triangle, _) => {
            Pattern { family: Family::Triangle, variant: triangle_variant(pair) }
        }
    }
}

fn triangle_variant(pair: &Pair) -> Option<&'static str> {
    match (pair.fewer.need, pair.more.need) {
        _ if pair.shared.len() == 2 => Some("T5"),
        (few, many) if few == many => Some("T1"),
        (1, 2) => Some("T2"),
        (2, 3) => Some("T3"),
        (2, 4) => Some("T4"),
        _ => None,
    }
}

fn hole_variant(pair: &Pair) -> &'static str {
    let (one, other, number) = (pair.shared[0], pair.shared[1], pair.fewer.number);
    // In a first hole, the number that gains safe cells stands between the shared ones.
    let is_between =
        one.row + other.row == 2 * number.row && one.column + other.column == 2 * number.column;
    match pair.more.number.is_near(number) {
        false => "H3",
        true if is_between => "H1",
        true => "H2",
    }
}

/// The pair's wall and variant, if it should be a wall.
fn wall_of(pair: &Pair) -> (Wall, &'static str) {
    match (pair.own_of_more.len(), pair.own_of_fewer.len()) {
        (0, ..=1) => (Wall::OneOne, "1-1"),
        (0, _) => (Wall::OneOne, "1-1+"),
        (1, 0) => (Wall::OneTwo, "1-2"),
        (_, 0) => (Wall::OneTwo, "1-2+"),
        (1, _) => (Wall::OneTwo, "1-2C"),
        (_, _) => (Wall::OneTwo, "1-2C+"),
    }
}

fn is_one_two(pair: &Pair) -> bool {
    let family = name_of(pair).family;
    matches!(family, Family::Wall(Wall::OneTwo) | Family::Reduced(Wall::OneTwo))
        && pair.more.need == 2
}

/// The mines of the 1-2-1 or 1-2-2-1 that begins with `first`: a 1-2 from each end.
fn row_from(knowledge: &Knowledge, first: &Pair) -> Option<Deduction> {
    let (one, two) = (first.fewer.number, first.more.number);
    if !is_one_two(first) || (one.row != two.row && one.column != two.column) {
        return None;
    }
    let clue_at = |place: u16| {
        let along =
            |from: u16, to: u16| from.wrapping_add(to.wrapping_sub(from).wrapping_mul(place));
        let cell = Position::new(along(one.row, two.row), along(one.column, two.column));
        knowledge.clue(Some(cell).filter(|&cell| knowledge.grid().contains(cell))?)
    };
    let (wall, reduced_name, inner, end) = match clue_at(2)? {
        third if third.need == 1 => (Wall::OneTwoOne, "1-2-1R", clue_at(1)?, third),
        third => (Wall::OneTwoTwoOne, "1-2-2-1R", third, clue_at(3)?),
    };
    let last = Pair::telling(&inner, &end).filter(is_one_two)?;
    let pattern = match (is_reduced(first), is_reduced(&last)) {
        (false, false) => Family::Wall(wall).called(wall.id()),
        (true, _) => Family::Reduced(wall).called(reduced_name),
        // The plain 1-2 at this end is easier than the whole row.
        (false, true) => return None,
    };
    let mines = [&first.own_of_more[..], &last.own_of_more].concat();
    let mut steps = Vec::from(first.steps(true)?);
    let sentence = text!("step-other-end", needs = inner.needs());
    steps.extend([last.at_most(), Step::settling(sentence, &[inner.number], true, mines)]);
    let leans_on = knowledge.proved_round(&[one, two, inner.number, end.number]);
    Some(Deduction { pattern, steps, leans_on })
}
