//! The times at which a player stood still.

use akna_game::{Move, Recording};

/// A shorter time between two moves is no pause.
const SHORTEST_MILLIS: u32 = 2000;
/// So many are moments of a review.
pub const LONGEST: usize = 3;

#[derive(Clone, Copy)]
pub struct Pause {
    /// The place in the recording of the move that ended it.
    pub before: usize,
    pub began: u32,
    pub millis: u32,
}

/// The longest first. Time counts from the first open, as the timer's does.
pub fn pauses_in(recording: &Recording) -> Vec<Pause> {
    let moments = recording.moments.iter().enumerate();
    let moves = moments.filter_map(|(place, it)| Some((place, it.millis, it.played()?)));
    let moves = moves
        .skip_while(|(.., played)| !matches!(played, Move::Open(_) | Move::OpenOnly(_)))
        .filter(|&(.., played)| played.position().is_some() || played == Move::Undo);
    let gaps = moves.clone().zip(moves.skip(1)).map(|((_, began, _), (before, ended, _))| Pause {
        before,
        began,
        millis: ended.saturating_sub(began),
    });
    let mut pauses: Vec<_> = gaps.filter(|pause| pause.millis >= SHORTEST_MILLIS).collect();
    pauses.sort_by_key(|pause| std::cmp::Reverse(pause.millis));
    pauses
}
