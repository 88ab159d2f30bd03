//! `saved-game.txt`: which games were played last. It only puts them in order, so no game is lost
//! with it.

use akna_language::{Text, text};

use super::GameId;
use super::file_store::{FileStore, StoredFile, check_version};

const FILE: StoredFile = StoredFile { name: "saved-game.txt", is_edited_by_hand: false };
const SIGNATURE: &str = "akna-saved-game";
const VERSION: u64 = 1;
const MOST_GAMES: usize = 8;

/// Newest first. Some of the games may be gone.
pub fn read(store: &mut FileStore) -> Vec<GameId> {
    store.open_usable(FILE, parse).ok().and_then(|(_, games)| games).unwrap_or_default()
}

pub fn put_first(store: &mut FileStore, first: GameId) -> Result<(), Text> {
    let (name, games) = store.open_usable(FILE, parse)?;
    let mut games = games.unwrap_or_default();
    if games.first() == Some(&first) {
        return Ok(());
    }
    games.retain(|&game| game != first && store.has(&game.file()));
    games.insert(0, first);
    let games: Vec<_> = games.iter().take(MOST_GAMES).map(GameId::to_string).collect();
    store.disk.write(&name, format!("{SIGNATURE} {VERSION} {}\n", games.join(" ")).as_bytes())
}

fn parse(bytes: &[u8]) -> Result<Vec<GameId>, Text> {
    let damaged = || text!("line-is-damaged", line = 1);
    let words: Vec<_> = str::from_utf8(bytes).map_err(|_| damaged())?.split_whitespace().collect();
    let [SIGNATURE, version, games @ ..] = &words[..] else { return Err(damaged()) };
    check_version(version.parse().map_err(|_| damaged())?, VERSION)?;
    let games: Option<Vec<_>> = games.iter().map(|id| GameId::parse(id)).collect();
    games.filter(|games| (1..=MOST_GAMES).contains(&games.len())).ok_or_else(damaged)
}
