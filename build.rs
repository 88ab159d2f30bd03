//! Builds the files of `assets/` into the binary, as a table of paths and bytes.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The page downloads themes, sounds and fonts itself, so that they can be swapped.
    let on_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let folder = if on_web { "assets/languages" } else { "assets" };
    println!("cargo::rerun-if-changed={folder}");

    let mut table = String::from("&[\n");
    for file in files_in(Path::new(folder))? {
        let path = file.to_string_lossy().replace('\\', "/");
        let name = path.trim_start_matches("assets/");
        let bytes =
            format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
        writeln!(table, "({name:?}, {bytes}),").map_err(io::Error::other)?;
    }
    table.push(']');

    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("built_in.rs"), table)
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
