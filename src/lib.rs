//! Akna, a Minesweeper on Bevy. `docs/architecture.md` is the map.

// Much of the core serves only the window, or only the terminal.
#![cfg_attr(any(not(feature = "window"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod built_in;

mod language;

mod field;

mod solver;

mod game;

mod formats;

mod storage;

mod theme;

#[cfg(not(target_arch = "wasm32"))]
mod terminal;

#[cfg(feature = "window")]
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

/// Runs `akna` with the arguments of the process.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Runs the game in the page that loaded it.
#[cfg(all(target_arch = "wasm32", feature = "window"))]
pub fn run() -> std::process::ExitCode {
    window::open(window::take_link())
        .map_or(std::process::ExitCode::FAILURE, |()| std::process::ExitCode::SUCCESS)
}

/// Runs `i358` with the arguments of the process.
#[cfg(not(target_arch = "wasm32"))]
pub fn run_i358() -> std::process::ExitCode {
    cli::run_i358()
}

/// The crate's insides, for its own benchmarks and fuzz targets. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::field::*;
    pub use crate::formats::measures::Difficulty;
    pub use crate::formats::{code, file, options, recording, text};
    pub use crate::game::*;
    pub use crate::language::*;
    pub use crate::solver::*;
    pub use crate::storage::*;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::terminal::order;
    pub use crate::theme::{AssetFiles, Skin, Theme};
    #[cfg(feature = "window")]
    pub use crate::window::test_app::{TestApp, TestLaunch};
}
