//! Races: two games on one board, compared.

mod fairness;
mod finish;
mod history;
mod pace;

pub use fairness::needs_a_guess;
pub use finish::{Finish, Standing};
pub use history::{Duel, RaceEntry, RaceHistory, Rival};
pub use pace::{Lead, Pace, Stretch};
