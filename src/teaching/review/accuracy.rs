//! One figure for how well a game was played, by the curve and the means that Lichess publishes.

/// `losses` has the share of the chance of winning that each move threw away. The harmonic mean
/// keeps many good moves from drowning one blunder.
pub fn accuracy(losses: &[f64]) -> f64 {
    if losses.iter().all(|&loss| loss == 0.0) {
        return 100.0;
    }
    let of_a_move = |loss: &f64| (103.167 * (-4.3544 * loss).exp() - 2.167).clamp(0.0, 100.0);
    let (moves, figures) = (losses.len() as f64, losses.iter().map(of_a_move));
    let mean = figures.clone().sum::<f64>() / moves;
    let harmonic_mean = moves / figures.map(|figure| 1.0 / figure.max(1.0)).sum::<f64>();
    (mean + harmonic_mean) / 2.0
}
