//! Rulings and new deals, against the list of all layouts.

use std::collections::BTreeMap;

use super::*;

fn case(guesses: Guesses, view: &View, cell: Position, is_mine: bool, seed: u64) -> Case {
    let (opened, hit) = (vec![cell], Vec::from_iter(is_mine.then_some(cell)));
    Case { guesses, view: view.clone(), taken_back: Vec::new(), opened, hit, dice: Dice::new(seed) }
}

fn mines_of(layout: &Layout) -> SmallLayout {
    layout.mines().map(|mine| bit(layout.grid(), mine)).sum()
}

#[test]
fn new_deals_are_uniform_among_the_layouts_that_fit() {
    const DRAWS_FOR_EACH: usize = 100;
    // Two parts whose mines vary, and a sea. The second has a safe cell, so a guess is needless.
    for (picture, guesses, cell, was_mine) in [
        (".1.1....1. ..........", Guesses::Spared, at(1, 3), true),
        ("11....1.1. ..........", Guesses::Strict, at(2, 6), false),
    ] {
        let view = view(picture, 5);
        let mut fitting = layouts(&view);
        fitting.retain(|mines| (mines & bit(view.grid(), cell) != 0) != was_mine);
        assert!(fitting.len() > 30, "{}", fitting.len());

        let mut drawn: BTreeMap<_, _> = fitting.iter().map(|&mines| (mines, 0.0)).collect();
        for seed in 0..(DRAWS_FOR_EACH * fitting.len()) as u64 {
            let ruling = case(guesses, &view, cell, was_mine, seed).rule().finish();
            *drawn.get_mut(&mines_of(&ruling.new_layout.unwrap())).expect("it fits") += 1.0;
        }
        // Pearson's statistic, within four standard deviations of its mean.
        let (expected, freedom) = (DRAWS_FOR_EACH as f64, fitting.len() as f64 - 1.0);
        let misfit: f64 = drawn.values().map(|n: &f64| (n - expected).powi(2) / expected).sum();
        assert!((misfit - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{misfit} of {freedom}");
    }
}

#[test]
fn every_guess_meets_its_fate_and_a_certain_cell_is_left_alone() {
    for view in small_views(150) {
        let (grid, fitting) = (view.grid(), layouts(&view));
        let before = analyse(&view, Depth::Odds);
        for cell in grid.positions().filter(|&cell| view.number(cell).is_none()) {
            let is_mine = |mines: SmallLayout| mines & bit(grid, cell) != 0;
            let (was_mine, blame) = (is_mine(fitting[0]), risk(&before, cell));
            for guesses in [Guesses::Spared, Guesses::Strict] {
                let must_be_a_mine = match (blame.map(|risk| risk.blame), guesses) {
                    (Some(Blame::ForcedGuess), _) => false,
                    (Some(Blame::NeedlessGuess), Guesses::Strict) => true,
                    _ => was_mine,
                };
                let dealt = case(guesses, &view, cell, was_mine, 1).rule().finish().new_layout;
                assert_eq!(dealt.is_some(), must_be_a_mine != was_mine, "{view:?} {cell:?}");
                if let Some(mines) = dealt.as_ref().map(mines_of) {
                    assert!(fitting.contains(&mines) && is_mine(mines) == must_be_a_mine);
                }
            }
        }
    }
}

#[test]
fn an_estimate_decides_nothing() {
    let (layout, view) = scattered(level(100, 100, 3000), 35, &mut Dice::new(1));
    let before = analyse(&view, Depth::Odds);
    assert!(!before.exact && !before.safe.is_empty());
    let is_open_to_doubt = |&cell: &Position| before.odds(cell).is_some_and(|it| it % 1.0 != 0.0);
    let mut doubtful = view.grid().positions().filter(is_open_to_doubt);
    let cell = doubtful.find(|&cell| !layout.is_mine(cell)).unwrap();
    assert_eq!(case(Guesses::Strict, &view, cell, false, 1).rule().finish().new_layout, None);
}
