//! Two overlapping numbers that settle some cells together.

use super::frame::Patch;

/// What two numbers prove. The patches are round the one that was asked about.
#[derive(Clone, Copy)]
pub struct TellingPair {
    /// The number whose own cells are the `mines`, and the one whose own cells are `safe`.
    pub more: usize,
    pub fewer: usize,
    /// The bit of the number that was not asked about.
    pub partner: u32,
    pub shared: Patch,
    pub mines: Patch,
    pub safe: Patch,
}
