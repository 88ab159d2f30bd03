//! An answer of the coach: its picture on the board, and its page with the buttons that turn it.

mod letters;
mod page;
mod picture;
mod regions;
mod signs;

pub use page::PageView;
pub(super) use picture::paint_picture;
pub(super) use signs::paint_sign;
