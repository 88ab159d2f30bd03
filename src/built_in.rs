//! The files of `assets/` that `build.rs` put into the binary.

/// Paths below `assets/`, with forward slashes and in order, and their bytes.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
