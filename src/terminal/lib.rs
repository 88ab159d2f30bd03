//! The commands that need no display.

mod autoplay;
pub mod classroom;
mod console;
mod convert;
mod explain;
mod failure;
mod generate;
mod hint;
mod keyboard;
mod pages;
mod picture;
mod play;
mod position;
mod puzzle;
mod review;
mod stats;
mod themes;

pub use autoplay::Games;
pub use console::{Console, read_input, read_replay, setup_of};
pub use convert::Convert;
pub use explain::Explain;
pub use failure::{Failure, Outcome};
pub use generate::Generate;
pub use hint::AskHint;
pub use play::Play;
#[cfg(feature = "internals")]
pub use play::order;
pub use puzzle::Puzzles;
pub use review::AskReview;
pub use stats::Stats;
pub use themes::Themes;
