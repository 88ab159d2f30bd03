//! What is decided before a game begins. It never changes during the game.

use std::sync::Arc;

use akna_field::{Dice, FirstClick, Grid, Layout, Level, Position};
use akna_language::Text;
use akna_solver::{Job, graded_board, no_guess_board};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Deal, Guessing};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum WinRule {
    /// No safe cell is hidden.
    #[default]
    Reveal,
    /// The flagged cells are exactly the mines.
    Flags,
    /// Whichever comes first.
    Either,
}

/// Whether the mines are visible. The resource is the mode of the moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Game,
    Test,
}

impl Mode {
    pub fn other(self) -> Self {
        if self == Self::Game { Self::Test } else { Self::Game }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    level: Level,
    layout: Option<Arc<Layout>>,
    start: Option<Position>,
    pub seed: u64,
    pub first_click: FirstClick,
    pub guessing: Guessing,
    pub win: WinRule,
    /// The mode that the game starts in.
    pub mode: Mode,
    /// The player could have known the board beforehand, which makes the game an assisted one.
    pub known: bool,
    /// For a daily board: its day, counted from 1970-01-01.
    pub daily: Option<u32>,
}

impl Setup {
    /// A game on a seed from the system, with the default rules.
    pub fn new(level: Level) -> Self {
        Self::seeded(level, Dice::fresh_seed())
    }

    pub fn seeded(level: Level, seed: u64) -> Self {
        Self {
            level,
            layout: None,
            start: None,
            seed,
            first_click: FirstClick::default(),
            guessing: Guessing::default(),
            win: WinRule::default(),
            mode: Mode::default(),
            known: false,
            daily: None,
        }
    }

    /// A game on a given layout, which counts as known.
    pub fn on(layout: Layout) -> Self {
        Self { known: true, ..Self::seeded(layout.level(), 0) }.with_layout(layout)
    }

    /// Fixes the layout, and the level with it.
    pub fn with_layout(self, layout: Layout) -> Self {
        let start = self.start.filter(|&start| layout.grid().contains(start));
        Self { level: layout.level(), layout: Some(Arc::new(layout)), start, ..self }
    }

    pub(super) fn with_deal(self, Deal { layout, start }: Deal) -> Self {
        Self { layout: Some(layout), start, ..self }
    }

    /// Marks the cell to open first, if it is on the board. A layout that is still to be dealt
    /// is dealt for a first click there, at once.
    pub fn with_start(self, start: Position) -> Self {
        Self { start: self.grid().contains(start).then_some(start), ..self }
    }

    /// The same rules and level on a new board.
    pub fn again(&self, seed: u64) -> Self {
        let Self { first_click, guessing, win, mode, .. } = *self;
        Self { first_click, guessing, win, mode, ..Self::seeded(self.level, seed) }
    }

    /// Whether the layout depends on where the first click is.
    pub fn spares_the_first_click(&self) -> bool {
        self.first_click != FirstClick::Any || self.guessing.is_no_guess()
    }

    /// The search for its board, if that is a no-guess one.
    pub fn no_guess_search(&self, start: Position) -> Option<Job<Result<Layout, Text>>> {
        let Guessing::NoGuess(grade) = self.guessing else { return None };
        Some(match grade {
            Some(grade) => graded_board(self.level, grade, start, self.seed),
            None => no_guess_board(self.level, start, self.seed),
        })
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn grid(&self) -> Grid {
        self.level.grid()
    }

    /// The layout, if it is given beforehand.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    pub(super) fn deal(&self) -> Option<Deal> {
        self.layout.clone().map(|layout| Deal { layout, start: self.start })
    }

    pub fn start(&self) -> Option<Position> {
        self.start
    }
}
