use super::*;
use crate::field::{Grid, Layout, Position};
use crate::game::{Act, Moment, Setup};

/// One row, with `*` for a mine.
fn row(cells: &str) -> Layout {
    let mines = cells.match_indices('*').map(|(column, _)| at(column as u16));
    Layout::new(Grid::new(cells.len(), 1).unwrap(), mines).unwrap()
}

fn at(column: u16) -> Position {
    Position::new(0, column)
}

/// One move each half second.
fn measure(cells: &str, moves: &[Move]) -> Measures {
    let moment = |(step, &played): (u32, _)| Moment { millis: step * 500, act: Act::Move(played) };
    let moments = (0..).zip(moves).map(moment).collect();
    Measures::of(&Recording { setup: Setup::on(row(cells)), moments })
}

#[test]
fn bbbv_is_the_openings_plus_the_lone_cells() {
    let difficulty = Difficulty::of(&row("...*..*.*..."));
    assert_eq!(difficulty, Difficulty { bbbv: 5, openings: 2, islands: 2 });
    assert_eq!(Difficulty::of(&row("..")), Difficulty { bbbv: 1, openings: 1, islands: 0 });
}

#[test]
fn time_runs_from_the_first_open_and_wasted_clicks_count() {
    let moves = [
        Move::Flag(at(2)),
        Move::Open(at(0)),
        Move::Chord(at(1)),
        Move::Open(at(3)),
        Move::Assist,
        Move::Chord(at(3)),
        Move::Open(at(0)),
    ];
    let measures = measure("..*..*", &moves);
    assert_eq!((measures.outcome, measures.millis), (Phase::Won, 2000));
    assert_eq!(measures.clicks, Clicks { left: 2, right: 1, double: 2 });
    assert_eq!((measures.bbbv, measures.solved_bbbv), (3, 3));
    assert_eq!((measures.bbbv_per_second(), measures.efficiency()), (Some(1.5), Some(0.6)));
}

#[test]
fn an_opening_that_a_flag_holds_up_is_not_solved() {
    let measures = measure("....*.", &[Move::Flag(at(1)), Move::Open(at(0)), Move::Open(at(4))]);
    assert_eq!((measures.outcome, measures.bbbv, measures.solved_bbbv), (Phase::Lost, 2, 0));
}

#[test]
fn an_untouched_game_has_no_rates() {
    let measures = measure(".*", &[]);
    assert_eq!((measures.bbbv_per_second(), measures.efficiency()), (None, None));
}
