//! Deduction, odds, guessing and no-guess boards, from what a player sees. No Bevy.
//!
//! `docs/solver.md` tells how the pieces fit.

mod analysis;
mod autoplay;
mod deduce;
mod effort;
mod facts;
mod frame;
mod guess;
mod hint;
mod no_guess;
mod odds;
mod player;
mod proof;
mod secret;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod words;

pub use analysis::{Analysis, Depth, Study};
#[cfg(not(target_arch = "wasm32"))]
pub use autoplay::Autoplay;
pub use effort::Progress;
#[cfg(not(target_arch = "wasm32"))]
pub use guess::best_start;
pub use hint::Hint;
pub use no_guess::NoGuess;
pub use proof::{Proof, Rule};
#[cfg(any(test, not(terminal_only)))]
pub use verdict::Verdict;
pub use view::View;
