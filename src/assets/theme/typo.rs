//! Recognises a misspelt name of a file or a key.

/// Whether `typed` is `meant`, but for one slip of the fingers in a word long enough to tell.
pub(super) fn is_a_slip_for(typed: &str, meant: &str) -> bool {
    strsim::osa_distance(typed, meant) <= usize::from(meant.len() > 2)
}
