//! The `akna` program.

fn main() -> std::process::ExitCode {
    akna::run()
}
