//! The commands that need no display.

mod autoplay;
pub mod classroom;
mod console;
mod convert;
mod failure;
mod generate;
mod hint;
mod keyboard;
mod picture;
mod play;
mod stats;
mod themes;

pub use autoplay::Games;
pub use console::{Console, read_input, setup_of};
pub use convert::Convert;
pub use failure::{Failure, Outcome};
pub use generate::Generate;
pub use hint::AskHint;
pub use play::Play;
#[cfg(feature = "internals")]
pub use play::order;
pub use stats::Stats;
pub use themes::Themes;
