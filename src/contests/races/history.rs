//! The player's own games that are in a race, the rivals' games, and the score with each rival.

use std::collections::{BTreeMap, BTreeSet};

use akna_field::Level;

use super::{Finish, Standing};

#[derive(Clone, Debug, PartialEq)]
pub struct RaceEntry {
    /// The fingerprint of the mines, by which the two games of a race find each other.
    pub board: u32,
    pub level: Level,
    pub finish: Finish,
    /// The game as a challenge. The player's own has no name, since that can change.
    pub code: String,
    /// `None` for the player's own game. A rival without a name has an empty one.
    pub rival: Option<String>,
}

#[derive(Default)]
pub struct RaceHistory {
    /// Oldest first.
    entries: Vec<RaceEntry>,
    /// For each board, the place of the player's first game on it.
    first_own: BTreeMap<u32, usize>,
}

/// A rival's game, and the player's own on that board once there is one.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub theirs: &'a RaceEntry,
    pub own: Option<&'a RaceEntry>,
}

pub struct Rival<'a> {
    pub name: &'a str,
    /// The latest first.
    pub duels: Vec<Duel<'a>>,
}

impl RaceHistory {
    pub fn add(&mut self, entry: RaceEntry) {
        if entry.rival.is_none() {
            self.first_own.entry(entry.board).or_insert(self.entries.len());
        }
        self.entries.push(entry);
    }

    pub fn find(&self, code: &str) -> Option<&RaceEntry> {
        self.entries.iter().find(|entry| entry.code == code)
    }

    pub fn own_on(&self, board: u32) -> Option<&RaceEntry> {
        self.first_own.get(&board).map(|&place| &self.entries[place])
    }

    pub fn last_rival_on(&self, board: u32) -> Option<&RaceEntry> {
        self.entries.iter().rfind(|entry| entry.board == board && entry.rival.is_some())
    }

    /// Whether the rival's game came after the player's own on that board.
    pub fn is_an_answer(&self, board: u32) -> bool {
        let first = self.entries.iter().find(|entry| entry.board == board);
        first.is_some_and(|entry| entry.rival.is_none())
    }

    /// The player's games that no rival's has met, the latest first.
    pub fn unanswered(&self) -> impl Iterator<Item = &RaceEntry> {
        let own = self.entries.iter().rev().filter(|entry| entry.rival.is_none());
        let raced = self.entries.iter().filter(|entry| entry.rival.is_some());
        let mut met = BTreeSet::from_iter(raced.map(|entry| entry.board));
        own.filter(move |entry| met.insert(entry.board)).filter_map(|it| self.own_on(it.board))
    }

    /// The one heard from last comes first.
    pub fn rivals(&self) -> Vec<Rival<'_>> {
        let mut rivals = Vec::<Rival>::new();
        for (name, theirs) in self.games_of_rivals().into_iter().rev() {
            let duel = Duel { theirs, own: self.own_on(theirs.board) };
            match rivals.iter_mut().find(|rival| rival.name == name) {
                Some(rival) => rival.duels.push(duel),
                None => rivals.push(Rival { name, duels: vec![duel] }),
            }
        }
        rivals
    }

    /// Of a name only the first game on each board. Games without a name may be anyone's, so each
    /// counts, unless it was sent again with one.
    fn games_of_rivals(&self) -> Vec<(&str, &RaceEntry)> {
        let all = self.entries.iter().filter_map(|entry| Some((entry.rival.as_deref()?, entry)));
        let game = |entry: &RaceEntry| (entry.board, entry.finish.millis, entry.finish.per_mille);
        let signed =
            BTreeSet::from_iter(all.clone().filter(|it| !it.0.is_empty()).map(|it| game(it.1)));
        let mut met = BTreeSet::new();
        let counts = |&(name, entry): &(_, &RaceEntry)| match name {
            "" => !signed.contains(&game(entry)),
            _ => met.insert((name, entry.board)),
        };
        all.filter(counts).collect()
    }
}

impl Duel<'_> {
    /// `None` until the player has raced, and for a race in which either side had help.
    pub fn counted_standing(self) -> Option<Standing> {
        let (own, theirs) = (self.own?.finish, self.theirs.finish);
        (!own.is_helped && !theirs.is_helped).then(|| own.against(theirs))
    }
}

impl Rival<'_> {
    /// The player's wins, and the rival's.
    pub fn score(&self) -> [usize; 2] {
        let standings = self.duels.iter().filter_map(|duel| duel.counted_standing());
        [Standing::Won, Standing::Lost].map(|it| standings.clone().filter(|&s| s == it).count())
    }
}
