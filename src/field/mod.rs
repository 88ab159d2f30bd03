//! The minefield as plain data: grids, layouts, dealing and the cascade's walk. No Bevy.

mod cascade;
mod deal;
mod grid;
mod layout;
mod level;
#[cfg(test)]
mod tests;

pub use cascade::{Reached, Reveal, cascade};
pub use deal::{Dice, FirstClick, deal};
pub use grid::{Grid, Position};
pub use layout::Layout;
pub use level::Level;
