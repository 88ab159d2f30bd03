//! Dialogs with the real `akna` and `i358`.

mod classroom;
mod generate;
mod play;
mod program;
mod puzzle;
mod solver;
mod statuses;
mod teaching;
