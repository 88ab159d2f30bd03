//! Tells Cargo of new assets, names the build that has only the terminal, and gives `akna.exe` its icon.

use std::env;

fn main() {
    // `include_dir!` notices a changed file, but not a new one.
    println!("cargo::rerun-if-changed=assets");

    println!("cargo::rustc-check-cfg=cfg(terminal_only)");
    if ["CARGO_FEATURE_WINDOW", "CARGO_FEATURE_INTERNALS"].iter().all(|on| env::var(on).is_err()) {
        println!("cargo::rustc-cfg=terminal_only");
    }

    if env::var("CARGO_CFG_WINDOWS").is_ok() {
        println!("cargo::rerun-if-changed=packaging");
        winresource::WindowsResource::new()
            .set("ProductName", "Akna")
            .set("FileDescription", "Akna")
            .set_icon("packaging/akna.ico")
            .set_manifest_file("packaging/akna.manifest")
            .compile_for("akna")
            .expect("the linker's tools include a resource compiler");
    }
}
