use std::collections::BTreeMap;

use super::*;

/// The layouts that perfect play wins after opening `cell`, by trying every line.
fn wins_after(grid: Grid, layouts: &[SmallLayout], opened: SmallLayout, cell: Position) -> usize {
    let mut outcomes = BTreeMap::<u8, Vec<SmallLayout>>::new();
    for &mines in layouts.iter().filter(|&mines| mines & bit(grid, cell) == 0) {
        outcomes.entry(count(grid, mines, cell)).or_default().push(mines);
    }
    outcomes.values().map(|outcome| wins(grid, outcome, opened | bit(grid, cell))).sum()
}

fn wins(grid: Grid, layouts: &[SmallLayout], opened: SmallLayout) -> usize {
    let hidden = grid.positions().filter(|&cell| opened & bit(grid, cell) == 0);
    let is_safe = |&cell: &Position| layouts.iter().all(|mines| mines & bit(grid, cell) == 0);
    match hidden.clone().find(is_safe) {
        _ if layouts.len() == 1 => 1,
        Some(safe) => wins_after(grid, layouts, opened, safe),
        None => hidden.map(|cell| wins_after(grid, layouts, opened, cell)).max().unwrap(),
    }
}

#[test]
fn an_ending_is_played_perfectly() {
    let mut endings = 0;
    for view in small_views(1500) {
        let (grid, analysis) = (view.grid(), analyse(&view, Depth::BestGuess));
        let Some(best) = analysis.best.filter(|_| analysis.safe.is_empty()) else { continue };
        let revealed = grid.positions().filter(|&cell| view.number(cell).is_some());
        let (opened, layouts) = (revealed.map(|cell| bit(grid, cell)).sum(), layouts(&view));
        if opened != 0 && layouts.len() <= 40 {
            endings += 1;
            let won = wins_after(grid, &layouts, opened, best);
            assert_eq!(won, wins(grid, &layouts, opened), "{view:?}");
        }
    }
    assert!(endings > 50, "{endings}");
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_guesses() {
    // Only mines see one of the two cells beside the 1 without the other.
    let view = View::new(level(20, 6, 20), |cell| match (cell.row, cell.column) {
        (0, 0) => Some(1),
        (1, 0) => Some(3),
        (3, 1) => Some(8),
        _ => None,
    });
    let analysis = analyse(&view, Depth::BestGuess);
    assert_eq!(analysis.mines.len(), 8);
    assert_eq!(analysis.odds(analysis.best.unwrap()), Some(0.5));
    assert!(analysis.odds(at(6, 20)).unwrap() < 0.2);
}

#[test]
fn autoplay_plays_the_moves_that_the_analysis_calls_best() {
    for (level, games) in [(Level::INTERMEDIATE, 60), (Level::EXPERT, 60), (level(40, 30, 200), 15)]
    {
        let mut autoplay = Autoplay::new(level);
        for seed in 0..games {
            let layout = deal(level, FirstClick::Safe, at(1, 1), &mut Dice::new(seed));
            let wins = autoplay.wins(&layout, at(1, 1));
            assert_eq!(wins, play(&layout, at(1, 1), |_| {}), "seed {seed}");
        }
    }
}

#[test]
fn the_start_suits_the_first_click_rule() {
    let start = |level, rule| {
        study(View::new(level, |_| None), rule, Depth::BestGuess).finish().unwrap().best
    };
    assert_eq!(start(Level::EXPERT, FirstClick::Safe), Some(at(1, 1)));
    assert_eq!(start(Level::EXPERT, FirstClick::Opening), Some(at(4, 4)));
    assert_eq!(start(Level::BEGINNER, FirstClick::Opening), Some(at(3, 3)));
    assert_eq!(start(level(2, 1, 1), FirstClick::Opening), Some(at(1, 1)));
}
