//! The saved game: a recording that grows by appending, and a bookmark that names it.
//!
//! Only the window that made a journal writes to it, so two windows never mingle their moves.
//! The one that saves last puts a journal of its own first in the bookmark. The games that it
//! pushes aside wait behind it.

use std::fmt;

use super::shelf::{Shelf, check_version};
use crate::field::Dice;
use crate::formats::recording;
use crate::game::{Moment, Recording, Setup};
use crate::language::{Text, text};

const BOOKMARK: &str = "saved-game.txt";
const SIGNATURE: &str = "akna-saved-game";
const VERSION: u64 = 1;
const MOST_GAMES: usize = 8;

#[derive(Default)]
pub struct Journal {
    /// The file that this window wrote last.
    own: Option<Id>,
    /// What that file holds, while it can be appended to.
    written: Option<Written>,
    /// The file that this window came back to, until its own replaces that.
    resumed: Option<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Id(u64);

impl Id {
    fn file(self) -> String {
        format!("games/{self}.akna")
    }

    fn open(self, shelf: &mut Shelf) -> Option<Recording> {
        shelf.open(&self.file(), recording::read)?
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

struct Written {
    setup: Setup,
    moments: usize,
    last: Option<Moment>,
}

impl Written {
    fn all_of(recording: &Recording) -> Self {
        let Recording { setup, moments } = recording;
        Self { setup: setup.clone(), moments: moments.len(), last: moments.last().copied() }
    }

    /// `None` if `recording` does not continue this. A shared layout is compared by its address.
    fn news_in<'a>(&self, recording: &'a Recording) -> Option<&'a [Moment]> {
        let (old, new) = recording.moments.split_at_checked(self.moments)?;
        (old.last() == self.last.as_ref() && recording.setup == self.setup).then_some(new)
    }
}

/// Newest first.
pub fn saved(shelf: &mut Shelf) -> impl Iterator<Item = Recording> {
    games(shelf).map(|(_, game)| game)
}

fn games(shelf: &mut Shelf) -> impl Iterator<Item = (Id, Recording)> {
    let marked = shelf.open_usable(BOOKMARK, read_bookmark).ok().and_then(|(_, marked)| marked);
    marked.into_iter().flatten().filter_map(|id| Some((id, id.open(shelf)?)))
}

impl Journal {
    pub fn resume(&mut self, shelf: &mut Shelf) -> Option<Recording> {
        let (id, game) = games(shelf).next()?;
        self.resumed = Some(id);
        Some(game)
    }

    pub fn begin(&mut self) {
        self.written = None;
    }

    pub fn save(&mut self, shelf: &mut Shelf, recording: &Recording) {
        let saved = self.try_to_save(shelf, recording);
        // After a failure the file may end in half a line, so the next try starts afresh.
        self.written = shelf.check(saved).then(|| Written::all_of(recording));
    }

    pub fn clear(&mut self, shelf: &mut Shelf) {
        self.written = None;
        let Some(own) = self.own.take() else { return };
        // The bookmark can stay: a journal that is gone is passed over.
        let removed = shelf.disk.remove(&own.file());
        shelf.check(removed);
    }

    fn try_to_save(&mut self, shelf: &mut Shelf, recording: &Recording) -> Result<(), Text> {
        let (bookmark, marked) = shelf.open_usable(BOOKMARK, read_bookmark)?;
        let marked = marked.unwrap_or_default();
        if let Some(own) = self.own.filter(|own| marked.first() == Some(own)) {
            return match self.written.as_ref().and_then(|written| written.news_in(recording)) {
                Some([]) => Ok(()),
                Some(news) => {
                    shelf.disk.append(&own.file(), recording::write_moments(news).as_bytes())
                }
                None => shelf.disk.write(&own.file(), recording::write(recording).as_bytes()),
            };
        }

        // A new name, since another window may be about to remove the one that it took over from.
        let own = Id(Dice::fresh_seed());
        let mut kept = vec![own];
        let mut replaced = Vec::from_iter(self.own.into_iter().chain(self.resumed));
        for id in marked {
            if replaced.contains(&id) {
                continue;
            }
            match id.open(shelf) {
                Some(game) if waits(&game, recording) && kept.len() < MOST_GAMES => kept.push(id),
                Some(_) => replaced.push(id),
                None => {}
            }
        }
        shelf.disk.write(&own.file(), recording::write(recording).as_bytes())?;
        if let Err(cause) = shelf.disk.write(&bookmark, write_bookmark(&kept).as_bytes()) {
            shelf.disk.remove(&own.file()).ok();
            return Err(cause);
        }
        (self.own, self.resumed) = (Some(own), None);
        replaced.iter().try_for_each(|id| shelf.disk.remove(&id.file()))
    }
}

/// Another window's copy of the same game does not, or a finished game would come back.
fn waits(game: &Recording, behind: &Recording) -> bool {
    let layout = game.setup.layout();
    game.has_begun() && layout.is_some() && layout != behind.setup.layout()
}

fn write_bookmark(games: &[Id]) -> String {
    let games: Vec<_> = games.iter().map(Id::to_string).collect();
    format!("{SIGNATURE} {VERSION} {}\n", games.join(" "))
}

fn read_bookmark(bytes: &[u8]) -> Result<Vec<Id>, Text> {
    let damaged = || text!("line-is-damaged", line = 1);
    let words: Vec<_> = str::from_utf8(bytes).map_err(|_| damaged())?.split_whitespace().collect();
    let [SIGNATURE, version, games @ ..] = &words[..] else { return Err(damaged()) };
    check_version(version.parse().map_err(|_| damaged())?, VERSION)?;
    let read_id = |id: &&str| u64::from_str_radix(id, 16).ok().filter(|_| id.len() == 16).map(Id);
    let games: Option<Vec<_>> = games.iter().map(read_id).collect();
    games.filter(|games| (1..=MOST_GAMES).contains(&games.len())).ok_or_else(damaged)
}
