//! `coach.txt`: the log of each game's account, so that it is worked out once, and of the drills.

mod entry;

use std::task::Poll;

use akna_coach::{Account, Weakness};
use akna_field::Level;
use akna_language::Text;
use akna_solver::Job;
use entry::{CoachEntry, GameKey};
use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::file_store::StoredFile;
use super::log::{Contents, LogFormat};
use super::{Record, Storage};

pub(super) const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "coach.txt", is_edited_by_hand: false },
    former_files: &[],
    newest_version: entry::VERSION,
    identity: |stored| entry::read(stored).map(|_| stored.to_owned()),
    counts_repeats: false,
};

/// A drill that the player has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub date: Timestamp,
    /// The board on which the weakness was found.
    pub level: Level,
    pub weakness: Weakness,
}

#[derive(Default)]
pub(super) struct CoachLog {
    accounts: FxHashMap<GameKey, Box<str>>,
    drills: Vec<Training>,
}

impl Contents for CoachLog {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, stored: &str) -> bool {
        match entry::read(stored) {
            Some(CoachEntry::Game(key, fields)) => _ = self.accounts.insert(key, fields.into()),
            Some(CoachEntry::Drill(training)) => self.drills.push(training),
            None => return false,
        }
        true
    }
}

/// The coach's work on some of the player's games.
#[derive(Default)]
pub struct StoredAccounts {
    /// In the order of the records that were asked for.
    pub read: Vec<(Record, Account)>,
    /// Those with a replay that the coach has yet to read.
    pub unread: Vec<Record>,
}

impl Storage {
    pub fn accounts_of(&mut self, records: &[Record]) -> StoredAccounts {
        let (log, mut found) = (self.coaching.read(&mut self.store), StoredAccounts::default());
        for record in records {
            let Some(key) = entry::key_of(record) else { continue };
            let fields = log.accounts.get(&key);
            match fields.and_then(|fields| entry::read_account(fields, record)) {
                Some(account) => found.read.push((*record, account)),
                None if fields.is_some_and(|fields| fields.is_empty()) => {}
                None => found.unread.push(*record),
            }
        }
        found
    }

    /// The work on a record's game, which fails if that cannot be judged. There is none while its
    /// replay cannot be read.
    pub fn read_for_the_coach(&self, record: &Record) -> Poll<Option<Job<Result<Account, Text>>>> {
        let is_assisted = record.assisted;
        let as_recorded = move |it: Account| Account { had_help: it.had_help || is_assisted, ..it };
        let job = |replay| Account::of(replay).map(move |account| account.map(as_recorded));
        self.fetch_replay(record).map(|replay| replay.ok().map(job))
    }

    pub fn keep_account(&mut self, record: &Record, account: Option<&Account>) {
        if let Some(key) = entry::key_of(record) {
            self.coaching.append(&mut self.store, entry::write_game(key, account));
        }
    }

    pub fn drills(&mut self) -> &[Training] {
        &self.coaching.read(&mut self.store).drills
    }

    pub fn note_drill(&mut self, training: Training) {
        self.coaching.append(&mut self.store, entry::write_drill(training));
    }
}
