//! A small neural network that reads a [`NetworkInputs`] and tells how likely the game is to be won.
//!
//! Each item is read alone, by the weights of its kind. What the items of a kind say is pooled as
//! sums and as peaks, so their order and their number are free. A hidden layer weighs the pools.
//! An item also gets a *promise*, which for a guess tells how it will score beside the others.

use std::sync::{Arc, OnceLock};

use akna_field::Level;

use super::inputs::{FEATURES, Item, KINDS, NetworkInputs};

pub const UNITS: usize = 32;
pub type Activations = [f32; UNITS];

/// Where each layer's rows of weights begin. A row leads from one input to all units.
pub const READING: usize = 0;
pub const WEIGHING: usize = READING + KINDS * FEATURES;
/// These lead to the cost: a row from each kind's sums, and one from the hidden layer.
pub const DIRECT: usize = WEIGHING + KINDS * 2 * UNITS;
pub const OUTPUT: usize = DIRECT + KINDS;
/// These lead from an item's units to its promise, a row for each kind.
pub const PROMISING: usize = OUTPUT + 1;
pub const ROWS: usize = PROMISING + KINDS;
/// The unit that passes an item's promise on to the pools.
pub const PROMISE: usize = UNITS - 1;

/// What an item of each kind counts for in a sum, so that usual sums are near 1.
pub const SHARES: [f32; KINDS] = [0.08, 0.4, 0.3, 1.0];
/// A weight is stored as a little-endian `i16`, in these steps.
pub const STEP: f32 = 1.0 / 2048.0;

/// The boards that a set of weights is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardClass {
    /// Up to the cells of Intermediate. Most of their losses come in the first few moves.
    Small,
    Large,
}

impl BoardClass {
    pub fn of(level: Level) -> Self {
        if level.grid().cells() <= 256 { Self::Small } else { Self::Large }
    }

    /// The built-in weights, as `akna-fit` wrote them.
    pub fn weights(self) -> &'static [u8] {
        match self {
            Self::Small => include_bytes!("weights-small.bin"),
            Self::Large => include_bytes!("weights-large.bin"),
        }
    }
}

#[derive(Clone)]
pub struct Network {
    pub rows: Vec<Activations>,
}

/// What each layer gives for one position.
#[derive(Default)]
pub struct LayerOutputs {
    pub sums: [Activations; KINDS],
    pub peaks: [Activations; KINDS],
    pub hidden: Activations,
    /// The chance to win is e to the minus this, so the costs of far-apart troubles add up.
    pub cost: f32,
}

impl Network {
    pub fn fitted(boards: BoardClass) -> Arc<Self> {
        static FITTED: [OnceLock<Arc<Network>>; 2] = [OnceLock::new(), OnceLock::new()];
        FITTED[boards as usize].get_or_init(|| Arc::new(Self::from_bytes(boards.weights()))).clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&bytes| f32::from(i16::from_le_bytes(bytes)) * STEP;
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(weight).collect();
        Self { rows: weights.as_chunks().0[..ROWS].to_vec() }
    }

    /// `promises` gets that of each item, the guesses first.
    pub fn forward(&self, inputs: &NetworkInputs, promises: &mut Vec<f32>) -> LayerOutputs {
        promises.clear();
        let mut outputs = LayerOutputs::default();
        for (kind, items) in inputs.iter().enumerate() {
            let (mut sums, mut peaks) = ([0.0; UNITS], [0.0; UNITS]);
            for item in items {
                let (mut units, promise) = self.read(kind, item);
                units[PROMISE] = promise.max(0.0);
                promises.push(promise);
                add(&mut sums, &units, SHARES[kind]);
                raise(&mut peaks, &units);
            }
            let rows = &self.rows[WEIGHING + kind * 2 * UNITS..];
            add(&mut outputs.hidden, &weigh(&sums.map(squash), rows), 1.0);
            add(&mut outputs.hidden, &weigh(&peaks, &rows[UNITS..]), 1.0);
            outputs.cost += dot(&sums, &self.rows[DIRECT + kind]);
            (outputs.sums[kind], outputs.peaks[kind]) = (sums, peaks);
        }
        raise(&mut outputs.hidden, &[0.0; UNITS]);
        outputs.cost += dot(&outputs.hidden, &self.rows[OUTPUT]);
        outputs
    }

    /// An item's units, and its promise.
    #[inline]
    pub fn read(&self, kind: usize, item: &Item) -> (Activations, f32) {
        let mut units = weigh(item, &self.rows[READING + kind * FEATURES..]);
        raise(&mut units, &[0.0; UNITS]);
        (units, 1.0 + dot(&units, &self.rows[PROMISING + kind]))
    }
}

/// Keeps the sums of a large board within what the hidden layer was fitted on.
#[inline]
pub fn squash(sum: f32) -> f32 {
    2.0 * sum / (1.0 + sum)
}

#[inline]
pub fn add(sum: &mut Activations, units: &Activations, factor: f32) {
    sum.iter_mut().zip(units).for_each(|(sum, unit)| *sum += factor * unit);
}

/// Each input times its row, added up. Inlined, it loses some of its vector steps.
#[inline(never)]
pub fn weigh<const INPUTS: usize>(inputs: &[f32; INPUTS], rows: &[Activations]) -> Activations {
    let mut units = [0.0; UNITS];
    inputs.iter().zip(&rows[..INPUTS]).for_each(|(&input, row)| add(&mut units, row, input));
    units
}

#[inline]
pub fn dot(one: &Activations, other: &Activations) -> f32 {
    // Eight sums side by side, which the compiler turns into vector steps.
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline]
fn raise(units: &mut Activations, floors: &Activations) {
    for (unit, &floor) in units.iter_mut().zip(floors) {
        // Unlike `f32::max`, this is one instruction.
        *unit = if *unit > floor { *unit } else { floor };
    }
}
