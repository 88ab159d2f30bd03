//! `seen-boards.txt`: the boards that the player has seen into, so that none comes back as new.
//! Under fair play a board is known by its first deal, which a code or a retry brings back.

use std::collections::HashMap;

use akna_field::Layout;
use akna_game::Board;

use super::file_store::{FileStore, StoredFile};
use super::log::{Contents, Log, LogFormat};
use super::{GameId, Storage};

const VERSION: u64 = 1;

pub(super) const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "seen-boards.txt", is_edited_by_hand: false },
    former_files: &[],
    newest_version: VERSION,
    identity: |entry| read(entry).map(|_| entry.to_owned()),
    counts_repeats: false,
};

/// The one game in which a board was seen, and to which that is no help. `None` if there is none.
type SeenIn = Option<GameId>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Unseen,
    InItsRace,
    InOneGame,
    /// Its mines were shown, or two games have opened cells of it.
    Known,
}

/// A board has only one race.
fn id_of_a_race(board: u32) -> GameId {
    GameId(board.into())
}

#[derive(Default)]
pub struct Sightings {
    pub log: Log<SeenBoards>,
    /// A cache of the fingerprint of this window's game, since finding it takes a walk over the board.
    own_fingerprint: Option<u32>,
}

impl Storage {
    /// Notes what this window's game, which is on `board`, has shown. Cheap enough for every frame.
    pub fn note_what_is_shown(&mut self, board: &Board) {
        let Some(layout) = board.first_layout() else { return };
        let (setup, milestones) = (board.setup(), *board.milestones);
        // A board that was dealt at random comes back only by a way that makes it known.
        let can_come_back = setup.known || setup.daily.is_some();
        let witness = if milestones.has_used_test_mode {
            None
        } else if can_come_back && (milestones.has_opened() || milestones.has_ended) {
            Some(self.journal.id)
        } else {
            return;
        };
        let fingerprint = self.sightings.own_fingerprint(layout);
        self.sightings.add(&mut self.store, fingerprint, witness);
    }

    pub fn note_replay(&mut self, layout: &Layout) {
        self.sightings.add(&mut self.store, fingerprint(layout), None);
    }

    /// Notes that a race has opened a cell of the board.
    pub fn note_a_race_on(&mut self, layout: &Layout) {
        let board = fingerprint(layout);
        self.sightings.add(&mut self.store, board, Some(id_of_a_race(board)));
    }

    /// A board that was dealt at random has no note of its own game. Cheap enough for every frame.
    pub fn sighting_of(&mut self, board: u32) -> Sighting {
        match self.sightings.log.read(&mut self.store).0.get(&board) {
            None => Sighting::Unseen,
            Some(None) => Sighting::Known,
            Some(&Some(game)) if game == id_of_a_race(board) => Sighting::InItsRace,
            Some(Some(_)) => Sighting::InOneGame,
        }
    }

    /// Whether the layout of this window's game was seen outside that game. Cheap enough for every
    /// frame.
    pub fn was_seen_elsewhere(&mut self, layout: &Layout) -> bool {
        if self.sightings.log.read(&mut self.store).0.is_empty() {
            return false;
        }
        let fingerprint = self.sightings.own_fingerprint(layout);
        let witness = self.sightings.log.as_last_read().0.get(&fingerprint);
        witness.is_some_and(|&witness| witness != Some(self.journal.id))
    }
}

impl Sightings {
    pub fn turn_to_another_game(&mut self) {
        self.own_fingerprint = None;
    }

    fn own_fingerprint(&mut self, layout: &Layout) -> u32 {
        *self.own_fingerprint.get_or_insert_with(|| fingerprint(layout))
    }

    fn add(&mut self, store: &mut FileStore, fingerprint: u32, witness: SeenIn) {
        let known = self.log.read(store).0.get(&fingerprint);
        let is_news = known.is_none_or(|&known| known.is_some() && known != witness);
        if is_news {
            let game = witness.map(|id| id.to_string()).unwrap_or_default();
            self.log.append(store, format!("{VERSION},{fingerprint:08x},{game}"));
        }
    }
}

/// The boards that were seen, by their fingerprints.
#[derive(Default)]
pub struct SeenBoards(HashMap<u32, SeenIn>);

impl Contents for SeenBoards {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, entry: &str) -> bool {
        let Some((fingerprint, witness)) = read(entry) else { return false };
        let known = self.0.entry(fingerprint).or_insert(witness);
        if *known != witness {
            *known = None;
        }
        true
    }
}

fn read(entry: &str) -> Option<(u32, SeenIn)> {
    let (fingerprint, game) = entry.strip_prefix(&format!("{VERSION},"))?.split_once(',')?;
    Some((u32::from_str_radix(fingerprint, 16).ok()?, GameId::parse(game)))
}

/// The CRC-32 of the columns, the rows and each mine's number, as four little-endian bytes each.
pub fn fingerprint(layout: &Layout) -> u32 {
    let grid = layout.grid();
    let mines = layout.mines().map(|mine| grid.index(mine));
    let numbers = [grid.columns(), grid.rows()].into_iter().chain(mines);
    crc32fast::hash(&numbers.flat_map(|number| (number as u32).to_le_bytes()).collect::<Vec<_>>())
}
