use akna_game::{Game, Guessing, Move, Phase, Setup};
use akna_solver::{Effort, finish};

use super::*;

fn verdict(picture: &str, mines: usize, opened: Position, wrong_flags: &[Position]) -> Answer {
    let (opened, wrong_flags) = (vec![opened], wrong_flags.into());
    ask(
        picture,
        mines,
        Question::Verdict { opened, wrong_flags, guesses: Default::default(), hit_a_mine: true },
    )
}

fn judge(before: &Analysis, cell: Position) -> Judgement {
    finish(Judgement::new(before, &[cell], &mut Effort::default()))
}

#[test]
fn a_known_mine_is_proved_and_not_some_other_cell() {
    let answer = verdict("1.1..", 2, at(1, 2), &[]);
    assert_eq!(sentences(&answer)[0], "An oversight: one number showed that this cell was a mine.");
    assert_eq!(signs(answer.pages.last().unwrap()), [(at(1, 2), Sign::Mine)]);
}

#[test]
fn a_verdict_is_milder_the_harder_the_mine_was_to_see() {
    let degree = |picture, mines, cell| verdict(picture, mines, cell, &[]).pages[0].sentence.id();
    assert_eq!(degree("... 121", 2, at(1, 1)), "verdict-mine-medium");
    assert_eq!(degree("... 232 1!1", 3, at(1, 1)), "verdict-mine-hard");
    assert_eq!(degree(".1.1.", 1, at(1, 3)), "verdict-mine-evil");
}

#[test]
fn a_needless_guess_has_its_odds_and_the_safe_cell_that_was_there() {
    let answer = verdict("11... .....", 2, at(1, 4), &[]);
    assert_eq!(
        sentences(&answer)[0],
        "A needless guess, at a risk of 25%: a 1-1 pattern showed that the marked cell was safe."
    );
    assert_eq!(signs(&answer.pages[0]), [(at(1, 4), Sign::Played), (at(1, 3), Sign::Safe)]);
}

#[test]
fn after_a_chord_the_wrong_flag_is_blamed() {
    let proved = verdict("1.1!.", 2, at(1, 2), &[at(1, 4)]);
    assert_eq!(proved.pages[0].sentence.id(), "verdict-wrong-flag");
    assert_eq!(signs(&proved.pages[0]), [(at(1, 4), Sign::WrongFlag)]);
    let guessed = verdict("1! ..", 1, at(2, 2), &[at(1, 2)]);
    assert!(sentences(&guessed)[0].ends_with("was 33.3%."));
}

#[test]
fn a_forced_guess_is_measured_against_the_solvers() {
    let (analysis, _) = position("1..... ......", 2);
    let best = analysis.best.unwrap();
    assert_eq!(judge(&analysis, best).loss(), 0.0);
    let poor = judge(&analysis, at(2, 2));
    assert!((poor.loss() - (1.0 - (2.0 / 3.0) / (7.0 / 8.0))).abs() < 1e-9, "{poor:?}");
    let answer = verdict("1..... ......", 2, at(2, 2), &[]);
    assert_eq!(signs(&answer.pages[0]), [(at(2, 2), Sign::Played), (best, Sign::Guess)]);
}

#[test]
fn an_unavoidable_coin_toss_is_no_fault_beside_a_safe_cell() {
    let (analysis, _) = position("!!10. .310. .310. !!10.", 5);
    assert!(!analysis.safe.is_empty());
    assert_eq!(judge(&analysis, at(2, 1)), Judgement::CoinToss { cell: at(2, 1) });
}

#[test]
fn nor_is_any_other_guess_that_the_safe_cells_cannot_decide() {
    let answer = verdict("..!20. .6!30. !!!20. 23210.", 6, at(1, 1), &[]);
    assert_eq!(answer.pages[0].sentence.id(), "verdict-undecidable");
}

/// Row 4, column 3 is safe, but can never decide the bottom row's first two cells.
fn beside_a_useless_safe_cell() -> Game {
    let mut game = Game::new(Setup::on(Layout::of_rows("...**\n...*.\n...*.\n.*...").unwrap()));
    game.play(Move::Open(at(1, 1)));
    game
}

