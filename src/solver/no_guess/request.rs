//! The board that is wanted, and the play that tells whether a layout is one.

use akna_field::{Dice, FirstClick, Layout, Level, Position, deal};

use crate::effort::Effort;
use crate::grade::Grade;
use crate::odds::fits_f64;
use crate::player::SimulatedPlayer;
use crate::skill::Skill;
use crate::true_board::TrueBoard;

#[derive(Clone, Copy)]
pub struct Request {
    pub level: Level,
    /// The first click, which is an opening.
    pub start: Position,
    /// `None` for any board that needs no guess.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    TooEasy,
    Right,
    TooHard,
}

impl Request {
    /// The most mines that leave room for the opening.
    pub fn most_mines(self) -> usize {
        let grid = self.level.grid();
        grid.cells() - grid.neighbours(self.start).count() - 1
    }

    pub fn deal(self, dice: &mut Dice) -> Layout {
        deal(self.level, FirstClick::Opening, self.start, dice)
    }

    /// The skill that must finish the board.
    pub fn enough_skill(self) -> Skill {
        match self.grade {
            Some(Grade::Easy) => Skill::OneNumber,
            Some(Grade::Medium) => Skill::SurelyMedium,
            Some(Grade::Hard) => Skill::Hard,
            Some(Grade::Evil) | None => Skill::Full,
        }
    }

    /// The skill that must get stuck.
    fn too_little_skill(self) -> Option<Skill> {
        match self.grade? {
            Grade::Easy => None,
            Grade::Medium => Some(Skill::OneNumber),
            Grade::Hard => Some(Skill::PerhapsMedium),
            Grade::Evil => Some(Skill::Hard),
        }
    }

    /// Plays a board from the start, and leaves the player where that ends.
    pub async fn judge(
        self,
        true_board: &TrueBoard,
        player: &mut SimulatedPlayer<f64>,
        effort: &mut Effort,
    ) -> Fit {
        player.start(player.facts.frame.cell(self.start));
        if let Some(skill) = self.too_little_skill() {
            player.set_skill(skill);
            player.open_easy(true_board, effort).await;
            // Seeing that no mine is left is counting, but too plain to make a board Evil.
            let is_plain_count = self.grade == Some(Grade::Evil) && player.facts.unknown_mines == 0;
            if player.has_won() || is_plain_count {
                return Fit::TooEasy;
            }
        }
        player.set_skill(self.enough_skill());
        if self.enough_skill() == Skill::Full && fits_f64(self.level.grid()) {
            player.open_certain(true_board, effort).await;
        } else {
            player.open_easy(true_board, effort).await;
        }
        if player.has_won() { Fit::Right } else { Fit::TooHard }
    }
}
