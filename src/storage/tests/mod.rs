mod backup;
mod coaching;
mod diary;
mod fragile_disk;
mod history;
mod migration;
mod saved_game;
mod selection;
mod settings;
mod sightings;
mod syncing;
mod trouble;

use std::path::Path;

use akna_clicks::measures::Measures;
use akna_field::{Dice, Position};
use akna_formats::text::read_layout;
use akna_game::{Game, Move, Phase, Recording, Setup};

use super::*;

/// A window that has just started.
fn window(disk: &Memory) -> Storage {
    Storage::new(Box::new(disk.clone()))
}

fn window_in(folder: &Path) -> Storage {
    Storage::new(Box::new(Folder(Some(folder.into()))))
}

/// What the first release stored. These files must open in every later one.
fn samples() -> Storage {
    window_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/home"))
}

fn open(column: u16) -> Move {
    Move::Open(Position::new(0, column - 1))
}

/// A game on `*..*` that nobody has seen before.
fn game_after(moves: &[Move]) -> Game {
    let mut setup = Setup::on(read_layout(b"*..*").unwrap());
    setup.known = false;
    let mut game = Game::new(setup);
    for &played in moves {
        game.play(played);
    }
    game
}

fn recording_of(moves: &[Move]) -> Recording {
    game_after(moves).board().recording().clone()
}

/// Has the window play this game from now on, and saves it.
fn begin(storage: &mut Storage, recording: &Recording) -> GameId {
    storage.begin_game(GameId(Dice::fresh_seed()), recording, SaveFrom::Now);
    storage.save_game(recording);
    storage.game_id()
}

/// As a start does.
fn resume(storage: &mut Storage) -> Option<Recording> {
    storage.last_game().map(|game| storage.go_on_with(game))
}

/// Plays a game and stores its record, as if it had taken `millis`.
fn finish(storage: &mut Storage, moves: &[Move], millis: u32) -> Record {
    let mut game = game_after(moves);
    let board = game.board();
    let mut record = Record::of_board(&board);
    record.measures.millis = millis;
    storage.begin_game(GameId(Dice::fresh_seed()), board.recording(), SaveFrom::Now);
    storage.record_game(record, board.recording());
    *storage.records().last().unwrap()
}

fn win(storage: &mut Storage, millis: u32) -> Record {
    finish(storage, &[open(2), open(3)], millis)
}
