//! What can cost a player time.

use akna_language::{Text, text};
use akna_teaching::{Family, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    /// Finding a move that needs this pattern.
    Pattern(Family),
    UnusedFlags,
    IdleClicks,
    MissedChords,
    /// Going to a far cell while a safe one lay near.
    Travel,
    /// Thinking over a guess that was forced.
    ForcedGuess,
}

impl Weakness {
    pub fn all() -> impl Iterator<Item = Self> {
        // A move that one number settles is the measure of the others.
        let patterns = Family::ALL.into_iter().filter(|&family| family != Family::OneNumber);
        let others = [
            Self::UnusedFlags,
            Self::IdleClicks,
            Self::MissedChords,
            Self::Travel,
            Self::ForcedGuess,
        ];
        patterns.map(Self::Pattern).chain(others)
    }

    /// Its `kind` in JSON.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Pattern(_) => "pattern",
            Self::UnusedFlags => "unused-flags",
            Self::IdleClicks => "idle-clicks",
            Self::MissedChords => "missed-chords",
            Self::Travel => "travel",
            Self::ForcedGuess => "forced-guess",
        }
    }

    pub fn family(self) -> Option<Family> {
        if let Self::Pattern(family) = self { Some(family) } else { None }
    }

    /// Its name in files.
    pub fn id(self) -> String {
        self.family().map_or(self.kind().into(), Family::id)
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::all().find(|weakness| weakness.id() == id)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Pattern(family) => {
                text!("weakness-pattern", pattern = Pattern::from(family).phrase())
            }
            Self::UnusedFlags => text!("weakness-unused-flags"),
            Self::IdleClicks => text!("weakness-idle-clicks"),
            Self::MissedChords => text!("weakness-missed-chords"),
            Self::Travel => text!("weakness-travel"),
            Self::ForcedGuess => text!("weakness-forced-guess"),
        }
    }
}
