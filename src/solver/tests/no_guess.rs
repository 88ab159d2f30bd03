//! Plain no-guess boards, against a checker that shares no code with the solver.

use akna_field::Units;

use super::*;

fn board(level: Level, seed: u64) -> Layout {
    no_guess_board(level, level.grid().centre(), seed).finish().unwrap()
}

pub fn fingerprint(layout: &Layout) -> u32 {
    let indices = layout.mines().map(|mine| layout.grid().index(mine) as u32);
    indices.fold(0, |sum, index| sum.wrapping_mul(1_000_003).wrapping_add(index))
}

/// Checks a board with nothing of the solver: a cell is settled when the opposite cannot be.
pub struct NoGuessChecker<'a> {
    layout: &'a Layout,
    counts: Vec<u8>,
    is_open: Vec<bool>,
    /// Whether each cell is known, or for the moment supposed, to be a mine.
    is_mine: Vec<Option<bool>>,
}

impl<'a> NoGuessChecker<'a> {
    pub fn finishes(layout: &'a Layout, start: Position) -> bool {
        let (grid, counts) = (layout.grid(), layout.counts());
        let (is_open, is_mine) = (vec![false; grid.cells()], vec![None; grid.cells()]);
        let mut checker = Self { layout, counts, is_open, is_mine };
        checker.settle(start, false);
        // Looking only near each cell is quick, and enough for most.
        while [1, 3, usize::MAX].into_iter().any(|reach| checker.settle_some(reach)) {}
        checker.is_open.iter().filter(|&&is_open| is_open).count() == layout.level().safe_cells()
    }

    fn settle(&mut self, cell: Position, is_mine: bool) {
        assert_eq!(self.layout.is_mine(cell), is_mine);
        let index = self.layout.grid().index(cell);
        (self.is_open[index], self.is_mine[index]) = (!is_mine, Some(is_mine));
    }

    fn numbers(&self, cell: Position) -> impl Iterator<Item = Position> {
        let grid = self.layout.grid();
        grid.neighbours(cell).filter(move |&number| self.is_open[grid.index(number)])
    }

    fn state(&self, cell: Position) -> Option<bool> {
        self.is_mine[self.layout.grid().index(cell)]
    }

    fn settle_some(&mut self, reach: usize) -> bool {
        let (grid, mut has_settled) = (self.layout.grid(), false);
        for cell in grid.positions() {
            if self.state(cell).is_some() || reach < usize::MAX && self.numbers(cell).count() == 0 {
                continue;
            }
            let (mut cells, is_mine) = (self.linked(cell, reach), self.layout.is_mine(cell));
            let mut is_proved = !self.can_be(&cells, !is_mine, false);
            if !is_proved && reach == usize::MAX && !has_settled {
                let is_frontier =
                    |&c: &Position| self.state(c).is_none() && self.numbers(c).count() > 0;
                for other in grid.positions().filter(is_frontier) {
                    if !cells.contains(&other) {
                        cells.extend(self.linked(other, reach));
                    }
                }
                is_proved = !self.can_be(&cells, !is_mine, true);
            }
            if is_proved {
                self.settle(cell, is_mine);
                has_settled = true;
            }
        }
        has_settled
    }

    /// The unknown cells within `reach` numbers of `cell`, nearest first.
    fn linked(&self, cell: Position, reach: usize) -> Vec<Position> {
        let (mut cells, mut next) = (vec![(cell, 0)], 0);
        while let Some(&(inner, distance)) = cells.get(next).filter(|cell| cell.1 < reach) {
            for other in self.numbers(inner).flat_map(|n| self.layout.grid().neighbours(n)) {
                if self.state(other).is_none() && cells.iter().all(|cell| cell.0 != other) {
                    cells.push((other, distance + 1));
                }
            }
            next += 1;
        }
        cells.into_iter().map(|cell| cell.0).collect()
    }

    /// Whether the first of `cells` can be as supposed, with the others filled in somehow.
    fn can_be(&mut self, cells: &[Position], is_mine: bool, with_total: bool) -> bool {
        let (grid, cell, rest) = (self.layout.grid(), cells[0], &cells[1..]);
        self.is_mine[grid.index(cell)] = Some(is_mine);
        let allows = |states: &mut dyn Iterator<Item = Option<bool>>, mines: usize| {
            let (least, most) = states.fold((0, 0), |(least, most), state| {
                (least + usize::from(state == Some(true)), most + usize::from(state != Some(false)))
            });
            (least..=most).contains(&mines)
        };
        let fits = self.numbers(cell).all(|number| {
            let mut around = grid.neighbours(number).map(|other| self.state(other));
            allows(&mut around, self.counts[grid.index(number)].into())
        }) && (!with_total
            || allows(&mut self.is_mine.iter().copied(), self.layout.level().mines()));
        let can_be = fits
            && (rest.is_empty()
                || [false, true].into_iter().any(|m| self.can_be(rest, m, with_total)));
        self.is_mine[grid.index(cell)] = None;
        can_be
    }
}

