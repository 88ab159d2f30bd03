//! Numbers of layouts. They pass the range of `f64` on boards of more than a thousand cells.

use std::ops::{Add, Div, Mul};

use akna_field::Grid;

/// A number that is zero only if no layout was counted into it.
pub trait Weight:
    Copy + PartialEq + Add<Output = Self> + Mul<Output = Self> + Send + Sync + Default + 'static
{
    const ZERO: Self;
    const ONE: Self;
    /// Multiplications and additions in one unit of effort.
    const SPEED: usize;

    /// From a number that is 0, or within a factor of 2^256 of 1.
    fn of(number: f64) -> Self;
    fn from_wide(wide: Wide) -> Self;
    /// `self / whole`.
    fn share_of(self, whole: Self) -> f64;
}

/// Whether `f64` holds every count on this grid: there are fewer layouts than 2 to the cells.
pub fn fits_f64(grid: Grid) -> bool {
    grid.cells() <= 1000
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const SPEED: usize = 8;

    fn of(number: f64) -> Self {
        number
    }

    fn from_wide(wide: Wide) -> Self {
        wide.share_of(Wide::ONE)
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits` times 2^256 to the power of `steps`, where `digits` is 0 or from 1 to below 2^256.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wide {
    digits: f64,
    steps: i32,
}

const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn carried(digits: f64, steps: i32) -> Self {
        if digits >= STEP {
            Self { digits: digits / STEP, steps: steps + 1 }
        } else if digits >= 1.0 {
            Self { digits, steps }
        } else if digits > 0.0 {
            Self { digits: digits * STEP, steps: steps - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, steps: 0 };
    const ONE: Self = Self { digits: 1.0, steps: 0 };
    const SPEED: usize = 2;

    fn of(number: f64) -> Self {
        Self::carried(number, 0)
    }

    fn from_wide(wide: Wide) -> Self {
        wide
    }

    fn share_of(self, whole: Self) -> f64 {
        let steps = self.steps - whole.steps;
        let step = if steps < 0 { 1.0 / STEP } else { STEP };
        (0..steps.abs().min(6)).fold(self.digits / whole.digits, |share, _| share * step)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let self_is_larger = other.digits == 0.0 || self.digits != 0.0 && self.steps >= other.steps;
        let (large, small) = if self_is_larger { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::carried(large.digits + small.digits, large.steps),
            1 => Self::carried(large.digits + small.digits / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::carried(self.digits * other.digits, self.steps + other.steps)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::carried(self.digits / other.digits, self.steps - other.steps)
    }
}

/// The chance of a mine from the weights for and against. It is 0 or 1 only if that is certain.
#[inline]
pub fn risk<W: Weight>(mined: W, clear: W) -> f64 {
    if mined == W::ZERO {
        0.0
    } else if clear == W::ZERO {
        1.0
    } else {
        mined.share_of(mined + clear).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}
