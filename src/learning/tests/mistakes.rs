use std::collections::BTreeSet;
use std::sync::Arc;

use akna_field::{Layout, Level};
use akna_game::{Act, Moment, Recording, Setup};
use akna_solver::{Depth, Effort, Job};
use akna_teaching::{FindingKind, Question, Review};

use super::checker::{Need, need_of};
use super::*;

/// Opens what single numbers settle. Where it is stuck it stands still for a while, and then opens
/// any cell beside a number.
fn careless_game(seed: u64) -> Recording {
    let (mut game, mut dice) = (Game::new(Setup::seeded(Level::EXPERT, seed)), Dice::new(seed));
    let (mut moves, mut millis) = (vec![Move::Open(at(8, 15))], 0);
    while !game.board().phase().is_over() {
        for played in moves.drain(..) {
            game.play_back(Moment { millis, act: Act::Move(played) });
        }
        let now = Diagram::of_board(&game.board()).unwrap();
        let mut later = now.clone();
        later.settle_by_single_numbers();
        let cells = now.grid().positions();
        moves.extend(
            cells.clone().filter(|&it| later.is_open(it) && !now.is_open(it)).map(Move::OpenOnly),
        );
        if moves.is_empty() {
            let is_at_the_edge = |&cell: &Position| {
                !now.is_open(cell) && now.grid().neighbours(cell).any(|near| now.is_open(near))
            };
            let edge = Vec::from_iter(cells.filter(is_at_the_edge));
            moves.push(Move::Open(edge[dice.below(edge.len())]));
            millis += 1000 * dice.below(9) as u32;
        }
    }
    game.board().recording().clone()
}

#[test]
fn each_known_mine_needless_guess_and_long_pause_becomes_a_small_exercise_of_its_pattern() {
    let mut all = Vec::new();
    for seed in 0..25 {
        let game = Arc::new(careless_game(seed));
        let findings = Review::of(game.clone()).finish().findings;
        let counted = findings.iter().filter(|finding| match finding.kind {
            FindingKind::Pause { millis } => millis >= 4000,
            kind => matches!(kind, FindingKind::KnownMine | FindingKind::NeedlessGuess { .. }),
        });
        let families = Vec::from_iter(counted.filter_map(|it| Some(it.pattern?.family)));
        let mistakes = mistakes_in(game).finish();
        let distinct = BTreeSet::from_iter(mistakes.iter().map(|it| it.family));
        assert_eq!(distinct, BTreeSet::from_iter(families.iter().copied()));
        for (place, mistake) in mistakes.iter().enumerate() {
            assert!(mistakes[..place].iter().all(|earlier| earlier.id() != mistake.id()), "{seed}");
        }
        assert!(mistakes.iter().filter(|mistake| mistake.lost_the_game).count() <= 1);
        all.extend(mistakes);
    }
    assert!(all.iter().any(|it| it.is_about_a_mine) && all.iter().any(|it| it.seconds > 0));
    for mistake in all {
        let exercise = mistake.exercise(0);
        let (diagram, grid) = (&exercise.diagram, exercise.diagram.grid());
        assert_eq!(exercise.check(), Ok(()), "{}", diagram.write());
        assert!(grid.columns().max(grid.rows()) <= 9);
        if !mistake.is_about_a_mine {
            let need = need_of(&diagram.write_position(), diagram.layout().level().mines());
            assert_eq!(need == Need::OneNumber, mistake.family == Family::OneNumber);
        }
    }
}

/// The seconds of each mistake, and whether it lost the game.
fn costs_of(layout: &str, moves: &[(u32, Move)]) -> Vec<(u32, bool)> {
    let setup = Setup::on(Layout::of_rows(layout).unwrap());
    let moments = moves.iter().map(|&(millis, played)| Moment { millis, act: Act::Move(played) });
    let mistakes = mistakes_in(Arc::new(Recording { setup, moments: moments.collect() })).finish();
    mistakes.iter().map(|mistake| (mistake.seconds, mistake.lost_the_game)).collect()
}

#[test]
fn findings_that_overlook_the_same_cell_are_one_mistake() {
    // After these two moves, one number proves column 5 safe.
    let start = [(0, Move::Open(at(1, 1))), (0, Move::Open(at(1, 4)))];
    let costs = |later: &[(u32, Move)]| costs_of("..*..*..*.*..", &[&start, later].concat());
    let (lucky, mine) = (Move::Open(at(1, 10)), Move::Open(at(1, 6)));
    let known_mine = Move::Open(at(1, 3));

    assert_eq!(
        costs(&[(5000, Move::Flag(at(1, 3))), (11_000, Move::Open(at(1, 5)))]),
        [(11, false)]
    );
    assert_eq!(costs(&[(5000, lucky), (5001, mine)]), [(5, true)]);
    assert_eq!(costs(&[(1, mine), (2, Move::Undo), (3, mine)]), [(0, true)]);
    assert_eq!(costs(&[(1, known_mine), (2, Move::Undo), (3, known_mine)]), [(0, true)]);
    assert_eq!(costs(&[(1, Move::Assist), (30_000, Move::Open(at(1, 5)))]), []);
}

#[test]
fn the_same_pattern_overlooked_in_two_places_is_two_mistakes() {
    let open = |millis, column| (millis, Move::Open(at(1, column)));
    let moves = [open(0, 1), open(0, 4), open(5000, 5), open(5000, 7), open(11_000, 8)];
    assert_eq!(costs_of("..*..*..*.*..", &moves), [(5, false), (6, false)]);
}

#[test]
fn most_positions_can_be_cut_out_so_that_few_need_a_stand_in() {
    let (mut positions, mut cuts) = (0, 0);
    for seed in 0..60 {
        let mut game = careless_game(seed);
        game.moments.pop();
        let whole = Diagram::of_board(&Game::new(game).board()).unwrap();
        let question = Question::SafeCell { near: whole.grid().centre() };
        if let Some(explanation) = whole.ask(question, &whole.analyse(Depth::Odds)).explanation {
            let cut = |mut effort: Effort| async move {
                crate::cutting::cut(&whole, &explanation, &mut effort).await
            };
            positions += 1;
            cuts += usize::from(Job::new(cut).finish().is_some());
        }
    }
    println!("{cuts} of {positions}");
    assert!(cuts * 10 >= positions * 8 && positions > 30, "{cuts} of {positions}");
}
