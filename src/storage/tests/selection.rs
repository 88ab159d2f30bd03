use akna_clicks::measures::Clicks;
use akna_teaching::LossCause;

use super::*;

/// Each with its seconds, 3BV, left clicks and flags. The last two are an assisted win and a loss.
fn history() -> Vec<Record> {
    let games = [
        (10, 20, 20, 0),
        (8, 10, 5, 3),
        (12, 30, 40, 5),
        (9, 20, 30, 0),
        (1, 20, 1, 0),
        (2, 20, 9, 1),
    ];
    let setup = Setup::new(akna_field::Level::BEGINNER);
    let record = |(place, (seconds, bbbv, left, right)): (usize, (u32, _, _, _))| {
        let (outcome, solved_bbbv) = if place == 5 { (Phase::Lost, 1) } else { (Phase::Won, bbbv) };
        let (millis, clicks) = (1000 * seconds, Clicks { left, right, double: 0 });
        let measures = Measures { millis, outcome, bbbv, solved_bbbv, clicks, times_spared: 0 };
        let mut record = Record::new(&setup, measures, place == 4);
        record.cause = (place == 5).then_some(LossCause::NeedlessGuess);
        record
    };
    games.into_iter().enumerate().map(record).collect()
}

#[test]
fn there_is_a_best_time_speed_and_efficiency_with_flags_and_without() {
    let all = Selection::of(&history(), Filter::default());
    assert_eq!((all.bests, all.causes), ([Some(1), Some(2), Some(1)], [0, 1, 0]));
    let without = Selection::of(&history(), Filter { only_without_flags: true, kind: None });
    assert_eq!((without.bests, without.summary.games), ([Some(3), Some(3), Some(0)], 2));
    let other = Record::new(&Setup::new(akna_field::Level::EXPERT), Measures::default(), false);
    let kind = Some(other.kind());
    assert_eq!(Selection::of(&history(), Filter { kind, ..Filter::default() }).bests, [None; 3]);
}

#[test]
fn the_list_is_filtered_and_sorted_both_ways() {
    let records = history();
    let selection = Selection::of(&records, Filter::default());
    for (listed, column, is_reversed, expected) in [
        (Listed::All, Column::Date, false, &[5, 4, 3, 2, 1, 0][..]),
        (Listed::All, Column::Date, true, &[0, 1, 2, 3, 4, 5]),
        (Listed::All, Column::Time, false, &[4, 1, 3, 0, 2, 5]),
        (Listed::All, Column::Time, true, &[2, 0, 3, 1, 4, 5]),
        (Listed::Won, Column::Speed, false, &[4, 2, 3, 0, 1]),
        (Listed::NotWon, Column::Efficiency, false, &[5]),
        (Listed::BestOfEachBbbv, Column::Bbbv, true, &[1, 3, 2]),
    ] {
        let listing = Listing { listed, column, is_reversed };
        assert_eq!(selection.list(&records, listing), expected, "{listing:?}");
    }
}

#[test]
fn a_right_click_that_set_no_flag_leaves_a_game_without_flags() {
    let mut storage = window(&Memory::default());
    let mark = |column| Move::ToggleFlag(Position::new(0, column));
    for (column, has_flagged) in [(0, true), (1, false)] {
        let record = finish(&mut storage, &[open(2), mark(column), open(3)], 1);
        assert_eq!((record.measures.clicks.right, record.has_flagged), (1, has_flagged));
    }
}

#[test]
fn mastery_is_the_most_wins_in_a_hundred_games_in_a_row() {
    let mut storage = window(&Memory::default());
    let (won, lost) = (win(&mut storage, 1000), finish(&mut storage, &[open(2), open(1)], 1000));
    let runs = [(won, 30), (lost, 60), (won, 41), (lost, 200), (won, 20)];
    let records = Vec::from_iter(runs.into_iter().flat_map(|(record, games)| vec![record; games]));
    assert_eq!(summarise(&records)[&won.kind()].mastery, 41);
}
