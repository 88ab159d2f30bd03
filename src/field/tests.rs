use std::collections::HashMap;

use super::*;

fn level(columns: usize, rows: usize, mines: usize) -> Level {
    Level::new(Grid::new(columns, rows).unwrap(), mines).unwrap()
}

#[test]
fn the_limits_hold_at_their_edges() {
    for (columns, rows) in [(1, 2), (2, 1), (1000, 1000)] {
        let grid = Grid::new(columns, rows).unwrap();
        assert!(Level::new(grid, 0).is_ok() && Level::new(grid, grid.cells() - 1).is_ok());
        assert!(Level::new(grid, grid.cells()).is_err());
    }
    for (columns, rows) in [(1, 1), (0, 5), (5, 0), (1001, 5), (5, 1001), (usize::MAX, 2)] {
        assert!(Grid::new(columns, rows).is_err());
    }
}

#[test]
fn people_count_rows_and_then_columns_from_1() {
    let grid = Level::EXPERT.grid();
    assert_eq!(grid.locate(16, 30), Ok(Position::new(15, 29)));
    for (row, column) in [(0, 1), (1, 0), (17, 1), (1, 31), (-1, 1), (65_537, 1)] {
        assert!(grid.locate(row, column).is_err());
    }
}

#[test]
fn every_layout_that_the_rule_allows_is_equally_likely() {
    const EACH: usize = 200;
    let (corner, edge) = (Position::new(0, 0), Position::new(2, 1));
    // On 4x3: the rule, the click, the mines, the cells spared, and the ways to lay the mines.
    for (rule, at, mines, spared, ways) in [
        (FirstClick::Any, corner, 3, 0, 220),
        (FirstClick::Safe, edge, 3, 1, 165),
        (FirstClick::Opening, corner, 3, 4, 56),
        (FirstClick::Opening, edge, 3, 6, 20),
        (FirstClick::Opening, corner, 9, 1, 55),
    ] {
        let mut seen = HashMap::<Layout, f64>::new();
        // A seed for each, as each game has.
        for seed in 0..(ways * EACH) as u64 {
            *seen.entry(deal(level(4, 3, mines), rule, at, &mut Dice::new(seed))).or_default() +=
                1.0;
        }
        let is_spared =
            |cell: Position| (spared > 0 && cell == at) || (spared > 1 && cell.is_near(at));
        assert!(
            seen.keys().all(|layout| layout.mines().filter(|&m| !is_spared(m)).count() == mines)
        );
        assert_eq!(seen.len(), ways);

        let deviation = |times: &f64| (times - EACH as f64).powi(2) / EACH as f64;
        let (chi_squared, freedom) = (seen.values().map(deviation).sum::<f64>(), ways as f64 - 1.0);
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rule:?}: {chi_squared}");
    }
}

/// A failure here means that users' seeds have changed their boards. Never update the layouts.
#[test]
fn a_seed_keeps_its_layout() {
    for (rule, seed, pinned) in [
        (FirstClick::Any, 0, "*...... .*.*... .*..... ....... *..****"),
        (FirstClick::Safe, 1, "..**.*. ....... ....**. **..... .*..*.."),
        (FirstClick::Opening, 1, ".....*. *...... ....... .***..* ....***"),
        (FirstClick::Opening, u64::MAX, "....... ....**. ....*.. *.*.**. *.*...."),
    ] {
        let layout = deal(level(7, 5, 9), rule, Position::new(1, 2), &mut Dice::new(seed));
        assert_eq!(write_layout(&layout).trim_end().replace('\n', " "), pinned);
    }
}

#[test]
fn a_flood_fills_all_that_it_can_reach() {
    let (grid, start) = (Grid::new(7, 4).unwrap(), Position::new(1, 2));
    let (mut dry, mut flooded) = (vec![true; grid.cells()], Vec::new());
    flood(grid, [start], &mut flooded, |cell| {
        cell.column != 4 && std::mem::take(&mut dry[grid.index(cell)])
    });
    flooded.sort();
    assert_eq!(flooded, Vec::from_iter(grid.positions().filter(|cell| cell.column < 4)));
}

#[test]
fn a_cell_is_near_itself_and_its_neighbours_and_no_other() {
    let grid = Grid::new(6, 5).unwrap();
    for cell in grid.positions() {
        let near = grid.positions().filter(|&other| other != cell && cell.is_near(other));
        assert!(cell.is_near(cell) && near.eq(grid.neighbours(cell)), "{cell:?}");
    }
}
