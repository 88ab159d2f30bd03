use akna_field::{Layout, Level, Position};
use akna_formats::challenge::Challenge;
use akna_formats::file::Stated;
use akna_game::{Act, Moment, Move, Recording, Setup};

use super::*;

/// Opens the four safe cells of `.*.*.*.` at these times, or as many as there are times.
fn pace(times: &[u32]) -> Pace {
    let mut setup = Setup::on(Layout::of_rows(".*.*.*.").unwrap());
    setup.known = false;
    let moments = times.iter().zip([0, 2, 4, 6]).map(|(&millis, column)| Moment {
        millis,
        act: Act::Move(Move::Open(Position::new(0, column))),
    });
    let recording = Recording { setup, moments: moments.collect() };
    Pace::of(&Challenge::of(&recording, &Stated::default()).unwrap()).finish()
}

#[test]
fn a_pace_tells_how_far_the_rival_was_and_who_leads() {
    let rival = pace(&[0, 1000, 5000, 6000]);
    assert_eq!([0, 999, 1000, 9000].map(|now| rival.share_at(now)), [0.25, 0.25, 0.5, 1.0]);
    let leads = [(3, 2000), (2, 2000), (1, 2000)].map(|(solved, now)| rival.lead_of(solved, now));
    assert_eq!(leads, [Lead::Ahead(3000), Lead::Level, Lead::Behind(1000)]);
    assert_eq!(pace(&[0, 1000]).lead_of(3, 9000), Lead::PastTheRival);
}

#[test]
fn the_gains_of_the_stretches_add_up_to_the_margin() {
    let (own, rival) = (pace(&[0, 3000, 4000, 4500]), pace(&[0, 1000, 5000, 6000]));
    let stretches = own.stretches_against(&rival);
    assert_eq!(Vec::from_iter(stretches.iter().map(Stretch::gain)), [0, -2000, 3000, 500]);
    assert_eq!(stretches[2], Stretch { own: 3000..4000, theirs: 1000..5000 });
}

#[test]
fn the_faster_win_beats_the_slower_and_that_beats_the_game_that_got_furthest() {
    let ranked =
        [&[0, 1, 2, 900][..], &[0, 1, 2, 5000], &[0, 1, 9000], &[0, 1]].map(|it| pace(it).finish);
    for [better, worse] in ranked.array_windows() {
        assert_eq!(
            (better.against(*worse), worse.against(*better)),
            (Standing::Won, Standing::Lost)
        );
        assert_eq!(better.against(*better), Standing::Drawn);
    }
}

#[test]
fn the_score_counts_first_games_without_help() {
    let mut history = RaceHistory::default();
    for (board, rival, millis, is_helped) in [
        (1, Some("Ann"), 500, false),
        (1, None, 400, false),
        (1, Some("Ann"), 100, false),
        (2, None, 900, false),
        (2, None, 100, false),
        (2, Some("Bo"), 300, true),
        (2, Some("Ann"), 300, false),
        (1, Some(""), 500, false),
        (1, Some(""), 600, false),
        (1, Some(""), 200, false),
        (3, Some("Ann"), 300, false),
    ] {
        let finish = Finish { millis, is_won: true, per_mille: 1000, is_helped };
        let (code, rival) = (String::new(), rival.map(str::to_owned));
        history.add(RaceEntry { board, level: Level::BEGINNER, finish, code, rival });
    }
    let rivals = history.rivals();
    let scores = Vec::from_iter(rivals.iter().map(|it| (it.name, it.duels.len(), it.score())));
    assert_eq!(scores, [("Ann", 3, [1, 1]), ("", 2, [1, 1]), ("Bo", 1, [0, 0])]);
    assert!(rivals[0].duels[0].own.is_none(), "the latest is still to be raced");
}

#[test]
fn a_board_that_needs_a_guess_is_told_from_one_that_does_not() {
    let from_the_corner =
        |rows| needs_a_guess(Layout::of_rows(rows).unwrap(), Position::default()).finish();
    assert_eq!(["...*\n....", "...*\n...*"].map(from_the_corner), [Some(true), Some(false)]);
}
