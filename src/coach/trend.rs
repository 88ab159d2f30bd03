//! How long the last wins took, and whether that is less than it was.

use akna_language::{Text, text};

use super::assessment::FEWEST_GAMES;
use super::estimate::Estimate;
use super::seconds_in_words;

const LAST_WINS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// How many wins `seconds` is the average of.
    pub wins: usize,
    pub seconds: f64,
    comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Comparison {
    WinsNeeded(usize),
    /// `gain` is in seconds, and `None` if chance could have made it.
    Made {
        gain: Option<f64>,
        is_with_a_month_ago: bool,
    },
}

impl Trend {
    /// `wins` has their seconds, the oldest first. So many of them are a month old or more.
    pub fn of(wins: &[f64], month_old: usize) -> Option<Self> {
        // While the wins are few, half of them are the earlier ones.
        let count = if wins.len() < 2 * FEWEST_GAMES { wins.len() } else { wins.len() / 2 };
        let (earlier, last) = wins.split_at(wins.len() - count.min(LAST_WINS));
        let now = average(last);
        let is_with_a_month_ago = (FEWEST_GAMES..=earlier.len()).contains(&month_old);
        let earlier = if is_with_a_month_ago { &earlier[..month_old] } else { earlier };
        let comparison = if earlier.is_empty() {
            Comparison::WinsNeeded(2 * FEWEST_GAMES - wins.len())
        } else {
            let then = average(&earlier[earlier.len().saturating_sub(LAST_WINS)..]);
            Comparison::Made {
                gain: then.differs_from(now).then_some(then.value - now.value),
                is_with_a_month_ago,
            }
        };
        (!wins.is_empty()).then_some(Self { wins: last.len(), seconds: now.value, comparison })
    }

    pub fn is_faster(self) -> bool {
        matches!(self.comparison, Comparison::Made { gain: Some(0.0..), .. })
    }

    /// "21 s faster than a month ago"
    pub fn in_words(self) -> Text {
        let (gain, is_with_a_month_ago) = match self.comparison {
            Comparison::WinsNeeded(wins) => return text!("trend-needs-wins", wins = wins),
            Comparison::Made { gain, is_with_a_month_ago } => (gain, is_with_a_month_ago),
        };
        let words = match gain {
            Some(gain @ 0.0..) => text!("trend-faster", by = seconds_in_words(gain)),
            Some(gain) => text!("trend-slower", by = seconds_in_words(-gain)),
            None => text!("trend-level"),
        };
        words.with("than", if is_with_a_month_ago { "month" } else { "before" })
    }
}

/// Of five wins or more, the slowest counts as the next slowest, and the fastest likewise. So one
/// win with a long break in it makes no trend.
fn average(wins: &[f64]) -> Estimate {
    let mut sorted = wins.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let bounds = match sorted[..] {
        [_, low, _, .., high, _] => [low, high],
        _ => [0.0, f64::INFINITY],
    };
    Estimate::mean(wins.iter().map(|seconds| seconds.clamp(bounds[0], bounds[1])))
}
