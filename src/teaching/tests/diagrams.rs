//! A digit is a number, `o` an open cell that does not matter, `F` a flagged mine, `S` safe, `M` a
//! mine, and `#` not settled.

use akna_solver::Job;

use super::checker::ProofChecker;
use super::*;
use crate::prover::{Certain, Goal, Prover};

/// Each with its pattern and variant, and the mines that are left if they matter.
const DIAGRAMS: [(&str, &str, &str, Option<usize>); 28] = [
    ("MMM o3o", "one-number", "B1", None),
    ("FSS o1S ooo", "one-number", "B2", None),
    ("##S 11o", "1-1", "1-1", None),
    ("##S 11S ooS", "1-1", "1-1+", None),
    ("##M 12o", "1-2", "1-2", None),
    ("##M 14M ooM", "1-2", "1-2+", None),
    ("S##M o12o", "1-2", "1-2C", None),
    ("S##M o14M oooM", "1-2", "1-2C+", None),
    ("SMSMS o121o", "1-2-1", "1-2-1", None),
    ("SSMMSS o1221o", "1-2-2-1", "1-2-2-1", None),
    ("##S 22o Foo", "reduced-1-1", "1-1R", None),
    ("S##M o23o oFoo", "reduced-1-2", "1-2R", None),
    ("SMSMS o232o ooFoo", "reduced-1-2-1", "1-2-1R", None),
    ("SSS #1# o1o", "hole", "H1", None),
    ("SSS o1o #1# ooo", "hole", "H2", None),
    ("SSS o1S o## o1o", "hole", "H3", None),
    ("SSS #1# #1o ooo", "triangle", "T1", None),
    ("SSS #1# #2o Moo", "triangle", "T2", None),
    ("SSS #2# #3o Moo", "triangle", "T3", None),
    ("S##M S24o S#oM", "triangle", "T4", None),
    ("SSS o1o #2# Moo", "triangle", "T5", None),
    ("S##M o13# oo1# oooS", "corner", "1-3-1", None),
    ("M##S o22# oo2# oooM", "corner", "2-2-2", None),
    ("SSS#SSS S1#o#1S SS#2#SS ooooooo", "chain", "1>2<1", None),
    ("M##S o32S #1## oo1o", "chain", "T-pattern", None),
    ("S#S####S S122o21S S#S####S", "chain", "", None),
    ("SF## FF31", "counting", "mine counting", Some(1)),
    ("SMS 2F2", "counting", "combinations", Some(1)),
];

type Rows = Vec<Vec<u8>>;

fn orientations(picture: &str) -> Vec<Rows> {
    let mut rows: Rows = picture.split(' ').map(|row| row.into()).collect();
    let mut all = Vec::new();
    for _ in 0..4 {
        rows =
            (0..rows[0].len()).map(|at| rows.iter().rev().map(|row| row[at]).collect()).collect();
        all.extend([rows.clone(), rows.iter().rev().cloned().collect()]);
    }
    all
}

fn view_of(rows: &Rows, left: Option<usize>) -> (View, Flags) {
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    let symbol = |cell: Position| rows[usize::from(cell.row)][usize::from(cell.column)];
    let flags: Flags = grid.positions().filter(|&cell| symbol(cell) == b'F').collect();
    let level = Level::new(grid, flags.len() + left.unwrap_or(0)).unwrap();
    let view = View::new(level, |cell| match symbol(cell) {
        b'o' => Some(9),
        digit => digit.is_ascii_digit().then(|| digit - b'0'),
    });
    (view, flags)
}

/// One for each settled cell.
fn explain_all(rows: &Rows, left: Option<usize>) -> Vec<(Explanation, bool)> {
    let (view, flags) = view_of(rows, left);
    let grid = view.grid();
    let symbol = |cell: Position| rows[usize::from(cell.row)][usize::from(cell.column)];
    let certain = grid.positions().filter(|&cell| b"SMF".contains(&symbol(cell))).map(|cell| {
        Certain { cell, is_mine: symbol(cell) != b'S', needs_the_total: left.is_some() }
    });
    let explain = |Certain { cell, is_mine, .. }| {
        let (own_view, own_flags, certain) =
            (view.clone(), flags.clone(), certain.clone().collect());
        let job = Job::new(|mut effort| async move {
            let prover = Prover { view: &own_view, flags: &own_flags, certain };
            prover.explain(Goal { cells: &[cell], near: cell }, &mut effort).await
        });
        let explanation = job.finish().unwrap();
        assert_eq!(ProofChecker { view: &view, right_flags: &flags }.fault_in(&explanation), None);
        (explanation, is_mine)
    };
    certain.clone().filter(|it| !flags.contains(&it.cell)).map(explain).collect()
}

#[test]
fn every_cell_of_every_diagram_gets_its_name_in_all_eight_orientations() {
    for (picture, id, variant, left) in DIAGRAMS {
        for rows in orientations(picture) {
            for (explanation, is_mine) in explain_all(&rows, left) {
                let pattern = explanation.pattern;
                let found =
                    (pattern.id(), pattern.variant.unwrap_or_default(), explanation.is_mine());
                assert_eq!(found, (id.into(), variant, is_mine), "{picture} {explanation:?}");
                assert!(explanation.is_whole(), "{picture} {explanation:?}");
            }
        }
    }
}

#[test]
fn the_two_forced_guesses_are_named_in_all_eight_orientations() {
    for (picture, mines) in [("!!1 .31 .31 !!1", 5), ("..1 ..2 12!", 3)] {
        for rows in orientations(picture) {
            let turned = String::from_utf8(rows.join(&b' ')).unwrap();
            let (analysis, flags) = position(&turned, mines);
            let grid = analysis.view().grid();
            for cell in grid.positions().filter(|&cell| analysis.odds(cell) == Some(0.5)) {
                let answer = Question::Cell(cell).ask(analysis.clone(), flags.clone()).finish();
                assert_eq!(answer.pages[0].sentence.id(), "doubt-coin-toss", "{turned}");
            }
            assert_eq!(analysis.coin_tosses.len(), picture.matches('.').count(), "{turned}");
        }
    }
}

/// The pages about the first mine of a diagram.
fn pages_about_a_mine(picture: &str) -> Answer {
    let rows: Rows = picture.split(' ').map(|row| row.into()).collect();
    let (explanation, _) = explain_all(&rows, None).into_iter().find(|it| it.1).unwrap();
    let (view, flags) = view_of(&rows, None);
    Answer::of(explanation, &view, &flags)
}

#[test]
fn a_reduced_pattern_first_subtracts_the_known_mines() {
    let answer = pages_about_a_mine("S##M o14F oooF");
    assert_eq!(answer.explanation.as_ref().unwrap().pattern.id(), "reduced-1-2");
    assert_eq!(sentences(&answer)[0], "[B] shows 4. Minus its 2 known mines, it counts as 2.");
    assert_eq!(signs(&answer.pages[0]), [(at(2, 4), Sign::Mine), (at(3, 4), Sign::Mine)]);
    assert_eq!(answer.pages.len(), 3);
}

#[test]
fn a_larger_number_beside_a_one_is_first_likened_to_a_two() {
    assert_eq!(
        sentences(&pages_about_a_mine("S##M o14M oooM"))[0],
        "[A] and [B] count as 1-4. That works just like 1-2, with more mines on the far side of [B]."
    );
    let both = pages_about_a_mine("S##M o14M oooF");
    assert_eq!(both.pages[0].sentence.id(), "reduce");
    assert!(sentences(&both)[1].contains("count as 1-3"));
    assert_eq!(pages_about_a_mine("S##M o12o").pages.len(), 2);
}
