//! `races/BOARD.akna`: the player's game in a race that has begun, so that a reload goes on with it.

use akna_formats::recording;
use akna_game::Recording;

use crate::Storage;

pub const FOLDER: &str = "races";

/// What one window knows of the file. It writes only while the file is as it left it.
pub struct RaceFile {
    board: u32,
    size: u64,
    /// How many moments the file holds, if this window wrote it last and so may append.
    written: Option<usize>,
}

impl RaceFile {
    pub fn board(&self) -> u32 {
        self.board
    }
}

fn name_of(board: u32) -> String {
    format!("{FOLDER}/{board:08x}.akna")
}

/// `name` has the folder.
pub fn board_of_a_file(name: &str) -> Option<u32> {
    let digits = name.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".akna")?;
    u32::from_str_radix(digits, 16).ok().filter(|&board| name_of(board) == name)
}

impl Storage {
    /// The boards on which a race has begun and not ended.
    pub fn races_under_way(&mut self) -> Vec<u32> {
        let names = self.store.list(FOLDER).into_iter();
        let boards = names.filter_map(|name| board_of_a_file(&format!("{FOLDER}/{name}")));
        boards.filter(|&board| self.races().own_on(board).is_none()).collect()
    }

    /// The board of the race under way that is the try at this day's Sprint.
    pub fn race_on_the_sprint(&mut self, day: u32) -> Option<u32> {
        let is_the_try = |game: Recording| game.setup.daily == Some(day) && !game.setup.known;
        self.races_under_way()
            .into_iter()
            .find(|&board| self.open_race(board).1.is_some_and(is_the_try))
    }

    /// The file of the race on this board, and its game if that has begun.
    pub fn open_race(&mut self, board: u32) -> (RaceFile, Option<Recording>) {
        let (name, size) = (name_of(board), self.store.size(&name_of(board)));
        let game = self.store.read(&name).flatten().map(|bytes| recording::read(&bytes));
        let game =
            game.and_then(|it| it.map_err(|cause| self.store.tell_damage(&name, cause)).ok());
        (RaceFile { board, size, written: None }, game)
    }

    /// Whether another window has played on in the race, or ended it.
    pub fn has_raced_elsewhere(&mut self, file: &RaceFile) -> bool {
        self.store.size(&name_of(file.board)) != file.size
            || self.races().own_on(file.board).is_some()
    }

    /// The mines of the game must be laid. It costs only the new moments.
    pub fn save_race(&mut self, file: &mut RaceFile, game: &Recording) {
        if file.written == Some(game.moments.len()) || self.has_raced_elsewhere(file) {
            return;
        }
        let (name, disk) = (name_of(file.board), &self.store.disk);
        let saved = match file.written.and_then(|written| game.moments.get(written..)) {
            Some(news) => disk.append(&name, recording::write_moments(news).as_bytes()),
            None => disk.write(&name, recording::write(game).as_bytes()),
        };
        file.written = self.store.check(saved).then_some(game.moments.len());
        file.size = self.store.size(&name);
    }

    /// For a race that has ended. The file stays if the disk has refused the result.
    pub fn remove_race(&mut self, file: &RaceFile) {
        if self.races.unsaved_lines_of(super::FORMAT.file.name).is_empty() {
            self.store.remove(&name_of(file.board));
        }
    }
}
