use akna_field::Dice;

use super::*;
use crate::random_play::{any_move, any_setup};

#[test]
fn seeking_either_way_gives_the_game_as_it_stood_there() {
    let dice = &mut Dice::new(1);
    let mut viewer = TestGame::on("*.");
    viewer.0.world_mut().insert_resource(FrameBudget::of(std::time::Duration::MAX));
    for _ in 0..100 {
        let mut game = TestGame::new(any_setup(dice));
        let mut stood = Vec::new();
        for _ in 0..40 {
            let grid = game.0.board().grid();
            game.play(any_move(dice, grid));
            stood.push((game.recording().moments.len(), game.state(), *game.0.board().milestones));
        }

        viewer.0.order(Order::Watch(game.recording().into()));
        for _ in 0..20 {
            let (moments, state, milestones) = stood[dice.below(stood.len())].clone();
            viewer.0.order(Order::Seek { moments, millis: 0 });
            assert_eq!((viewer.state(), *viewer.0.board().milestones), (state, milestones));
        }
    }
}

#[test]
fn a_step_back_reports_only_the_cells_of_that_step() {
    let mut game = TestGame::on("*..*.");
    game.open(1, 2);
    game.open(1, 3);
    let recording = game.recording();
    game.0.world_mut().insert_resource(FrameBudget::of(std::time::Duration::MAX));
    game.0.order(Order::Watch(recording.into()));
    game.0.order(Order::Seek { moments: 2, millis: 0 });
    assert_eq!(
        game.0.order(Order::Seek { moments: 1, millis: 0 }),
        [Report::Closed(vec![at(1, 3)])]
    );
}
