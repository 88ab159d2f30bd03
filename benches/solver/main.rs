//! The solver's strength and speed, beside `ms_toollib` and `sgt-mines`. Linux only.
//!
//! `cargo bench -p akna --no-default-features --features peers --bench solver -- [PART…]` runs the named
//! parts, or all of them.

mod boards;
mod clicks;
mod clock;
mod fair_play;
mod large;
mod odds;
mod puzzles;
mod teaching;
mod wins;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 10] = [
        ("odds", odds::run),
        ("boards", boards::run),
        ("large", large::run),
        ("teaching", teaching::run),
        ("puzzles", puzzles::run),
        ("fair", fair_play::run),
        ("clicks", clicks::run),
        ("speed", wins::speed_beside_release_1),
        ("wins", wins::on_expert),
        ("other-wins", wins::on_other_boards),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            run();
        }
    }
}
