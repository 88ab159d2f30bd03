//! Tells Cargo of new assets, and names the build that has only the terminal.

use std::env;

fn main() {
    // `include_dir!` notices a changed file, but not a new one.
    println!("cargo::rerun-if-changed=assets");

    println!("cargo::rustc-check-cfg=cfg(terminal_only)");
    if ["CARGO_FEATURE_WINDOW", "CARGO_FEATURE_INTERNALS"].iter().all(|on| env::var(on).is_err()) {
        println!("cargo::rustc-cfg=terminal_only");
    }
}
