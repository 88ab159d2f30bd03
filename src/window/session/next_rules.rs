//! The rules that the next level is played by.

use akna_field::{FirstClick, Level};
use akna_game::Guessing;
use akna_language::{Text, text};
use akna_storage::Choice;
use bevy::prelude::*;

/// What `Action::Start` plays by: the rules of this game, or those chosen on the page that is open.
#[derive(Resource, Clone, Default, Deref, DerefMut)]
pub struct NextRules {
    #[deref]
    chosen: Choice,
    of_this_game: Choice,
}

/// The tabs under which the pages offer the kinds of `Guessing`.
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
    pub(super) fn of(game: Choice) -> Self {
        Self { chosen: game, of_this_game: game }
    }

    pub(super) fn cancel_the_choice(&mut self) {
        self.chosen = self.of_this_game;
    }

    pub fn on(&self, level: Level) -> Choice {
        let first_click =
            if self.guessing.is_no_guess() { FirstClick::Opening } else { self.first_click };
        Choice { level, first_click, ..self.chosen }
    }

    pub fn style(&self) -> BoardStyle {
        match self.guessing {
            Guessing::Luck => BoardStyle::Classic,
            Guessing::Spared | Guessing::Strict => BoardStyle::Fair,
            Guessing::NoGuess(_) => BoardStyle::NoGuess,
        }
    }

    /// Another style begins without a grade, or with the milder fair rule.
    pub fn set_style(&mut self, style: BoardStyle) {
        if style != self.style() {
            self.guessing = match style {
                BoardStyle::Classic => Guessing::Luck,
                BoardStyle::NoGuess => Guessing::NoGuess(None),
                BoardStyle::Fair => Guessing::Spared,
            };
        }
    }
}
