//! `races.txt`: the log of the games that came in challenges, and of the player's own in them.

mod under_way;

use akna_contests::{Finish, RaceEntry, RaceHistory};
use akna_field::{Grid, Level};
use akna_formats::challenge::Challenge;
use akna_game::Game;
use akna_language::Text;
pub use under_way::RaceFile;
pub(super) use under_way::{FOLDER, board_of_a_file};

use super::file_store::StoredFile;
use super::log::{Contents, LogFormat};
use super::{Storage, fingerprint};

const VERSION: u64 = 1;

pub(super) const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "races.txt", is_edited_by_hand: false },
    former_files: &[],
    newest_version: VERSION,
    identity: |stored| read(stored).map(|_| stored.to_owned()),
    counts_repeats: false,
};

impl Contents for RaceHistory {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, stored: &str) -> bool {
        read(stored).map(|entry| RaceHistory::add(self, entry)).is_some()
    }
}

impl Storage {
    /// With what other windows have added. The file is read only if it changed.
    pub fn races(&mut self) -> &RaceHistory {
        self.races.read(&mut self.store)
    }

    /// Fails for a game that is too large for a link.
    pub fn note_own_race(&mut self, game: &Challenge) -> Result<(), Text> {
        self.note_race(&game.clone().signed(""), None)
    }

    pub fn note_rivals_race(&mut self, game: &Challenge) -> Result<(), Text> {
        self.note_race(game, Some(game.name().unwrap_or_default().to_owned()))
    }

    /// Whether it is a game of the player's own, under whatever name.
    pub fn is_own_race(&mut self, game: &Challenge) -> bool {
        let code = game.clone().signed("").code();
        code.is_ok_and(|code| self.races().find(&code).is_some_and(|entry| entry.rival.is_none()))
    }

    /// A game that is there already is not stored again.
    fn note_race(&mut self, game: &Challenge, rival: Option<String>) -> Result<(), Text> {
        let code = game.code()?;
        if self.races().find(&code).is_none() {
            let finish =
                Finish::of(&Game::new(game.recording().clone()).board(), game.help.is_any());
            let (board, level) = (fingerprint(game.layout()), game.layout().level());
            let entry = RaceEntry { board, level, finish, code, rival };
            self.races.append(&mut self.store, write(&entry));
        }
        Ok(())
    }
}

/// The name comes last, so that it may have commas.
fn write(RaceEntry { board, level, finish, code, rival }: &RaceEntry) -> String {
    let Finish { millis, is_won, per_mille, is_helped } = *finish;
    let level = format!("{},{},{}", level.grid().columns(), level.grid().rows(), level.mines());
    let finish = format!("{millis},{},{per_mille},{}", u8::from(is_won), u8::from(is_helped));
    let player = rival.as_ref().map_or("own,".into(), |name| format!("rival,{name}"));
    format!("{VERSION},{board:08x},{level},{finish},{code},{player}")
}

fn read(entry: &str) -> Option<RaceEntry> {
    let fields = Vec::from_iter(entry.strip_prefix(&format!("{VERSION},"))?.splitn(11, ','));
    let [board, numbers @ .., code, side, name] = &fields[..] else { return None };
    let numbers = numbers.iter().map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let [columns, rows, mines, millis, won @ (0 | 1), per_mille, helped @ (0 | 1)] = numbers[..]
    else {
        return None;
    };
    let grid = Grid::new(columns as usize, rows as usize).ok()?;
    Some(RaceEntry {
        board: u32::from_str_radix(board, 16).ok()?,
        level: Level::new(grid, mines as usize).ok()?,
        finish: Finish { millis, is_won: won == 1, per_mille, is_helped: helped == 1 },
        code: code.to_string(),
        rival: match *side {
            "own" => None,
            "rival" => Some(name.to_string()),
            _ => return None,
        },
    })
}
