//! How the network's errors on examples change with each of its weights.
//!
//! What counts most is the error of a guess *beside its rivals*. A network that is fitted only to the
//! chances of positions takes what merely goes with an easy board for something that a guess can gain.

use std::{array, mem};

use super::examples::{TrainingExample, Tried};
use crate::guess::inputs::{FEATURES, Item, NetworkInputs};
use crate::guess::network::{
    Activations, DIRECT, LayerOutputs, Network, OUTPUT, PROMISE, PROMISING, READING, ROWS, SHARES,
    UNITS, WEIGHING, add, dot, squash,
};

/// What each error counts for, beside that of a position after a guess. A position that needs a guess
/// is held against a search of its endgame, or else against its best guess.
const BESIDE_RIVALS: f32 = 12.0;
const AGAINST_SEARCH: f32 = 2.0;
const AGAINST_BEST_GUESS: f32 = 3.0;
/// The promise that a guess loses with all of the best one's chance.
const PROMISE_SCALE: f32 = 6.0;

pub struct Slopes<'a> {
    network: &'a Network,
    pub rows: Vec<Activations>,
    promises: Vec<f32>,
}

impl<'a> Slopes<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, rows: vec![[0.0; UNITS]; ROWS], promises: Vec::new() }
    }

    /// The loss is Poisson's, whose slope by the cost is the true chance less the network's.
    pub fn add_example(&mut self, example: &TrainingExample) {
        let mut forward = |inputs| self.network.forward(inputs, &mut self.promises);
        let sequels = example.guesses.iter().map(|guess| guess.sequels.iter());
        let sequel_outputs: Vec<Vec<_>> =
            sequels.map(|all| all.map(|it| forward(&it.inputs)).collect()).collect();
        let own = forward(&example.inputs);
        let score = |(guess, sequel_outputs): (&Tried, &Vec<LayerOutputs>)| {
            guess
                .sequels
                .iter()
                .zip(sequel_outputs)
                .map(|(it, outputs)| it.chance * chance(outputs))
                .sum()
        };
        let scores: Vec<f32> = example.guesses.iter().zip(&sequel_outputs).map(score).collect();
        let best = scores.iter().copied().fold(1e-6, f32::max);

        let (wins, weight) =
            example.wins.map_or((best, AGAINST_BEST_GUESS), |wins| (wins, AGAINST_SEARCH));
        let of_promises = self.of_promises(&example.guesses, &scores, best);
        self.add_inputs(&example.inputs, &own, weight * (wins - chance(&own)), of_promises);

        // The guesses that were played out come first.
        let misses: Vec<_> = example
            .guesses
            .iter()
            .zip(scores)
            .map_while(|(guess, score)| Some(guess.wins? - score))
            .collect();
        let shared = misses.iter().sum::<f32>() / misses.len() as f32;
        for ((guess, sequel_outputs), miss) in
            example.guesses.iter().zip(&sequel_outputs).zip(misses)
        {
            for (sequel, outputs) in guess.sequels.iter().zip(sequel_outputs) {
                let alone = sequel.won - sequel.seen * chance(outputs);
                let beside_rivals = (miss - shared) * sequel.chance * chance(outputs) / best;
                self.add_inputs(
                    &sequel.inputs,
                    outputs,
                    alone + BESIDE_RIVALS * beside_rivals,
                    Vec::new(),
                );
            }
        }
    }

    /// For each item of the last thought: how much too high its promise is beside the others'.
    fn of_promises(&self, guesses: &[Tried], scores: &[f32], best: f32) -> Vec<f32> {
        let errors = guesses.iter().zip(scores).map(|(guess, score)| {
            let shortfall = 1.0 - score / best;
            // Poor guesses need only be known for such, so they count for little.
            (
                guess.item,
                self.promises[guess.item] + PROMISE_SCALE * shortfall,
                1.0 / (1.0 + 20.0 * shortfall),
            )
        });
        let weights: f32 = errors.clone().map(|(_, _, weight)| weight).sum();
        let mean = errors.clone().map(|(_, error, weight)| error * weight).sum::<f32>() / weights;
        let mut slopes = vec![0.0; self.promises.len()];
        for (item, error, weight) in errors {
            slopes[item] = best * weight * (error - mean).clamp(-0.3, 0.3);
        }
        slopes
    }

    /// Goes through [`Network::think`] backwards, from the slopes of its cost and its promises.
    pub fn add_inputs(
        &mut self,
        inputs: &NetworkInputs,
        outputs: &LayerOutputs,
        of_cost: f32,
        of_promises: Vec<f32>,
    ) {
        let (weights, mut of_promises) = (&self.network.rows, of_promises.into_iter());
        add(&mut self.rows[OUTPUT], &outputs.hidden, of_cost);
        let of_hidden =
            where_firing(&outputs.hidden, weights[OUTPUT].map(|weight| weight * of_cost));
        for (kind, items) in inputs.iter().enumerate() {
            let (sums, peaks) = (outputs.sums[kind], outputs.peaks[kind]);
            add(&mut self.rows[DIRECT + kind], &sums, of_cost);
            let mut pools = Pools { peaks, of_sums: [0.0; UNITS], of_peaks: [0.0; UNITS] };
            for unit in 0..UNITS {
                let row = WEIGHING + kind * 2 * UNITS + unit;
                add(&mut self.rows[row], &of_hidden, squash(sums[unit]));
                add(&mut self.rows[row + UNITS], &of_hidden, peaks[unit]);
                let squashed = 2.0 / (1.0 + sums[unit]).powi(2) * dot(&of_hidden, &weights[row]);
                pools.of_sums[unit] =
                    SHARES[kind] * (squashed + of_cost * weights[DIRECT + kind][unit]);
                pools.of_peaks[unit] = dot(&of_hidden, &weights[row + UNITS]);
            }
            for item in items {
                self.add_item(kind, item, &mut pools, of_promises.next().unwrap_or(0.0));
            }
        }
    }

    fn add_item(&mut self, kind: usize, item: &Item, pools: &mut Pools, of_promise: f32) {
        let (units, promise) = self.network.read(kind, item);
        let mut pooled = units;
        pooled[PROMISE] = promise.max(0.0);
        let mut of_units = pools.of_sums;
        for unit in 0..UNITS {
            // Of items that tie for a peak, the first answers for it.
            let is_peak = pooled[unit] == pools.peaks[unit];
            pools.peaks[unit] = if is_peak { -1.0 } else { pools.peaks[unit] };
            of_units[unit] += if is_peak { pools.of_peaks[unit] } else { 0.0 };
        }
        let of_promise = of_promise + mem::take(&mut of_units[PROMISE]) * f32::from(promise > 0.0);
        add(&mut self.rows[PROMISING + kind], &units, of_promise);
        add(&mut of_units, &self.network.rows[PROMISING + kind], of_promise);
        let of_units = where_firing(&units, of_units);
        let rows = &mut self.rows[READING + kind * FEATURES..][..FEATURES];
        rows.iter_mut().zip(item).for_each(|(row, &feature)| add(row, &of_units, feature));
    }
}

/// The peaks of one kind of item, and the slopes of its pools.
struct Pools {
    peaks: Activations,
    of_sums: Activations,
    of_peaks: Activations,
}

/// It may pass 1 a little, so that too high a chance still has a slope.
fn chance(outputs: &LayerOutputs) -> f32 {
    (-outputs.cost).exp().min(1.5)
}

fn where_firing(units: &Activations, slopes: Activations) -> Activations {
    array::from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}
