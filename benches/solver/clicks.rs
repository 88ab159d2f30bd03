//! The exact fewest clicks of Expert boards, beside `ms_toollib`'s best of 100 random greedy runs.

use std::sync::Arc;

use akna_clicks::Fewest;
use akna_field::{Dice, FirstClick, Grid, Layout, Level, Position, deal};

use crate::clock::timed;

const BOARDS: u64 = 1000;

fn dealt(level: Level, seed: u64) -> Arc<Layout> {
    deal(level, FirstClick::Any, Position::default(), &mut Dice::new(seed)).into()
}

pub fn run() {
    let (mut ours, mut theirs, mut clicks, mut exact) = (Vec::new(), 0.0, [0; 4], 0);
    for layout in (0..BOARDS).map(|seed| dealt(Level::EXPERT, seed)) {
        let numbers = Vec::from_iter(
            layout.grid().positions().map(|it| layout.number(it).map_or(-1, i32::from)),
        );
        let rows = Vec::from_iter(numbers.chunks(layout.grid().columns()).map(<[_]>::to_vec));
        let (random, seconds) = timed(|| ms_toollib::cal_rzini(&rows, 100));
        theirs += seconds;
        let (fewest, seconds) = timed(|| Fewest::of(layout).finish());
        ours.push(seconds);
        assert!(fewest.clicks() <= random);
        exact += usize::from(fewest.is_exact);
        let counts = [fewest.human_zini, fewest.zini, random, fewest.clicks()];
        clicks.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
    let (total, boards) = (ours.iter().sum::<f64>(), BOARDS as f64);
    ours.sort_by(f64::total_cmp);
    let [human, greedy, random, fewest] = clicks.map(|sum| sum as f64 / boards);
    println!("{BOARDS} Expert boards, {exact} of them exact");
    println!(
        "clicks: human {human:.1}, greedy {greedy:.1}, best of 100 {random:.1}, fewest {fewest:.1}"
    );
    let [mean, median, longest] =
        [total / boards, ours[ours.len() / 2], ours[ours.len() - 1]].map(|it| it * 1e3);
    println!("Akna        mean {mean:.1} ms, median {median:.1}, longest {longest:.0}");
    println!("ms_toollib  mean {:.1} ms", theirs / boards * 1e3);
    println!("ratio       {:.2}", total / theirs);

    println!("\nboard         seconds  ZiNi     found    exact");
    for (columns, rows) in [(30, 20), (50, 50), (1000, 16), (1000, 1000)] {
        let grid = Grid::new(columns, rows).expect("it is within the limits");
        let layout = dealt(Level::new(grid, grid.cells() / 5).expect("they fit"), 0);
        let (fewest, seconds) = timed(|| Fewest::of(layout).finish());
        let (size, clicks) = (grid.to_string(), fewest.clicks());
        println!("{size:13} {seconds:7.2}  {:<8} {clicks:<8} {}", fewest.zini, fewest.is_exact);
    }
}
