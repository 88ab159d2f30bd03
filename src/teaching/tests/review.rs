use akna_field::Layout;
use akna_game::Move::{Assist, Chord, CycleMark, Flag, Open, Undo};
use akna_game::{Act, Game, Guessing, Moment, Move, Recording, Setup};
use akna_solver::Fate;

use super::*;

/// With the 1 at (1, 2) open, (1, 3) is a known mine and all beyond it is in doubt.
const ROW: &str = "..*..*.";

fn review(layout: &str, moves: &[(u32, Move)]) -> Review {
    let setup = Setup::on(Layout::of_rows(layout).unwrap());
    let moments = moves.iter().map(|&(millis, played)| Moment { millis, act: Act::Move(played) });
    Review::of(Arc::new(Recording { setup, moments: moments.collect() })).finish()
}

fn kinds(review: &Review) -> Vec<(u32, &'static str)> {
    review.findings.iter().map(|finding| (finding.millis, finding.kind.id())).collect()
}

#[test]
fn guesses_are_found_lucky_or_not_and_the_first_click_is_none() {
    let moves = [(0, Open(at(1, 1))), (500, Open(at(1, 4))), (900, Open(at(1, 7)))];
    let review = review(ROW, &moves);
    assert_eq!(kinds(&review), [(500, "forced-guess"), (900, "needless-guess")]);
    let lucky = &review.findings[1];
    assert_eq!(lucky.kind, FindingKind::NeedlessGuess { was_lucky: true });
    assert_eq!((lucky.odds, lucky.moments_before), (Some(0.5), 2));
    assert_eq!(lucky.detail().to_string(), "Lucky. A cell was safe, by one number.");
    assert_eq!(review.progress, [(0, 1.0 - 0.6), (500, 1.0 - 0.4), (900, 1.0 - 0.2)]);
}

#[test]
fn accuracy_leaves_out_what_one_number_settles_and_a_blunder_weighs_heavily() {
    let opening = [(0, Open(at(1, 1))), (1, Open(at(1, 4))), (2, Open(at(1, 5)))];
    assert_eq!(review(ROW, &opening).accuracy, 100.0);
    let blunder = review(ROW, &[&opening[..], &[(3, Open(at(1, 3)))]].concat());
    assert_eq!(kinds(&blunder).last(), Some(&(3, "known-mine")));
    // One move of 100 and one of 0, which counts as 1 in the harmonic mean.
    assert!((blunder.accuracy - (50.0 + 2.0 / 1.01) / 2.0).abs() < 1e-6, "{}", blunder.accuracy);
}

#[test]
fn a_wrong_flag_is_a_moment_and_so_is_the_chord_that_trusts_it() {
    let start = [(0, Open(at(1, 1))), (1, Open(at(1, 4)))];
    let chord = review(ROW, &[&start[..], &[(2, Flag(at(1, 5))), (3, Chord(at(1, 4)))]].concat());
    assert_eq!(kinds(&chord)[1..], [(2, "wrong-flag"), (3, "known-mine")]);
    assert_eq!(chord.findings[2].detail().to_string(), "Chorded next to a wrong flag.");
    let question = [(2, CycleMark(at(1, 5))), (3, CycleMark(at(1, 5))), (4, Flag(at(1, 3)))];
    assert_eq!(review(ROW, &[&start[..], &question].concat()).findings.len(), 1);
}

#[test]
fn the_three_longest_pauses_come_with_the_easiest_pattern() {
    let times = [9000, 11_500, 23_500, 26_500, 30_500, 31_000];
    let mut moves = vec![(0, Flag(at(1, 3))), (times[0], Open(at(1, 4)))];
    moves.extend(times[1..].iter().map(|&millis| (millis, Flag(at(1, 3)))));
    let review = review("..*..*.\n.......", &moves);
    assert_eq!(kinds(&review), [(11_500, "pause"), (23_500, "pause"), (26_500, "pause")]);
    assert_eq!(review.findings[0].kind, FindingKind::Pause { millis: 12_000 });
    assert_eq!(review.millis_stood_still, 21_500);

    let with_a_safe_cell = [(0, Open(at(1, 1))), (1, Open(at(1, 4))), (5001, Open(at(1, 5)))];
    let pause = self::review(ROW, &with_a_safe_cell).findings.pop().unwrap();
    assert_eq!((pause.cell, pause.pattern.unwrap().id()), (Some(at(1, 5)), "one-number".into()));
}

#[test]
fn a_pause_ends_when_help_is_shown_and_reading_the_help_is_no_pause() {
    let pauses = |later: &[(u32, Move)]| {
        let review = review(ROW, &[&[(0, Open(at(1, 1))), (0, Open(at(1, 4)))], later].concat());
        let found = review.findings[1..].iter().map(|finding| (finding.millis, finding.kind));
        (Vec::from_iter(found), review.millis_stood_still)
    };
    let (flag, open) = (Flag(at(1, 3)), Open(at(1, 5)));
    assert_eq!(pauses(&[(500, Assist), (30_000, open)]), (vec![], 0));
    let two_hints =
        [(500, Assist), (9000, Assist), (20_000, flag), (21_000, Assist), (40_000, open)];
    assert_eq!(pauses(&two_hints), (vec![], 0));

    let pause = FindingKind::Pause { millis: 7000 };
    assert_eq!(pauses(&[(7000, Assist), (30_000, open)]), (vec![(0, pause)], 7000));
    assert_eq!(pauses(&[(500, Assist), (9000, flag), (16_000, open)]), (vec![(9000, pause)], 7000));
}

#[test]
fn help_can_be_recorded_once_for_each_position() {
    let mut game = Game::new(Setup::on(Layout::of_rows(ROW).unwrap()));
    for (played, has_help) in [(Open(at(1, 1)), false), (Assist, true), (Flag(at(1, 3)), false)] {
        game.play(played);
        assert_eq!(game.board().recording().has_help_since_the_last_move(), has_help);
    }
}

#[test]
fn what_an_undone_move_showed_proves_nothing() {
    let moves = [Open(at(1, 1)), Open(at(1, 4)), Open(at(1, 7)), Undo, Undo, Open(at(1, 5))];
    let review = review(ROW, &Vec::from_iter((0..).zip(moves)));
    assert_eq!(kinds(&review).last(), Some(&(5, "forced-guess")));
}

#[test]
fn under_fair_play_a_review_follows_the_deals_and_agrees_with_the_rulings() {
    let mut setup = Setup::on(Layout::of_rows("..**.....").unwrap());
    setup.guessing = Guessing::Strict;
    let mut game = Game::new(setup);
    game.play(Open(at(1, 1)));
    game.play(Open(at(1, 4)));
    assert_eq!(game.board().milestones.times_spared, 1);
    let spared = Review::of(Arc::new(game.board().recording().clone())).finish();
    assert_eq!((spared.accuracy, spared.findings[0].fate), (100.0, Some(Fate::Spared)));

    let mut setup = Setup::on(Layout::of_rows("..*..*..").unwrap());
    setup.guessing = Guessing::Strict;
    let mut game = Game::new(setup);
    for column in [1, 4, 8] {
        game.play(Open(at(1, column)));
    }
    let punished = Review::of(Arc::new(game.board().recording().clone())).finish();
    let last = punished.findings.last().unwrap();
    assert_eq!(last.kind, FindingKind::NeedlessGuess { was_lucky: false });
    assert!(last.detail().to_string().starts_with("A mine, by the strict rule."));
    assert_eq!(last.question, Question::loss_on(&game.board()));
}
