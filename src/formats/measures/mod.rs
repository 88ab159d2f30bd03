//! The figures by which the community compares boards and games.

mod difficulty;
#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;

use crate::game::{Board, Game, Move, Phase, Recording};

/// How a game went, or is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    /// From the first open.
    pub millis: u32,
    pub outcome: Phase,
    /// The board's 3BV; 0 while no mines are dealt.
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub clicks: Clicks,
    /// How often fair play moved a mine out of the way.
    pub times_spared: u32,
}

/// Wasted clicks count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    pub double: usize,
}

impl Measures {
    /// Plays the recording through the rules.
    pub fn of(recording: &Recording) -> Self {
        Self::of_board(&Game::new(recording.clone()).board())
    }

    /// Of the game on `board`. It walks every cell once.
    pub fn of_board(board: &Board) -> Self {
        let (difficulty, solved_bbbv) = board
            .layout()
            .map(|layout| difficulty::survey(layout, |cell| board.number(cell).is_some()))
            .unwrap_or_default();
        let clicks = Clicks::of(board.recording().moves());
        Self {
            millis: board.timer_millis(),
            outcome: board.phase(),
            bbbv: difficulty.bbbv,
            solved_bbbv,
            clicks,
            times_spared: board.milestones.times_spared,
        }
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.millis) / 1000.0
    }

    /// 3BV/s. A game that took no time has none.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.millis > 0).then(|| self.solved_bbbv as f64 / self.seconds())
    }

    /// IOE: solved 3BV for each click. Chords can lift it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks.total();
        (clicks > 0).then(|| self.solved_bbbv as f64 / clicks as f64)
    }
}

impl Clicks {
    fn of(moves: impl Iterator<Item = Move>) -> Self {
        let mut clicks = Self::default();
        for played in moves {
            match played {
                Move::Open(_) | Move::OpenOnly(_) => clicks.left += 1,
                Move::Chord(_) => clicks.double += 1,
                Move::Flag(_) | Move::Unflag(_) | Move::ToggleFlag(_) | Move::CycleMark(_) => {
                    clicks.right += 1;
                }
                Move::SetMode(_) | Move::Assist | Move::Undo => {}
            }
        }
        clicks
    }

    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }
}
