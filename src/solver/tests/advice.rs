use super::*;

fn hint(picture: &str, mines: usize, flags: &[Position]) -> Option<Hint> {
    Hint::new(&analyse(&view(picture, mines), Depth::BestGuess), |cell| flags.contains(&cell))
}

fn step(picture: &str, mines: usize, flags: &[Position]) -> Proof {
    match hint(picture, mines, flags) {
        Some(Hint::Step(proof)) => proof,
        other => panic!("{other:?}"),
    }
}

fn verdict(picture: &str, mines: usize, opened: &[Position]) -> Verdict {
    Verdict::new(&analyse(&view(picture, mines), Depth::Odds), opened.iter().copied())
}

/// Whether a proof holds with only these of its numbers.
fn holds(view: &View, proof: &Proof, numbers: &[Position]) -> bool {
    let grid = view.grid();
    let mut ways = ways_to_meet(view, numbers);
    ways.retain(|mines| {
        proof.known_mines.iter().all(|&cell| mines & bit(grid, cell) != 0)
            && proof.known_safe.iter().all(|&cell| mines & bit(grid, cell) == 0)
            && (proof.rule != Rule::Total || mines.count_ones() as usize == view.level().mines())
    });
    let is_right = |mines: &Mines, &cell| (mines & bit(grid, cell) != 0) == proof.is_mine;
    ways.iter().all(|mines| proof.cells.iter().all(|cell| is_right(mines, cell)))
}

#[test]
fn every_proof_follows_from_what_it_names_and_names_no_needless_number() {
    let mut seen = [0; 4];
    for view in small_views(500) {
        let analysis = analyse(&view, Depth::Odds);
        for &cell in analysis.safe.iter().chain(&analysis.mines) {
            let proof = analysis.proof(cell).unwrap();
            seen[proof.rule as usize] += 1;
            assert!(
                proof.cells.contains(&cell) && holds(&view, &proof, &proof.numbers),
                "{view:?}"
            );
            assert!(proof.known_mines.iter().all(|mine| analysis.mines.contains(mine)));
            assert!(!proof.known_mines.contains(&cell) && !proof.known_safe.contains(&cell));
            for dropped in proof.numbers.iter().filter(|_| proof.rule != Rule::Total) {
                let fewer: Vec<_> =
                    proof.numbers.iter().copied().filter(|n| n != dropped).collect();
                assert!(!holds(&view, &proof, &fewer), "{view:?} {proof:?}");
            }
        }
    }
    assert!(seen.iter().all(|&proofs| proofs >= 10), "{seen:?}");
}

#[test]
fn a_hint_gives_the_mine_first_and_then_the_safe_cell_that_leans_on_it() {
    assert_eq!(
        step("1.1..", 2, &[]).explain().to_string(),
        "The cell at row 1, column 2 is a mine: the 1 at row 1, column 1 has only one neighbour \
         that can hold its mine."
    );
    let next = step("1.1..", 2, &[at(1, 2)]);
    assert_eq!((next.rule, next.cell, next.is_mine), (Rule::OneNumber, at(1, 4), false));
    assert_eq!((next.numbers, next.known_mines), (vec![at(1, 3)], vec![at(1, 2)]));
}

#[test]
fn two_overlapping_numbers_are_named_in_the_order_of_the_argument() {
    let proof = step("11.. ....", 2, &[]);
    assert_eq!((proof.rule, &proof.numbers[..]), (Rule::TwoNumbers, &[at(1, 1), at(1, 2)][..]));
    assert_eq!(proof.cells, [at(1, 3), at(2, 3)]);
    assert!(proof.explain().to_string().contains("the 1 at row 1, column 1 needs 1 more"));
}

#[test]
fn in_an_ending_that_only_the_total_settles_the_hint_says_so() {
    // One mine between the 1s meets both. So would two at the ends.
    let proof = step(".1.1.", 1, &[at(1, 3)]);
    assert_eq!((proof.rule, proof.is_mine), (Rule::Total, false));
    assert!(proof.explain().to_string().contains("the total of mines leaves 1 to find"));
    assert_eq!(step(".1.1.", 2, &[]).cell, at(1, 3));
}

#[test]
fn a_wrong_flag_is_pointed_out_and_not_trusted() {
    let Some(Hint::WrongFlag(proof)) = hint("1.1..", 2, &[at(1, 4)]) else { panic!() };
    assert_eq!((proof.cell, proof.is_mine), (at(1, 4), false));
    // Trusting this flag would make the other two cells safe.
    assert!(matches!(hint("1. ..", 1, &[at(2, 2)]), Some(Hint::Guess { .. })));
}

#[test]
fn with_nothing_certain_the_hint_is_a_guess_and_with_nothing_left_there_is_none() {
    let guess = hint("1. ..", 1, &[]).unwrap().explain().to_string();
    assert!(guess.starts_with("No cell is certainly safe") && guess.ends_with("33.3%."), "{guess}");
    assert_eq!(hint("1.", 1, &[at(1, 2)]), None);
}

#[test]
fn a_first_click_that_the_rules_spare_is_no_guess() {
    let untouched = View::new(Level::BEGINNER, |_| None);
    let spared = Study::new(untouched.clone(), FirstClick::Safe, Depth::Odds).finish().unwrap();
    assert_eq!(Hint::new(&spared, |_| false), Some(Hint::Start { cell: at(1, 1) }));
    assert_eq!(Verdict::new(&spared, [at(5, 5)]), Verdict::Safe);
    let unspared = Verdict::new(&analyse(&untouched, Depth::Odds), [at(5, 5)]);
    assert!(matches!(unspared, Verdict::ForcedGuess { .. }));
}

#[test]
fn a_move_is_safe_a_forced_guess_or_a_mistake() {
    assert_eq!(verdict("11.. ....", 2, &[at(1, 3), at(2, 3)]), Verdict::Safe);
    let Verdict::Mistake { cell, proof, .. } = verdict("11.. ....", 2, &[at(1, 3), at(2, 1)])
    else {
        panic!()
    };
    assert_eq!((cell, proof.cell, proof.is_mine), (at(2, 1), at(1, 3), false));
    assert_eq!(
        verdict("1... ....", 2, &[at(2, 2)]).explain().to_string(),
        "A forced guess: no cell was certainly safe. The chance of a mine was 33.3%; the lowest \
         was 25%, at row 1, column 3."
    );
}

#[test]
fn opening_a_known_mine_is_a_mistake_even_with_no_safe_cell() {
    assert_eq!(verdict("1...", 2, &[at(1, 2)]).explain().id(), "verdict-known-mine");
}

#[test]
fn a_verdict_from_estimates_says_so() {
    let (cell, best) = (at(1, 1), at(1, 2));
    let verdict = Verdict::ForcedGuess { cell, odds: 0.5, best, best_odds: 1e-9, exact: false };
    let sentence = verdict.explain().to_string();
    assert!(sentence.contains("was 0.1%") && sentence.contains("estimates"), "{sentence}");
}
