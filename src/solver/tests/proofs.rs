use super::*;

fn easiest(picture: &str, mines: usize) -> Proof {
    analyse(&view(picture, mines), Depth::Odds).easiest_safe().unwrap()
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
fn a_proof_names_the_mine_that_it_leans_on() {
    let proof = easiest("1.1..", 2);
    assert_eq!((proof.rule, proof.cell, proof.is_mine), (Rule::OneNumber, at(1, 4), false));
    assert_eq!((proof.numbers, proof.known_mines), (vec![at(1, 3)], vec![at(1, 2)]));
}

#[test]
fn two_overlapping_numbers_are_named_in_the_order_of_the_argument() {
    let proof = easiest("11.. ....", 2);
    assert_eq!((proof.rule, &proof.numbers[..]), (Rule::TwoNumbers, &[at(1, 1), at(1, 2)][..]));
    assert_eq!(proof.cells, [at(1, 3), at(2, 3)]);
    assert!(proof.explain().to_string().contains("the 1 at row 1, column 1 needs 1 more"));
}

#[test]
fn in_an_ending_that_only_the_total_settles_the_proof_says_so() {
    // One mine between the 1s meets both. So would two at the ends.
    let proof = easiest(".1.1.", 1);
    assert_eq!(proof.rule, Rule::Total);
    assert!(proof.explain().to_string().contains("the total of mines leaves 1 to find"));
    assert_eq!(easiest(".1.1.", 2).cell, at(1, 3));
}
