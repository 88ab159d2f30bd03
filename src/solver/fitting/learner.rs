//! Moves the weights down the slopes of their errors, by Muon: momentum, made even in all directions.

use std::array;

use super::examples::TrainingExample;
use super::slopes::Slopes;
use crate::guess::inputs::FEATURES;
use crate::guess::network::{
    Activations, DIRECT, Network, PROMISING, READING, ROWS, UNITS, WEIGHING, add, dot, weigh,
};

const MOMENTUM: f32 = 0.9;
/// The pull of each weight towards 0.
const DECAY: f32 = 0.02;

pub struct Learner {
    pub network: Network,
    momentum: Vec<Activations>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self { network, momentum: vec![[0.0; UNITS]; ROWS] }
    }

    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a TrainingExample>, rate: f32) {
        let mut slopes = Slopes::new(&self.network);
        batch.for_each(|example| slopes.add_example(example));
        let mut direction = slopes.rows;
        for (momentum, slopes) in self.momentum.iter_mut().zip(&mut direction) {
            // The tiny push keeps the momentum of an idle unit from becoming subnormal, and slow.
            *momentum = array::from_fn(|unit| MOMENTUM * (momentum[unit] + slopes[unit] + 1e-9));
            add(slopes, momentum, 1.0);
        }
        // Each layer, with its pace.
        let readings = (READING..WEIGHING).step_by(FEATURES).map(|row| (row..row + FEATURES, 1.0));
        let others = [(WEIGHING..DIRECT, 1.5), (DIRECT..PROMISING, 0.05), (PROMISING..ROWS, 0.2)];
        for (layer, pace) in readings.chain(others) {
            let direction = &mut direction[layer.clone()];
            even_out(direction);
            for (row, direction) in self.network.rows[layer].iter_mut().zip(direction) {
                *row = row.map(|weight| weight * (1.0 - rate * DECAY));
                add(row, direction, -rate * pace);
            }
        }
    }
}

/// Brings all singular values of a matrix near 1, by Newton and Schulz's iteration.
fn even_out(matrix: &mut [Activations]) {
    let norm = matrix.iter().map(|row| dot(row, row)).sum::<f32>().sqrt();
    matrix.as_flattened_mut().iter_mut().for_each(|entry| *entry /= norm);
    for _ in 0..5 {
        let mut gram = [[0.0; UNITS]; UNITS];
        for row in &*matrix {
            gram.iter_mut().zip(row).for_each(|(sum, &entry)| add(sum, row, entry));
        }
        let factor: [Activations; UNITS] = array::from_fn(|index| {
            let mut row = weigh(&gram[index], &gram).map(|entry| 2.0315 * entry);
            add(&mut row, &gram[index], -4.775);
            row[index] += 3.4445;
            row
        });
        matrix.iter_mut().for_each(|row| *row = weigh(row, &factor));
    }
}
