//! Games that were given up. Each can be taken back until the next move, and only then is recorded.
//!
//! Until then it is a saved game with a mark beside it. The mark holds the size of the game's file,
//! so it lapses by itself if another window plays on.

use akna_game::{Board, Game};

use super::file_store::FileStore;
use super::{GameId, Record, SavedGame, Storage};

const SIGNATURE_AND_VERSION: &str = "akna-given-up 1";

pub struct GivenUp {
    game: SavedGame,
    record: Option<Record>,
    is_marked: bool,
}

impl Storage {
    /// Leaves this window's game, which is on `board`.
    pub fn give_up(&mut self, board: &Board) {
        if let Some(game) = self.set_aside(board.recording_until_now()) {
            self.mark_as_given_up(game, record_of(board));
        }
    }

    pub fn give_up_a_game_set_aside(&mut self, id: GameId) {
        if let Some(game) = self.find_game(id) {
            let record = record_of(&Game::new(game.recording.clone()).board());
            self.mark_as_given_up(game, record);
        }
    }

    pub fn is_given_up(&self, id: GameId) -> bool {
        self.given_up.iter().any(|given_up| given_up.game.id() == id)
    }

    fn mark_as_given_up(&mut self, game: SavedGame, record: Option<Record>) {
        let is_marked = mark_of(&game).is_some_and(|mark| {
            let written = self.store.disk.write(&game.id().mark_file(), mark.as_bytes());
            self.store.check(written)
        });
        self.given_up.push(GivenUp { game, record, is_marked });
    }

    /// Takes charge of the games that were given up just before a window closed.
    pub fn adopt_given_up(&mut self) {
        for id in GameId::list(&mut self.store, ".given-up") {
            let game = SavedGame::open(&mut self.store, id, false);
            match game.filter(|game| is_still_marked(&mut self.store, game)) {
                Some(game) => {
                    let record = record_of(&Game::new(game.recording.clone()).board());
                    self.given_up.push(GivenUp { game, record, is_marked: true });
                }
                None => self.store.remove(&id.mark_file()),
            }
        }
    }

    pub fn last_given_up(&self) -> Option<GameId> {
        self.given_up.last().map(|given_up| given_up.game.id())
    }

    pub fn take_back(&mut self, id: GameId) {
        self.given_up.retain(|given_up| given_up.game.id() != id);
        self.store.remove(&id.mark_file());
    }

    pub(super) fn record_given_up(&mut self) {
        for GivenUp { mut game, record, is_marked } in std::mem::take(&mut self.given_up) {
            let is_taken_back = is_marked && !is_still_marked(&mut self.store, &game);
            if is_taken_back || game.journal.is_stale(&self.store) {
                continue;
            }
            if let Some(record) = record {
                self.record_once(&game.journal, record, &game.recording);
            }
            game.journal.remove(&mut self.store);
            self.unsaved.retain(|other| other.id() != game.id());
        }
    }
}

/// It counts as not won, or restarting would keep any streak alive. But flags alone are no game
/// yet, and one that went on after an undo has its result already.
fn record_of(board: &Board) -> Option<Record> {
    (board.milestones.has_opened() && !board.milestones.has_ended).then(|| Record::of_board(board))
}

fn mark_of(game: &SavedGame) -> Option<String> {
    game.journal.size().map(|size| format!("{SIGNATURE_AND_VERSION} {size}\n"))
}

fn is_still_marked(store: &mut FileStore, game: &SavedGame) -> bool {
    let found = store.read(&game.id().mark_file()).flatten();
    found.is_some() && found == mark_of(game).map(String::into_bytes)
}
