//! The search for a board of a grade: by dealing, and then by repairing.

use super::repair::repair;
use super::request::{Fit, Request};
use crate::field::{Dice, Layout};
use crate::solver::effort::Effort;
use crate::solver::player::Player;
use crate::solver::secret::Secret;

const ALLOWANCE: u64 = 250_000_000;

/// `None` if the effort runs out.
pub async fn repair_to_grade(
    request: Request,
    player: &mut Player<f64>,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Layout> {
    let mut layout = request.deal(dice);
    while effort.spent() < ALLOWANCE {
        layout = repair(request, layout, ALLOWANCE, player, dice, effort).await?;
        match request.judge(&Secret::new(&layout), player, effort).await {
            Fit::Right => return Some(layout),
            Fit::TooEasy => layout = request.deal(dice),
            // A repair has broken an earlier step, and the next mends that.
            Fit::TooHard => {}
        }
    }
    None
}
