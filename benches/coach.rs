//! Gives the account of 1,000 Expert replays on one core, beside reading the same files and playing
//! them through the rules. `AKNA_REPLAYS` may name files to take instead of made-up games.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use akna_coach::made_up_players::MadeUpPlayer;
use akna_coach::{Account, Assessment, Weakness};
use akna_field::Level;
use akna_formats::{file, recording};
use akna_game::Game;

const REPLAYS: usize = 1000;

fn main() {
    let files = env::var_os("AKNA_REPLAYS").map_or_else(made_up_games, |paths| {
        let read = |path: std::path::PathBuf| (path.display().to_string(), fs::read(path).unwrap());
        env::split_paths(&paths).map(read).collect()
    });
    let replays = files.iter().cycle().take(REPLAYS);

    let began = Instant::now();
    let read = |(name, bytes): &(String, Vec<u8>)| Account::of_file(name, bytes).finish().unwrap();
    let accounts = Vec::from_iter(replays.clone().map(read));
    assert_eq!(Assessment::of(&Vec::from_iter(&accounts)).games, REPLAYS);
    let ours = began.elapsed();

    let began = Instant::now();
    for (name, bytes) in replays {
        black_box(Game::new(file::read_replay(name, bytes).unwrap().recording));
    }
    let floor = began.elapsed();
    println!("{REPLAYS} replays, of {} games", files.len());
    println!("read and play     {floor:.1?}");
    println!("give the account  {ours:.1?}, ratio {:.2}", ours.div_duration_f64(floor));
}

/// They are all won, so each is as long as a game on Expert gets.
fn made_up_games() -> Vec<(String, Vec<u8>)> {
    let player =
        MadeUpPlayer { level: Level::EXPERT, ..MadeUpPlayer::with(Weakness::UnusedFlags, 400.0) };
    let file = |seed| ("game.akna".into(), recording::write(&player.play(seed).recording).into());
    (0..100).map(file).collect()
}
