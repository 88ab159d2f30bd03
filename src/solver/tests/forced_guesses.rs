//! Which guesses are forced, against every line of safe play on every layout.

use std::collections::BTreeMap;

use super::*;

/// The cells that safe play decides on at least one of the layouts.
fn decidable(grid: Grid, layouts: &[SmallLayout], opened: SmallLayout) -> SmallLayout {
    let ever_mines = layouts.iter().fold(0, |all, mines| all | mines);
    let always_mines = layouts.iter().fold(SmallLayout::MAX, |all, mines| all & mines);
    let decided = !ever_mines | always_mines;
    let is_safe_and_hidden = |&cell: &Position| (opened | ever_mines) & bit(grid, cell) == 0;
    let Some(safe) = grid.positions().find(is_safe_and_hidden) else { return decided };
    let mut by_number = BTreeMap::<u8, Vec<SmallLayout>>::new();
    for &mines in layouts {
        by_number.entry(count(grid, mines, safe)).or_default().push(mines);
    }
    let opened = opened | bit(grid, safe);
    by_number.values().fold(decided, |all, layouts| all | decidable(grid, layouts, opened))
}

fn blame(view: &View, cell: Position) -> Blame {
    let analysis = analyse(view, Depth::Odds);
    assert!(!analysis.safe.is_empty());
    risk(&analysis, cell).unwrap().blame
}

/// The position after the first click of a game, and some safe moves.
fn in_play(level: Level, safe_moves: usize, dice: &mut Dice) -> (Layout, Analysis) {
    let start = level.grid().positions().nth(dice.below(level.grid().cells())).unwrap();
    let layout = deal(level, FirstClick::Opening, start, dice);
    let numbered = |cell| (cell, layout.number(cell).unwrap());
    let mut analysis =
        analyse(&View::of_numbers(level, [numbered(start)].into_iter()), Depth::Odds);
    for _ in 0..safe_moves {
        let opened = analysis.safe.iter().skip(1).map(|&cell| numbered(cell));
        analysis = analyse(&analysis.view().clone().with(opened), Depth::Odds);
    }
    (layout, analysis)
}

#[test]
fn a_guess_is_needless_just_if_some_line_of_safe_play_decides_it() {
    let played = (0..4000).map(|seed| {
        let dice = &mut Dice::new(seed);
        let (columns, rows) = [(4, 4), (5, 3), (5, 4), (7, 3), (10, 2)][dice.below(5)];
        let level = level(columns, rows, 3 + dice.below(5));
        in_play(level, dice.below(3), dice).1.view().clone()
    });
    let (mut positions, mut forced, mut needless) = (0, 0, 0);
    for view in small_views(4000).chain(played) {
        let (grid, analysis) = (view.grid(), analyse(&view, Depth::Odds));
        if analysis.safe.is_empty() || guesses_in(&analysis).next().is_none() {
            continue;
        }
        positions += 1;
        let revealed = grid.positions().filter(|&cell| view.number(cell).is_some());
        let decidable = decidable(grid, &layouts(&view), revealed.map(|it| bit(grid, it)).sum());
        for cell in guesses_in(&analysis) {
            let (tally, expected) = match decidable & bit(grid, cell) {
                0 => (&mut forced, Blame::ForcedGuess),
                _ => (&mut needless, Blame::NeedlessGuess),
            };
            *tally += 1;
            assert_eq!(risk(&analysis, cell).unwrap().blame, expected, "{view:?} {cell:?}");
        }
    }
    assert!(
        positions > 3000 && forced > 1000 && needless > 10_000,
        "{positions} {forced} {needless}"
    );
}

fn guesses_in(analysis: &Analysis) -> impl Iterator<Item = Position> {
    let is_uncertain = |&cell: &Position| analysis.odds(cell).is_some_and(|odds| odds % 1.0 != 0.0);
    analysis.view().grid().positions().filter(is_uncertain)
}

#[test]
fn the_mine_counter_can_decide_a_cell_that_no_number_reaches() {
    // One mine in two cells, behind a wall.
    assert_eq!(blame(&view(".1..10...1.", 3), at(1, 1)), Blame::ForcedGuess);
    // Three cells that hold one mine or two, as the rest of the board will show.
    assert_eq!(blame(&view(".1.1..10....", 4), at(1, 1)), Blame::NeedlessGuess);
}

#[test]
fn on_expert_a_guess_is_needless_if_safe_play_decides_it_on_the_true_layout() {
    let mut guesses = 0;
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (layout, before) = in_play(Level::EXPERT, dice.below(30), dice);
        let mut after = analyse(before.view(), Depth::Odds);
        while !after.safe.is_empty() {
            let numbers = after.safe.iter().map(|&cell| (cell, layout.number(cell).unwrap()));
            after = analyse(&after.view().clone().with(numbers), Depth::Odds);
        }
        let is_decided = |&cell: &Position| after.odds(cell).is_none_or(|odds| odds % 1.0 == 0.0);
        for cell in guesses_in(&before).filter(is_decided).step_by(23) {
            guesses += 1;
            assert_eq!(risk(&before, cell).unwrap().blame, Blame::NeedlessGuess, "{seed} {cell:?}");
        }
    }
    assert!(guesses > 500, "{guesses}");
}

#[test]
fn on_the_largest_board_a_far_guess_is_needless_and_a_walled_in_one_is_forced() {
    // The 8s wall the corner in, where the 6 has one of three cells as its last mine.
    let walled_in = [(at(2, 2), 6), (at(2, 4), 8), (at(4, 2), 8), (at(4, 4), 8)];
    let numbers = walled_in.into_iter().chain([(at(500, 500), 0)]);
    let view = View::of_numbers(level(1000, 1000, 150_000), numbers);
    assert_eq!(blame(&view, at(900, 100)), Blame::NeedlessGuess);
    assert_eq!(blame(&view, at(1, 1)), Blame::ForcedGuess);
}
