//! Exact odds on mid-game Expert positions, beside `ms_toollib`.

use std::hint::black_box;

use akna_field::{Dice, FirstClick, Level, deal, flood};
use akna_solver::{Analysis, Depth, View, best_start, study};

use crate::clock::timed;

const POSITIONS: usize = 1000;
const HIDDEN: i32 = 10;

pub fn run() {
    let views: Vec<View> = (0..).filter_map(mid_game).take(POSITIONS).collect();
    let grid = Level::EXPERT.grid();
    let boards: Vec<Vec<Vec<i32>>> = (views.iter())
        .map(|view| {
            let cells = grid.positions().map(|cell| view.number(cell).map_or(HIDDEN, i32::from));
            cells.collect::<Vec<_>>().chunks(grid.columns()).map(<[_]>::to_vec).collect()
        })
        .collect();

    let (ours, our_time) = timed(|| views.iter().map(analyse).collect::<Vec<_>>());
    let theirs = |board| ms_toollib::cal_probability_onboard(black_box(board), 99.0).ok();
    let (theirs, their_time) = timed(|| boards.iter().map(theirs).collect::<Vec<_>>());

    let agrees = |(ours, theirs): &(&Analysis, &Option<(Vec<Vec<f64>>, _)>)| {
        let Some((theirs, _)) = theirs else { return false };
        let mut pairs = grid.positions().zip(theirs.iter().flatten());
        pairs.all(|(cell, theirs)| ours.odds(cell).is_none_or(|ours| (ours - theirs).abs() < 1e-6))
    };
    assert!(ours.iter().all(|analysis| analysis.exact));
    let each = |seconds: f64| seconds * 1e6 / POSITIONS as f64;
    println!("akna        {:.1} µs a position", each(our_time));
    println!("ms_toollib  {:.1} µs a position", each(their_time));
    println!("ratio       {:.1}", their_time / our_time);
    println!("same odds   {} of {POSITIONS}", ours.iter().zip(&theirs).filter(agrees).count());
}

fn analyse(view: &View) -> Analysis {
    study(view.clone(), FirstClick::Opening, Depth::Odds).finish().expect("a true position")
}

/// The first position of a game in which half of the safe cells are open. Each turn opens every
/// cell that is provably safe, or else the safest.
fn mid_game(seed: u64) -> Option<View> {
    let (level, grid) = (Level::EXPERT, Level::EXPERT.grid());
    let mut next = vec![best_start(grid, FirstClick::Opening)];
    let layout = deal(level, FirstClick::Opening, next[0], &mut Dice::new(seed));
    let (counts, mut numbers) = (layout.counts(), vec![None; grid.cells()]);
    while !layout.is_mine(next[0]) {
        flood(grid, next, &mut Vec::new(), |cell| {
            let count = counts[grid.index(cell)];
            numbers[grid.index(cell)].replace(count).is_none() && count == 0
        });
        let view = View::new(level, |cell| numbers[grid.index(cell)]);
        if 2 * numbers.iter().flatten().count() >= level.safe_cells() {
            return Some(view);
        }
        let analysis = analyse(&view);
        next = if analysis.safe.is_empty() { vec![analysis.best?] } else { analysis.safe };
    }
    None
}
