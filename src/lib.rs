//! Akna, a Minesweeper on Bevy. `docs/architecture.md` is the map.

// Each module uses only those above it. The usual build uses all of each, so that is where dead
// code shows; the terminal alone and the page each leave a part unused.
mod built_in;

#[cfg_attr(terminal_only, expect(dead_code, reason = "only the window changes its language"))]
mod language;

#[cfg_attr(terminal_only, expect(dead_code, reason = "only the window draws seeds from a seed"))]
mod field;

#[cfg_attr(
    target_arch = "wasm32",
    expect(dead_code, reason = "only the terminal plays games in bulk")
)]
mod solver;

#[cfg_attr(terminal_only, expect(dead_code, reason = "only the window pauses, seeks and paints"))]
mod game;

#[cfg_attr(
    all(terminal_only, not(test)),
    expect(dead_code, unused_imports, reason = "only the window shows the line and the waste")
)]
mod clicks;

#[cfg_attr(
    terminal_only,
    expect(dead_code, unused_imports, reason = "only the window paints, and tries a position")
)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the terminal writes JSON"))]
mod teaching;

#[cfg_attr(
    all(terminal_only, not(test)),
    expect(dead_code, reason = "only the window writes codes")
)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the terminal reads positions"))]
mod formats;

#[cfg_attr(
    terminal_only,
    expect(dead_code, unused_imports, reason = "only the window gives lessons")
)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the terminal prints puzzles"))]
mod learning;

#[cfg_attr(terminal_only, expect(dead_code, reason = "only the window stores games"))]
mod storage;

#[cfg_attr(all(terminal_only, not(test)), expect(dead_code, reason = "only the window draws"))]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no folders"))]
mod theme;

#[cfg(not(target_arch = "wasm32"))]
mod terminal;

#[cfg(feature = "window")]
mod window;

#[cfg(windows)]
mod windows_console;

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

/// The crate's insides, for its own benchmarks, fuzz targets and `akna-fit`. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::clicks::*;
    pub use crate::field::*;
    pub use crate::formats::{code, file, options, recording, text};
    pub use crate::game::*;
    pub use crate::language::*;
    pub use crate::learning::*;
    pub use crate::solver::*;
    pub use crate::storage::*;
    pub use crate::teaching::*;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::terminal::order;
    pub use crate::theme::{AssetFiles, Skin, Theme};
    #[cfg(feature = "window")]
    pub use crate::window::test_app::{TestApp, TestLaunch};
}
