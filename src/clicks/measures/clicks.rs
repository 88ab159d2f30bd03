//! What a game's clicks were, counted as the community's programs count them.

use akna_game::{Board, Moment, Move, Sight};
use rustc_hash::FxHashSet;

/// Wasted clicks count too, once the clock runs. Of those before it, only the flags that stand do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    pub double: usize,
}

impl Clicks {
    pub fn of(board: &Board) -> Self {
        let mut clicks = Self { right: board.milestones.early_flags, ..Self::default() };
        for played in board.moments_on_the_clock().iter().filter_map(Moment::played) {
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

/// Left clicks that opened a safe cell, chords that opened anything, and the first flag on each mine.
pub fn effective(board: &Board) -> usize {
    let Some(layout) = board.layout() else { return 0 };
    let marked = |played| match played {
        Move::Flag(at) | Move::Unflag(at) | Move::ToggleFlag(at) | Move::CycleMark(at) => Some(at),
        _ => None,
    };
    let marks = board.moments_on_the_clock().iter().filter_map(Moment::played).filter_map(marked);
    let flagged: FxHashSet<_> =
        marks.chain(board.flags()).filter(|&it| layout.is_mine(it)).collect();
    let has_clicked_a_mine = board.last_move().is_some_and(|cell| board.sight(cell) == Sight::Hit);
    board.tally.turn as usize - 1 - usize::from(has_clicked_a_mine) + flagged.len()
}
