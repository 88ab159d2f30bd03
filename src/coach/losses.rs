//! Why games were lost, and how many would have been won without each cause.

use akna_language::{Text, text};

use super::{Account, Ending};

/// No win rate is worked out from fewer games.
const FEWEST_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossKind {
    /// One number showed the mine, or that the chord's flag was wrong.
    Slip,
    /// A pattern showed it.
    Misread,
    NeedlessGuess,
    Luck,
}

impl LossKind {
    pub const ALL: [Self; 4] = [Self::Slip, Self::Misread, Self::NeedlessGuess, Self::Luck];

    /// Its name in JSON and in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Slip => "slip",
            Self::Misread => "misread-pattern",
            Self::NeedlessGuess => "needless-guess",
            Self::Luck => "luck",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Slip => text!("loss-slip"),
            Self::Misread => text!("loss-misread"),
            Self::NeedlessGuess => text!("loss-needless-guess"),
            Self::Luck => text!("loss-luck"),
        }
    }

    pub fn meaning(self) -> Text {
        match self {
            Self::Slip => text!("about-loss-slip"),
            Self::Misread => text!("about-loss-misread"),
            Self::NeedlessGuess => text!("about-loss-needless-guess"),
            Self::Luck => text!("about-loss-luck"),
        }
    }
}

/// Of the games without help. One that was given up counts as not won, as in the records.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    pub games: usize,
    pub wins: usize,
    pub given_up: usize,
    /// The kinds that lost a game, the one that lost most first.
    pub shares: Vec<LossShare>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LossShare {
    pub kind: LossKind,
    pub games: usize,
    /// 0 to 1. `None` while [`Losses::remark`] asks for more.
    pub win_rate_without: Option<f64>,
}

impl Losses {
    pub(super) fn of(accounts: &[&Account]) -> Self {
        let unhelped = accounts.iter().filter(|account| !account.had_help);
        let ends = Vec::from_iter(unhelped.map(|it| (it.cleared_permille, it.ending)));
        let count = |ending| ends.iter().filter(|end| end.1 == ending).count();
        let (games, wins, given_up) = (ends.len(), count(Ending::Won), count(Ending::GivenUp));
        let mut losses = Self { games, wins, given_up, shares: Vec::new() };
        for kind in LossKind::ALL {
            let games = count(Ending::Lost(kind));
            let win_rate_without = losses.has_rates().then(|| win_rate_without(kind, &ends));
            if games > 0 {
                let place = losses.shares.partition_point(|share| share.games >= games);
                losses.shares.insert(place, LossShare { kind, games, win_rate_without });
            }
        }
        losses
    }

    /// Without a win, nothing is known of how the player does near the end of a board.
    fn has_rates(&self) -> bool {
        self.games >= FEWEST_GAMES && self.wins > 0
    }

    /// What it takes to tell the win rates.
    pub fn remark(&self) -> Option<Text> {
        match FEWEST_GAMES.saturating_sub(self.games) {
            _ if self.has_rates() || self.shares.is_empty() => None,
            0 => Some(text!("losses-need-a-win")),
            games => Some(text!("losses-need-games", games = games)),
        }
    }

    /// "31 of 100 games won"
    pub fn in_words(&self) -> Text {
        text!("coach-games-won", wins = self.wins, games = self.games)
    }
}

impl LossShare {
    /// "12 games. Without them you would win 38%."
    pub fn in_words(self) -> Text {
        let games = text!("loss-games", games = self.games);
        match self.win_rate_without {
            Some(rate) => {
                text!("loss-without", games = games, percent = (100.0 * rate).round() as u32)
            }
            None => games,
        }
    }
}

/// The estimate of Kaplan and Meier, along the board. A game that is spared its loss is not won by
/// that: it goes on from there, and fares as the games did that got as far.
fn win_rate_without(spared: LossKind, ends: &[(u32, Ending)]) -> f64 {
    // Each is how far a game got, and whether it then went on.
    let key = |&(cleared, ending): &(u32, Ending)| match ending {
        Ending::Won => u64::MAX,
        _ => 2 * u64::from(cleared) + u64::from(ending == Ending::Lost(spared)),
    };
    let mut keys = Vec::from_iter(ends.iter().map(key));
    keys.sort_unstable();
    let still_playing = (1..=keys.len()).rev().map(|games| games as f64);
    let ended = keys.iter().zip(still_playing).filter(|(key, _)| key.is_multiple_of(2));
    ended.map(|(_, games)| 1.0 - 1.0 / games).product()
}
