//! The files of other Minesweepers. Each replay format is read into a [`Video`] of mouse events,
//! which [`import`] turns into moves; [`export`] goes the other way.

pub mod avf;
pub mod evf;
mod export;
mod import;
pub mod mbf;
pub mod rawvf;
pub mod rmv;
mod video;
mod words;

pub use export::export;
pub use import::import;
pub use video::{Stated, Video};
pub use words::printable;
