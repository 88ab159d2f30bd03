//! Whether a weakness costs less in later games than in earlier ones.

use akna_language::{Text, text};

use super::assessment::{LEAST_SHARE, games_needed};
use super::estimate::Estimate;
use super::{Account, Weakness, seconds_in_words};

/// Seconds are those of a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// There are too few earlier games, and no more can come.
    NothingToCompare,
    GamesNeeded(usize),
    /// Chance could have made the difference.
    Unclear {
        before: f64,
        after: f64,
    },
    Clear {
        before: f64,
        after: f64,
    },
}

impl Change {
    pub fn of(weakness: Weakness, earlier: &[&Account], later: &[&Account]) -> Self {
        match (games_needed(earlier), games_needed(later)) {
            (1.., _) => return Self::NothingToCompare,
            (_, games @ 1..) => return Self::GamesNeeded(games),
            _ => {}
        }
        let in_a_whole_game = |accounts: &[&Account], seconds: &dyn Fn(&Account) -> f64| {
            Estimate::ratio(accounts.iter().map(|it| (seconds(it), it.cleared())).collect())
        };
        let [before, after] =
            [earlier, later].map(|games| in_a_whole_game(games, &|it| it.seconds_for(weakness)));
        let least = LEAST_SHARE / 2.0 * in_a_whole_game(later, &Account::seconds_played).value;
        let is_clear = (before.value - after.value).abs() > least && before.differs_from(after);
        let (before, after) = (before.value.max(0.0), after.value.max(0.0));
        if is_clear { Self::Clear { before, after } } else { Self::Unclear { before, after } }
    }

    pub fn is_better(self) -> bool {
        matches!(self, Self::Clear { before, after } if after < before)
    }

    /// Of the games since a drill, against those before it.
    pub fn in_words(self) -> Text {
        let (words, before, after) = match self {
            Self::NothingToCompare => return text!("change-has-no-past"),
            Self::GamesNeeded(games) => return text!("change-needs-games", games = games),
            Self::Unclear { before, after } => (text!("change-unclear"), before, after),
            Self::Clear { before, after } if after < before => {
                (text!("change-better"), before, after)
            }
            Self::Clear { before, after } => (text!("change-worse"), before, after),
        };
        words.with("before", seconds_in_words(before)).with("after", seconds_in_words(after))
    }
}
