//! The minefield as plain data: grids, layouts, and dealing. No Bevy.

mod deal;
mod flood;
mod grid;
mod layout;
mod level;
#[cfg(test)]
mod tests;

pub use deal::{Dice, FirstClick, deal};
pub use flood::flood;
pub use grid::{Grid, Position};
pub use layout::Layout;
pub use level::Level;
