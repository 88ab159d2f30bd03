//! Tells how many numbers it takes to find a safe cell, by trying every way to lay the mines. It
//! reads only the printed position, and shares no code with the solver or the prover.

use std::collections::BTreeMap;

type RowAndColumn = (i32, i32);

/// These hidden cells hold so many mines.
#[derive(Clone)]
struct Sum(Vec<RowAndColumn>, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    OneNumber,
    TwoNumbers,
    AllNumbers,
    TheTotal,
    AGuess,
}

/// The flags prove nothing.
pub fn need_of(position: &str, mines: usize) -> Need {
    let mut symbols = BTreeMap::new();
    for (row, line) in (0..).zip(position.lines()) {
        symbols.extend((0..).zip(line.chars()).map(|(column, symbol)| ((row, column), symbol)));
    }
    let hidden = Vec::from_iter(symbols.iter().filter(|it| !it.1.is_ascii_digit()).map(|it| *it.0));
    let numbers = symbols.iter().filter_map(|(&(row, column), symbol)| {
        let is_near =
            |cell: &RowAndColumn| (cell.0 - row).abs() <= 1 && (cell.1 - column).abs() <= 1;
        let cells = Vec::from_iter(hidden.iter().copied().filter(is_near));
        Some(Sum(cells, symbol.to_digit(10)? as usize)).filter(|sum| !sum.0.is_empty())
    });
    let numbers = Vec::from_iter(numbers);
    let with_the_total = [numbers.clone(), vec![Sum(hidden.clone(), mines)]].concat();

    // A flag that all the numbers and the total prove is one that the player has found already.
    let is_flagged = |cell: &RowAndColumn| symbols[cell] == '!';
    let flags = BTreeMap::from_iter(hidden.iter().copied().filter(is_flagged).map(|it| (it, true)));
    for &flag in flags.keys() {
        let otherwise = &mut BTreeMap::from([(flag, false)]);
        assert!(!is_possible(&with_the_total, otherwise), "a flag is a guess in\n{position}");
    }

    let pairs =
        numbers.iter().flat_map(|one| numbers.iter().map(|it| vec![one.clone(), it.clone()]));
    let ways = [
        (Need::OneNumber, Vec::from_iter(numbers.iter().map(|one| vec![one.clone()]))),
        (Need::TwoNumbers, pairs.collect()),
        (Need::AllNumbers, vec![numbers.clone()]),
        (Need::TheTotal, vec![with_the_total]),
    ];
    let found = ways.iter().find(|(_, groups)| finds_a_safe_cell(groups, flags.clone()));
    found.map_or(Need::AGuess, |(need, _)| *need)
}

/// Each group by itself, over and over, with the mines that the others have found.
fn finds_a_safe_cell(groups: &[Vec<Sum>], mut known: BTreeMap<RowAndColumn, bool>) -> bool {
    loop {
        let before = known.len();
        for group in groups {
            for &cell in group.iter().flat_map(|sum| &sum.0) {
                let can_be = |is_mine| {
                    let mut supposed = known.clone();
                    supposed.insert(cell, is_mine).is_some() || is_possible(group, &mut supposed)
                };
                if !can_be(true) {
                    return true;
                } else if !can_be(false) {
                    known.insert(cell, true);
                }
            }
        }
        if known.len() == before {
            return false;
        }
    }
}

fn is_possible(sums: &[Sum], known: &mut BTreeMap<RowAndColumn, bool>) -> bool {
    let mut next = None;
    for (place, Sum(cells, mines)) in sums.iter().enumerate() {
        let laid = cells.iter().filter(|cell| known.get(cell) == Some(&true)).count();
        let free = Vec::from_iter(cells.iter().filter(|cell| !known.contains_key(cell)));
        if laid > *mines || laid + free.len() < *mines {
            return false;
        }
        // The last sum can be met in its free cells, whatever they are.
        next = next.or(free.first().filter(|_| place + 1 < sums.len()).map(|cell| **cell));
    }
    let Some(cell) = next else { return true };
    let is_met = [false, true].into_iter().any(|is_mine| {
        known.insert(cell, is_mine);
        is_possible(sums, known)
    });
    known.remove(&cell);
    is_met
}

#[test]
fn the_checker_tells_the_needs_apart() {
    assert_eq!(need_of(".10\n.10\n.10", 1), Need::TwoNumbers);
    assert_eq!(need_of("!1.\n11.", 1), Need::OneNumber);
    assert_eq!(need_of(".!..\n!!31\n2210", 4), Need::TheTotal);
    assert_eq!(need_of("..\n11", 1), Need::AGuess);
}
