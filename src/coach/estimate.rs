//! A figure from several games, with how far it may be off by chance.

/// One thing is asked, so the bar is lower than for a cost.
const ERRORS_FOR_A_CHANGE: f64 = 2.0;

/// Each game is one sample, since the moves of a game share its pace and its mood.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    /// The standard error. It is infinite for fewer than two games.
    pub error: f64,
    /// The games that had any of the unit.
    pub games: usize,
}

impl Estimate {
    pub fn mean(values: impl Iterator<Item = f64>) -> Self {
        Self::ratio(values.map(|value| (value, 1.0)).collect())
    }

    /// The sum of the amounts over the sum of the units, such as seconds for each time met.
    pub fn ratio(mut amounts_and_units: Vec<(f64, f64)>) -> Self {
        amounts_and_units.retain(|&(_, units)| units > 0.0);
        let (samples, games) = (amounts_and_units.iter(), amounts_and_units.len());
        let units = samples.clone().map(|it| it.1).sum::<f64>().max(f64::MIN_POSITIVE);
        let value = samples.clone().map(|it| it.0).sum::<f64>() / units;
        let squares: f64 = samples.map(|(amount, units)| (amount - value * units).powi(2)).sum();
        let error = match games {
            0 | 1 => f64::INFINITY,
            _ => (squares * games as f64 / (games - 1) as f64).sqrt() / units,
        };
        Self { value, error, games }
    }

    /// Whether it lies so many standard errors above zero. Few games tell their own error badly,
    /// so they need more: this follows Student's t.
    pub fn is_above_zero(self, errors: f64) -> bool {
        let widening = 1.0 + errors / self.games.saturating_sub(1) as f64;
        self.value > errors * widening * self.error
    }

    /// Whether the two lie further apart than chance would put them.
    pub fn differs_from(self, other: Self) -> bool {
        let gap = Self {
            value: (self.value - other.value).abs(),
            error: (self.error.powi(2) + other.error.powi(2)).sqrt(),
            games: self.games.min(other.games),
        };
        gap.is_above_zero(ERRORS_FOR_A_CHANGE)
    }
}
