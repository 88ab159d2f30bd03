use akna_field::{Layout, Position};
use akna_game::{Act, Moment, Move, Setup};

use super::*;

fn row(cells: &str) -> Layout {
    Layout::of_rows(cells).unwrap()
}

fn at(column: u16) -> Position {
    Position::new(0, column)
}

/// One move each half second.
fn play(cells: &str, moves: &[Move]) -> Game {
    let moment = |(step, &played): (u32, _)| Moment { millis: step * 500, act: Act::Move(played) };
    let moments = (0..).zip(moves).map(moment).collect();
    Game::new(Recording { setup: Setup::on(row(cells)), moments })
}

fn measure(cells: &str, moves: &[Move]) -> Measures {
    Measures::of_board(&play(cells, moves).board())
}

#[test]
fn bbbv_is_the_openings_plus_the_lone_cells() {
    for (cells, expected) in [("...*..*.*...", (5, 2, 2)), ("..", (1, 1, 0))] {
        let units = Units::of(&row(cells));
        assert_eq!((units.count(), units.openings(), units.islands()), expected);
    }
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

#[test]
fn before_the_clock_only_the_flags_that_stand_are_clicks() {
    let wasted = [Move::Flag(at(0)), Move::Open(at(0)), Move::Chord(at(2)), Move::Unflag(at(0))];
    for (flags, right) in [(&[][..], 0), (&[Move::Flag(at(1))], 1)] {
        let mut game = play(".*.", &[flags, &wasted, &[Move::Open(at(0))]].concat());
        assert_eq!(Clicks::of(&game.board()), Clicks { left: 1, right, double: 0 });
        assert_eq!(Details::of_board(&game.board()).has_flagged, right > 0);
    }
}

#[test]
fn a_click_is_effective_if_it_opens_safely_or_first_flags_a_mine() {
    let toggle = Move::ToggleFlag(at(2));
    let moves = [Move::Open(at(3)), toggle, toggle, toggle, Move::Chord(at(3)), Move::Open(at(5))];
    let mut game = play("..*..*", &moves);
    let (measures, details) = (Measures::of_board(&game.board()), Details::of_board(&game.board()));
    assert_eq!((details.effective_clicks, details.path), (3, 4.0 * 16.0));
    assert_eq!(measures.correctness(&details), Some(0.5));
    assert_eq!(measures.throughput(&details), Some(2.0 / 3.0));
    assert_eq!(measures.estimated_seconds(), Some(3.75));
    assert_eq!(measures.stnb(Level::BEGINNER), None);
}
