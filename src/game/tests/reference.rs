//! Counts and the cascade, against the plainest way to work them out.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

type SymbolRows = Vec<Vec<char>>;

fn count_around(cells: &SymbolRows, row: usize, column: usize, wanted: char) -> usize {
    let rows = cells.iter().enumerate().filter(|(r, _)| r.abs_diff(row) <= 1);
    let near = rows.flat_map(|(_, line)| line.iter().enumerate());
    near.filter(|&(c, &cell)| c.abs_diff(column) <= 1 && cell == wanted).count()
}

/// Reveals the clicked cell, and then every cell beside a 0 until nothing changes.
fn naive_open(mines: &SymbolRows, seen: &mut SymbolRows, clicked: (usize, usize)) {
    let before = seen.clone();
    for (row, line) in seen.iter_mut().enumerate() {
        for (column, cell) in line.iter_mut().enumerate() {
            let is_due = (row, column) == clicked || count_around(&before, row, column, '0') > 0;
            if *cell == '.' && is_due {
                *cell = char::from(b'0' + count_around(mines, row, column, '*') as u8);
            }
        }
    }
    if *seen != before {
        naive_open(mines, seen, clicked);
    }
}

fn join(cells: &SymbolRows) -> String {
    cells.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

/// Mines, and flags that pay no heed to them.
fn boards() -> impl Strategy<Value = (SymbolRows, SymbolRows)> {
    (1..12usize, 2..12usize, 0.0..0.9).prop_flat_map(|(rows, columns, density): (_, _, f64)| {
        let scatter = |share, symbol| {
            let cell =
                prop::bool::weighted(share).prop_map(move |is| if is { symbol } else { '.' });
            prop::collection::vec(prop::collection::vec(cell, columns), rows)
        };
        (scatter(density * density, '*'), scatter(0.05, '!'))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn opening_agrees_with_the_reference(
        (mines, mut seen) in boards(),
        clicks in prop::collection::vec(any::<prop::sample::Index>(), 1..8),
    ) {
        prop_assume!(mines.concat().contains(&'.'));
        let mut game = TestGame::on(&join(&mines));
        let grid = game.0.board().grid();
        for (index, _) in seen.concat().iter().enumerate().filter(|(_, cell)| **cell == '!') {
            game.play(Move::Flag(grid.position(index)));
        }
        for click in clicks.iter().map(|click| grid.position(click.index(grid.cells()))) {
            let (row, column) = (usize::from(click.row), usize::from(click.column));
            if mines[row][column] == '.' {
                game.play(Move::OpenOnly(click));
                naive_open(&mines, &mut seen, (row, column));
            }
            // A win shows the mines, which the reference does not.
            prop_assert_eq!(game.picture().replace('*', ".").replace('F', "!"), join(&seen));
        }
    }
}