#[test]
fn a_forced_guess_beside_a_safe_cell_is_measured_against_its_neighbour() {
    let mut game = beside_a_useless_safe_cell();
    game.play(Move::Open(at(4, 2)));
    let analysis = game.board().study(Depth::CoinTosses).finish().unwrap();
    let answer = Question::loss_on(&game.board()).ask(analysis.into(), Flags::default()).finish();
    assert_eq!(answer.pages[0].sentence.id(), "verdict-poor-undecidable");
    assert_eq!(signs(&answer.pages[0]), [(at(4, 2), Sign::Played), (at(4, 1), Sign::Guess)]);
}

#[test]
fn an_attempt_is_right_if_it_is_safe_or_the_best_of_a_forced_guess() {
    let mut game = beside_a_useless_safe_cell();
    let analysis = Arc::new(game.board().study(Depth::CoinTosses).finish().unwrap());
    for (cell, sentence, is_right) in [
        (at(4, 3), "try-safe", true),
        (at(4, 1), "try-undecidable", true),
        (at(4, 2), "try-poor-guess", false),
    ] {
        let reply = reply_to_an_attempt(analysis.clone(), &game.board(), Move::Open(cell));
        let reply = reply.unwrap().finish();
        assert_eq!((reply.pages[0].sentence.id(), reply.accepts_an_attempt), (sentence, is_right));
    }
}

#[test]
fn a_first_click_that_the_rules_spare_is_no_guess() {
    let untouched = View::new(Level::BEGINNER, |_| None);
    let spared = study(untouched.clone(), FirstClick::Safe, Depth::Odds).finish().unwrap();
    assert_eq!(judge(&spared, at(5, 5)), Judgement::Safe);
    let unspared = judge(&analyse(untouched, Depth::CoinTosses), at(5, 5));
    assert!(matches!(unspared, Judgement::ForcedGuess { better: None, .. }));
}

#[test]
fn every_page_of_a_verdict_keeps_the_mark_on_the_cell_that_was_opened() {
    let known_mine = ("... 232 1!1", 3, at(1, 1), vec![]);
    let needless_guess = ("11... .....", 2, at(1, 5), vec![]);
    let chord_on_a_wrong_flag = ("1.1!.", 2, at(1, 2), vec![at(1, 4)]);
    for (picture, mines, cell, wrong_flags) in [known_mine, needless_guess, chord_on_a_wrong_flag] {
        let answer = verdict(picture, mines, cell, &wrong_flags);
        assert!(answer.pages.len() > 2, "{picture}");
        for Page { picture, sentence } in &answer.pages {
            let played = picture.marks.iter().filter(|mark| mark.sign == Sign::Played);
            assert_eq!(Vec::from_iter(played.map(|mark| mark.cell)), [cell], "{sentence}");
            assert!(picture.lit.is_empty() || picture.lit.contains(&cell), "{sentence}");
        }
    }
}

#[test]
fn a_guess_that_fair_play_spares_is_told_also_when_it_wins_the_game() {
    for guessing in [Guessing::Spared, Guessing::Strict] {
        let spare = |rows, guess| {
            let mut setup = Setup::on(Layout::of_rows(rows).unwrap());
            setup.guessing = guessing;
            let mut game = Game::new(setup);
            game.play(Move::Open(at(1, 1)));
            assert_eq!(spared_sentence(&game.board()), None);
            game.play(Move::Open(guess));
            game
        };
        let mut goes_on = spare("..**.....", at(1, 4));
        assert_eq!(spared_sentence(&goes_on.board()).unwrap().id(), "you-were-spared");

        let mut won = spare("..*\n...", at(1, 3));
        assert_eq!(won.board().phase(), Phase::Won);
        assert_eq!(spared_sentence(&won.board()).unwrap().id(), "spared-and-won");
        let review = Review::of(Arc::new(won.board().recording().clone())).finish();
        assert_eq!(review.findings.last().unwrap().detail().id(), "detail-spared");
    }
}
