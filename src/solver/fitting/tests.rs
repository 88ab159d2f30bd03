use akna_field::{FirstClick, Grid, Level, Position, deal};

use super::slopes::Slopes;
use super::*;
use crate::Autoplay;
use crate::guess::inputs::FEATURES;
use crate::guess::network::UNITS;

fn some_examples(count: usize) -> Vec<TrainingExample> {
    examples::gather(
        BoardClass::Large,
        Network::fitted(BoardClass::Large),
        count,
        &mut Dice::new(3),
    )
}

#[test]
fn the_built_in_weights_fill_the_network() {
    for boards in [BoardClass::Small, BoardClass::Large] {
        assert_eq!(to_bytes(&Network::fitted(boards)), boards.weights());
    }
}

#[test]
fn the_slopes_are_those_that_nudging_each_weight_shows() {
    let (mut network, examples) = (random_network(&mut Dice::new(1)), some_examples(1));
    let inputs = &examples[0].guesses[0].sequels[0].inputs;
    let mut slopes = Slopes::new(&network);
    slopes.add_inputs(inputs, &network.forward(inputs, &mut Vec::new()), 1.0, Vec::new());
    let slopes = slopes.rows;

    let (mut size, mut error) = (0.0, 0.0);
    for (row, unit) in
        (0..ROWS).flat_map(|row| (row % 5..UNITS).step_by(5).map(move |it| (row, it)))
    {
        let weight = network.rows[row][unit];
        let [below, above, _] = [-1e-3, 1e-3, 0.0].map(|nudge| {
            network.rows[row][unit] = weight + nudge;
            network.forward(inputs, &mut Vec::new()).cost
        });
        size += slopes[row][unit].abs();
        error += ((above - below) / 2e-3 - slopes[row][unit]).abs();
    }
    assert!(error < 0.02 * size, "{error} of {size}");
}

#[test]
fn random_weights_learn_the_chances_of_positions_that_they_have_not_seen() {
    let examples = some_examples(150);
    let (seen, unseen) = examples.split_at(100);
    let error = |network: &Network| {
        let miss = |example: &TrainingExample| {
            let wins = example.wins.or_else(|| example.guesses[0].wins).unwrap();
            ((-network.forward(&example.inputs, &mut Vec::new()).cost).exp() - wins).abs()
        };
        unseen.iter().map(miss).sum::<f32>() / unseen.len() as f32
    };
    let mut learner = Learner::new(random_network(&mut Dice::new(1)));
    let before = error(&learner.network);
    for batch in seen.chunks(10).cycle().take(30) {
        learner.step(batch.iter(), 0.02);
    }
    assert!(error(&learner.network) < before / 2.0, "{before} to {}", error(&learner.network));
}

#[test]
fn a_round_of_fitting_moves_the_weights_a_little() {
    let (plan, mut kept) = (
        Plan { boards: BoardClass::Large, rounds: 1, seed: 1, rate: 0.002, is_afresh: false },
        Vec::new(),
    );
    let keep = |weights| {
        kept = weights;
        Ok::<_, ()>(())
    };
    fit(&plan, keep).unwrap();
    let (old, new) = (Network::fitted(plan.boards), Network::from_bytes(&kept));
    let changes = old.rows.as_flattened().iter().zip(new.rows.as_flattened());
    let largest = changes.map(|(old, new)| (old - new).abs()).fold(0.0, f32::max);
    assert!((0.001..0.1).contains(&largest), "{largest}");
}

#[test]
fn the_mean_score_is_the_win_rate() {
    const GAMES: u64 = 2500;
    let (level, start) = (Level::new(Grid::new(7, 6).unwrap(), 9).unwrap(), Position::new(0, 0));
    let score = scores(level, FirstClick::Safe, Strategy::BestGuess, 0..GAMES).iter().sum::<f64>();
    let mut autoplay = Autoplay::new(level);
    let layouts = (0..GAMES).map(|seed| deal(level, FirstClick::Safe, start, &mut Dice::new(seed)));
    let won = layouts.filter(|layout| autoplay.wins(layout, start)).count() as f64;
    assert!((score - won).abs() < 0.025 * GAMES as f64, "{score} and {won}");
}

/// It fails if the features have changed and the weights have not been fitted again.
#[test]
fn the_built_in_weights_know_the_chances_of_endgames_and_stale_ones_do_not() {
    for boards in [BoardClass::Small, BoardClass::Large] {
        let fitted = Network::fitted(boards);
        let mut endgames = examples::gather(boards, fitted.clone(), 300, &mut Dice::new(3));
        endgames.retain(|example| example.wins.is_some());
        let squared_error = |chance: &dyn Fn(&TrainingExample) -> f32| -> f32 {
            endgames.iter().map(|it| (chance(it) - it.wins.unwrap()).powi(2)).sum()
        };
        let mean = endgames.iter().filter_map(|it| it.wins).sum::<f32>() / endgames.len() as f32;
        let unexplained_share = |network: &Network| {
            let chance =
                |it: &TrainingExample| (-network.forward(&it.inputs, &mut Vec::new()).cost).exp();
            squared_error(&chance) / squared_error(&|_| mean)
        };
        // As if a feature had been put in after the first.
        let mut stale = Network::clone(&fitted);
        stale.rows[..WEIGHING].chunks_mut(FEATURES).for_each(|rows| rows[1..].rotate_left(1));

        let (fitted, stale) = (unexplained_share(&fitted), unexplained_share(&stale));
        assert!(fitted < 0.5 && stale > 1.0, "{boards:?}: {fitted} and {stale}");
    }
}
