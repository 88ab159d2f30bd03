//! `seen-boards.txt`: the boards that the player has seen into, so that none comes back as new.
//! Under fair play a board is known by its first deal, which a code or a retry brings back.
//!
//! Like the records it is only appended to, and each line carries its own version.

use std::collections::HashMap;

use akna_field::Layout;
use akna_game::Board;

use super::shelf::Shelf;
use super::{GameId, Storage};

pub(super) const FILE: &str = "seen-boards.txt";
const VERSION: &str = "1";

/// The one game in which a board was seen, and to which that is no help. `None` if there is none.
type Witness = Option<GameId>;

#[derive(Default)]
pub struct Sightings {
    by_fingerprint: HashMap<u32, Witness>,
    /// Of the file, when it was last read.
    size: Option<u64>,
    /// Of this window's game, since that takes a walk over the board.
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
        self.sightings.add(&mut self.shelf, fingerprint, witness);
    }

    pub fn note_replay(&mut self, layout: &Layout) {
        self.sightings.add(&mut self.shelf, fingerprint(layout), None);
    }

    /// Whether the layout of this window's game was seen outside that game. Cheap enough for every
    /// frame.
    pub fn was_seen_elsewhere(&mut self, layout: &Layout) -> bool {
        self.sightings.refresh(&mut self.shelf);
        if self.sightings.by_fingerprint.is_empty() {
            return false;
        }
        let fingerprint = self.sightings.own_fingerprint(layout);
        let witness = self.sightings.by_fingerprint.get(&fingerprint);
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

    fn add(&mut self, shelf: &mut Shelf, fingerprint: u32, witness: Witness) {
        self.refresh(shelf);
        if self.remember(fingerprint, witness) {
            let game = witness.map(|id| id.to_string()).unwrap_or_default();
            let line = format!("\n{VERSION},{fingerprint:08x},{game};");
            let appended = shelf.disk.append(FILE, line.as_bytes());
            shelf.check(appended);
        }
    }

    /// Returns whether that is news.
    fn remember(&mut self, fingerprint: u32, witness: Witness) -> bool {
        let before = self.by_fingerprint.get(&fingerprint).copied();
        let after = if before.is_none_or(|before| before == witness) { witness } else { None };
        self.by_fingerprint.insert(fingerprint, after);
        before != Some(after)
    }

    fn refresh(&mut self, shelf: &mut Shelf) {
        let size = shelf.disk.size(FILE).ok().flatten();
        if std::mem::replace(&mut self.size, size) == size {
            return;
        }
        let file = shelf.read(FILE).flatten().unwrap_or_default();
        for (fingerprint, witness) in String::from_utf8_lossy(&file).lines().filter_map(read_line) {
            self.remember(fingerprint, witness);
        }
    }
}

pub(super) fn is_sighting(line: &str) -> bool {
    read_line(line).is_some()
}

fn read_line(line: &str) -> Option<(u32, Witness)> {
    let (line, _) = line.split_once(';')?;
    let [VERSION, fingerprint, game] = line.split(',').collect::<Vec<_>>()[..] else { return None };
    Some((u32::from_str_radix(fingerprint, 16).ok()?, GameId::parse(game)))
}

/// The CRC-32 of the columns, the rows and each mine's number, as four little-endian bytes each.
fn fingerprint(layout: &Layout) -> u32 {
    let grid = layout.grid();
    let mines = layout.mines().map(|mine| grid.index(mine));
    let numbers = [grid.columns(), grid.rows()].into_iter().chain(mines);
    crc32fast::hash(&numbers.flat_map(|number| (number as u32).to_le_bytes()).collect::<Vec<_>>())
}
