//! A moment that mattered, and what a review says of it.

use akna_field::Position;
use akna_language::{Text, text};
use akna_solver::{Fate, percent};

use super::whole_seconds;
use crate::{Pattern, Question};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// The time of the move, or of the start of the pause.
    pub millis: u32,
    /// How many moments of the recording lead to the position that the finding is about.
    pub moments_before: usize,
    /// The cell of the move. For a pause, the easiest safe cell.
    pub cell: Option<Position>,
    /// The chance of a mine in the cell of the move.
    pub odds: Option<f64>,
    /// What proves the mine or the wrong flag, or else the easiest safe cell.
    pub pattern: Option<Pattern>,
    /// What fair play made of a guess, wherever the mines lay.
    pub fate: Option<Fate>,
    /// What to ask in that position, to be shown why.
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FindingKind {
    KnownMine,
    WrongFlag,
    NeedlessGuess {
        was_lucky: bool,
    },
    /// `better_odds` is the risk of the solver's choice, if that was safer.
    ForcedGuess {
        was_lucky: bool,
        better_odds: Option<f64>,
        is_a_coin_toss: bool,
        /// Opening that cell first would not have decided this one.
        had_a_safe_cell: bool,
    },
    Pause {
        millis: u32,
    },
}

impl FindingKind {
    /// The kind's name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::KnownMine => "known-mine",
            Self::WrongFlag => "wrong-flag",
            Self::NeedlessGuess { .. } => "needless-guess",
            Self::ForcedGuess { .. } => "forced-guess",
            Self::Pause { .. } => "pause",
        }
    }

    pub fn is_a_forced_guess(self) -> bool {
        matches!(self, Self::ForcedGuess { .. })
    }

    pub fn is_a_mistake(self) -> bool {
        matches!(self, Self::KnownMine | Self::WrongFlag | Self::NeedlessGuess { .. })
    }
}

/// A time as a clock shows it: `1:36`.
pub fn clock_time(millis: u32) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

impl Finding {
    pub fn time(&self) -> String {
        clock_time(self.millis)
    }

    pub fn title(&self) -> Text {
        let odds = percent(self.odds.unwrap_or_default());
        match self.kind {
            FindingKind::KnownMine => text!("finding-known-mine"),
            FindingKind::WrongFlag => text!("finding-wrong-flag"),
            FindingKind::NeedlessGuess { .. } => text!("finding-needless-guess", odds = odds),
            FindingKind::ForcedGuess { .. } => text!("finding-forced-guess", odds = odds),
            FindingKind::Pause { millis } => {
                text!("finding-pause", seconds = whole_seconds(millis))
            }
        }
    }

    pub fn detail(&self) -> Text {
        if matches!(&self.question, Question::Verdict { wrong_flags, .. } if !wrong_flags.is_empty())
            && self.fate.is_none()
        {
            return text!("detail-chord");
        }
        let detail = match (self.kind, self.pattern) {
            _ if self.fate == Some(Fate::Spared) => text!("detail-spared"),
            (FindingKind::ForcedGuess { is_a_coin_toss: true, .. }, _) => text!("detail-coin-toss"),
            (FindingKind::ForcedGuess { better_odds: Some(odds), .. }, _) => {
                text!("detail-poor-guess", odds = percent(odds))
            }
            (FindingKind::ForcedGuess { had_a_safe_cell: true, .. }, _) => {
                text!("detail-undecidable")
            }
            (FindingKind::ForcedGuess { .. }, _) => text!("detail-good-guess"),
            (FindingKind::WrongFlag, None) => text!("detail-guessed-flag"),
            (_, None) => text!("detail-no-safe-cell"),
            (FindingKind::KnownMine, Some(_)) => text!("detail-known-mine"),
            (FindingKind::WrongFlag, Some(_)) => text!("detail-wrong-flag"),
            (_, Some(_)) => text!("detail-safe-cell"),
        };
        let detail = match self.pattern {
            Some(pattern) => detail.with("pattern", pattern.phrase()),
            None => detail,
        };
        match self.kind {
            FindingKind::ForcedGuess { .. } if self.fate == Some(Fate::Punished) => {
                text!("detail-punished-earlier", detail = detail)
            }
            _ if self.fate == Some(Fate::Punished) => text!("detail-punished", detail = detail),
            FindingKind::NeedlessGuess { was_lucky: true } => {
                text!("detail-lucky", detail = detail)
            }
            FindingKind::NeedlessGuess { was_lucky: false }
            | FindingKind::ForcedGuess { was_lucky: false, .. } => {
                text!("detail-unlucky", detail = detail)
            }
            _ => detail,
        }
    }
}