#[test]
fn every_board_starts_with_an_opening_and_is_finished_by_the_checker() {
    let levels = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
    let others = [(30, 16, 170), (30, 30, 240), (50, 50, 500), (9, 9, 35), (40, 4, 25), (5, 5, 0)];
    for level in levels.into_iter().chain(others.map(|(c, r, mines)| level(c, r, mines))) {
        for seed in 0..8 {
            let grid = level.grid();
            let start = [grid.centre(), at(1, 1)][seed as usize % 2];
            let layout = no_guess_board(level, start, seed).finish().unwrap();
            assert_eq!(layout.level(), level);
            assert!(layout.mines().all(|mine| !mine.is_near(start)));
            assert!(NoGuessChecker::finishes(&layout, start), "{level:?}, seed {seed}");
        }
    }
}

#[test]
fn on_a_level_the_board_is_the_first_deal_that_needs_no_guess() {
    // Deals are uniform, so this is what makes every no-guess board equally likely.
    let mut rejected = 0;
    for (level, seeds) in [(Level::BEGINNER, 150), (Level::INTERMEDIATE, 25)] {
        for seed in 0..seeds {
            let (start, dice) = (level.grid().centre(), &mut Dice::new(seed));
            let mut deals =
                std::iter::repeat_with(|| deal(level, FirstClick::Opening, start, dice));
            let first = deals.find(|layout| {
                rejected += 1;
                NoGuessChecker::finishes(layout, start)
            });
            rejected -= 1;
            assert_eq!(first, Some(board(level, seed)));
        }
    }
    assert!(rejected > 20, "{rejected}");
}

#[test]
fn a_generator_that_runs_out_of_effort_says_so() {
    let failure =
        |level: Level| no_guess_board(level, level.grid().centre(), 1).finish().unwrap_err();
    assert_eq!(failure(level(9, 9, 75)).id(), "no-room-for-opening");
    assert_eq!(failure(level(2, 2, 1)).id(), "no-room-for-opening");
    // The last column holds one mine in two cells that no number can tell apart.
    let hopeless = no_guess_board(level(3, 2, 1), at(1, 1), 1).finish();
    assert_eq!(hopeless.unwrap_err().id(), "no-guess-not-found");
}

#[test]
fn dense_boards_look_natural() {
    let (level, seeds) = (level(30, 16, 170), 100);
    let boards: Vec<_> = (0..seeds).map(|seed| board(level, seed as u64)).collect();
    assert!(boards.iter().map(|board| Units::of(board).count()).sum::<usize>() >= 200 * seeds);

    let (mut rows, mut columns) = ([0; 16], [0; 30]);
    for mine in boards.iter().flat_map(Layout::mines) {
        rows[usize::from(mine.row)] += 1;
        columns[usize::from(mine.column)] += 1;
    }
    for lines in [&rows[..], &columns[..]] {
        let even = 170 * seeds / lines.len();
        assert!(
            lines.iter().all(|mines| (even * 3 / 4..even * 5 / 4).contains(mines)),
            "{lines:?}"
        );
    }
}

#[test]
fn a_board_too_dense_to_repair_is_still_found() {
    let (dense, start) = (level(16, 16, 150), at(9, 9));
    let layout = no_guess_board(dense, start, 1).finish().unwrap();
    assert_eq!(layout.level(), dense);
    assert!(layout.mines().all(|mine| !mine.is_near(start)));
    assert!(NoGuessChecker::finishes(&layout, start));
    assert_eq!(fingerprint(&layout), 72256130);
}

#[test]
fn a_seed_that_takes_long_to_repair_is_not_handed_to_the_climb() {
    assert_eq!(fingerprint(&board(level(16, 16, 130), 2)), 161622752);
}

#[test]
fn a_large_board_is_made_in_slices_with_rising_progress() {
    let level = level(300, 300, 16_000);
    let (mut search, mut shares) = (no_guess_board(level, at(1, 1), 1), Vec::new());
    let layout = loop {
        match search.advance() {
            Progress::Working(share) => shares.push(share),
            Progress::Done(layout) => break layout.unwrap(),
        }
    };
    assert!(shares.len() > 5 && shares.is_sorted() && shares.last() > shares.first());
    assert!(NoGuessChecker::finishes(&layout, at(1, 1)));
}

#[test]
fn seeds_keep_their_boards() {
    let levels = [
        Level::BEGINNER,
        Level::INTERMEDIATE,
        Level::EXPERT,
        level(30, 16, 170),
        level(9, 9, 45),
        level(100, 100, 2000),
    ];
    assert_eq!(NO_GUESS_VERSION, 1);
    assert_eq!(
        levels.map(|level| [1, 2].map(|seed| fingerprint(&board(level, seed)))),
        [
            [1330766507, 3027853684],
            [3877499893, 2839137001],
            [3360206037, 2778836314],
            [3089951609, 2114580101],
            [4237795962, 1002804096],
            [3640874971, 2740472365]
        ]
    );
}
