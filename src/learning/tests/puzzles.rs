use super::checker::{Need, need_of};
use super::*;

#[test]
fn a_puzzle_needs_as_many_numbers_as_its_pattern_and_fits_a_phone() {
    for family in Family::ALL {
        for seed in 0..12 {
            let Puzzle { diagram, .. } = Puzzle::make(family, seed).finish();
            let position = diagram.write_position();
            let allowed: &[Need] = match family {
                Family::OneNumber => &[Need::OneNumber],
                Family::Corner | Family::Chain => &[Need::AllNumbers],
                Family::Counting => &[Need::AllNumbers, Need::TheTotal],
                _ => &[Need::TwoNumbers],
            };
            let need = need_of(&position, diagram.layout().level().mines());
            assert!(allowed.contains(&need), "{family:?} needs {need:?}:\n{position}");
            assert!(diagram.grid().columns() <= 7 && diagram.grid().rows() <= 7);
        }
    }
}

#[test]
fn a_row_pattern_stands_on_the_board_as_its_name_says() {
    for (wall, digits) in [(Wall::OneTwoOne, "121"), (Wall::OneTwoTwoOne, "1221")] {
        for seed in 0..12 {
            let Puzzle { diagram, .. } = Puzzle::make(Family::Wall(wall), seed).finish();
            let transposed = diagram.turned(symmetry::Symmetry::mirror(2));
            let lines = diagram.write_position() + &transposed.write_position();
            assert!(lines.contains(digits), "{lines}");
        }
    }
}

#[test]
fn a_diagram_on_the_real_board_is_the_same_diagram_however_it_is_turned() {
    let mut dice = Dice::new(1);
    for (seed, family) in (0..).zip(Family::ALL) {
        let puzzle = Puzzle::make(family, seed).finish();
        let turned = puzzle.diagram.turned(symmetry::Symmetry::any(&mut dice));
        assert_ne!(turned, puzzle.diagram);
        assert_eq!(turned.remaining(), puzzle.diagram.remaining());
        assert_eq!(
            Diagram::of_board(&Game::new(turned.recording()).board()).as_ref(),
            Some(&turned)
        );
        assert_eq!(Diagram::read(turned.write().lines()), Ok(turned));
    }
}

#[test]
fn a_reduced_puzzle_shows_a_flag_to_subtract() {
    for wall in [Wall::OneOne, Wall::OneTwo, Wall::OneTwoOne] {
        for seed in 0..20 {
            let Puzzle { diagram, .. } = Puzzle::make(Family::Reduced(wall), seed).finish();
            assert!(!diagram.flags().is_empty(), "{wall:?}:\n{}", diagram.write());
        }
    }
}
