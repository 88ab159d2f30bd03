//! The `i358` program: the classroom dialog, in Hungarian.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    akna::run_i358()
}

/// A page has no terminal, but Cargo builds every binary for every target.
#[cfg(target_arch = "wasm32")]
fn main() {}
