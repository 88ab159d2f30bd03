//! The rules that the next level is played by.

use akna_field::{FirstClick, Level};
use akna_game::Guesses;
use akna_language::{Text, text};
use akna_storage::Choice;
use bevy::prelude::*;

/// What `Action::Start` plays by: the rules of this game, until the player chooses others.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct NextRules(Choice);

/// The three ways to deal with guessing, which exclude each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardStyle {
    Classic,
    NoGuess,
    Fair,
}

impl BoardStyle {
    pub const ALL: [Self; 3] = [Self::Classic, Self::NoGuess, Self::Fair];

    pub fn name(self) -> Text {
        match self {
            Self::Classic => text!("kind-classic"),
            Self::NoGuess => text!("kind-no-guess"),
            Self::Fair => text!("kind-fair"),
        }
    }
}

impl NextRules {
    pub fn on(&self, level: Level) -> Choice {
        let first_click = if self.no_guess { FirstClick::Opening } else { self.first_click };
        Choice { level, first_click, ..self.0 }
    }

    pub fn style(&self) -> BoardStyle {
        if self.no_guess {
            BoardStyle::NoGuess
        } else if self.guesses.is_fair() {
            BoardStyle::Fair
        } else {
            BoardStyle::Classic
        }
    }

    /// Another style begins without a grade, or with the milder fair rule.
    pub fn set_style(&mut self, style: BoardStyle) {
        if style != self.style() {
            let guesses = if style == BoardStyle::Fair { Guesses::Spared } else { Guesses::Luck };
            self.0 =
                Choice { no_guess: style == BoardStyle::NoGuess, grade: None, guesses, ..self.0 };
        }
    }
}
