//! How a game deals with guessing: by luck, by a rule of fair play, or by a board that needs none.

use akna_solver::{Grade, Guesses};

/// Fair play deals the mines again, which would spoil a no-guess board, so a game has only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guessing {
    /// A random board whose mines stay where they were dealt.
    #[default]
    Luck,
    /// A random board on which a forced guess never hits a mine.
    Spared,
    /// The same, and a needless guess always hits one.
    Strict,
    /// A board that needs no guess. Its grade, if it has one, is the hardest step that it needs.
    NoGuess(Option<Grade>),
}

impl Guessing {
    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::NoGuess(_))
    }

    pub fn is_fair(self) -> bool {
        self.guesses().is_fair()
    }

    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::NoGuess(grade) => grade,
            _ => None,
        }
    }

    /// What becomes of a guess. On a no-guess board that is left to luck.
    pub fn guesses(self) -> Guesses {
        match self {
            Self::Luck | Self::NoGuess(_) => Guesses::Luck,
            Self::Spared => Guesses::Spared,
            Self::Strict => Guesses::Strict,
        }
    }
}

/// A random board under that rule.
impl From<Guesses> for Guessing {
    fn from(guesses: Guesses) -> Self {
        match guesses {
            Guesses::Luck => Self::Luck,
            Guesses::Spared => Self::Spared,
            Guesses::Strict => Self::Strict,
        }
    }
}
