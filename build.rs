//! Gives `akna.exe` its icon.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=packaging");
    if env::var("CARGO_CFG_WINDOWS").is_ok() {
        winresource::WindowsResource::new()
            .set("ProductName", "Akna")
            .set("FileDescription", "Akna")
            .set_icon("packaging/akna.ico")
            .set_manifest_file("packaging/akna.manifest")
            .compile_for("akna")
            .expect("the linker's tools include a resource compiler");
    }
}
