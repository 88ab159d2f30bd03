//! How hard a step is, and with it a board: by the hardest step that it needs.

use akna_field::Level;
use akna_language::{Text, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The grade's name in options, files and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }

    pub fn name(self) -> Text {
        text!("grade", grade = self.id())
    }

    /// The size and mines of this grade's own board.
    pub fn level(self) -> Level {
        match self {
            Self::Easy => Level::BEGINNER,
            Self::Medium => Level::INTERMEDIATE,
            Self::Hard => Level::EXPERT,
            Self::Evil => Level::EVIL,
        }
    }
}
